"""Presses, drags and releases, turned into clicks and drops."""

from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from pyramide_qt._engine import intent
from pyramide_qt._engine.position import Move
from pyramide_qt._engine.spots import Spot
from pyramide_qt._ui.table.scene import TableScene

# In card widths. A hand that slips less than this meant a click.
_SLIP = 0.16


class Click(NamedTuple):
    spot: Spot | None


class Drop(NamedTuple):
    move: Move | None


class _Press:
    def __init__(self, spot: Spot | None, start: QPointF, clicks: bool) -> None:
        self.spot = spot
        self.start = start
        self.clicks = clicks
        self.drags = False
        self.target: Spot | None = None


class Pointer:
    """Follows one press of the mouse or a finger, and carries the card that it drags."""

    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._press: _Press | None = None

    @property
    def dragged_from(self) -> Spot | None:
        return self._press.spot if self._press and self._press.drags else None

    @property
    def drop_target(self) -> Spot | None:
        return self._press.target if self._press else None

    def spot_at(self, point: QPointF) -> Spot | None:
        return self._scene.layout.spot_at(self._scene.position, point)

    def press(self, point: QPointF, *, clicks: bool = True) -> None:
        self.cancel()
        self._press = _Press(self.spot_at(point), point, clicks)

    def move(self, point: QPointF) -> None:
        press, scene = self._press, self._scene
        if not press or press.spot is None or not intent.can_drag(scene.position, press.spot):
            return
        offset = point - press.start
        press.drags |= offset.manhattanLength() >= QApplication.startDragDistance()
        if not press.drags:
            return
        press.clicks &= offset.manhattanLength() < _SLIP * scene.layout.card.width()
        centre = scene.layout.centre(press.spot) + offset
        if card := scene.position.card_at(press.spot):
            scene.cards[card].hold_at(centre)
        press.target = None if press.clicks else self._most_overlapped(press.spot, centre)

    def release(self) -> Click | Drop | None:
        """The card stays where it was let go, for the move or the glide home to start from."""
        press, self._press = self._press, None
        if press is None:
            return None
        if press.clicks:
            return Click(press.spot)
        if press.spot is None or press.target is None:
            return Drop(None)
        return Drop(intent.drops(self._scene.position, press.spot)[press.target])

    def cancel(self) -> None:
        press, self._press = self._press, None
        if press and press.drags:
            self._scene.send_cards_home()

    def _most_overlapped(self, source: Spot, centre: QPointF) -> Spot | None:
        layout = self._scene.layout
        held = layout.rect_around(centre)

        def overlap(spot: Spot) -> float:
            shared = held.intersected(layout.rect(spot))
            return shared.width() * shared.height()

        touched = [spot for spot in intent.drops(self._scene.position, source) if overlap(spot)]
        target = max(touched, key=overlap, default=None)
        # A card lies partly on its overlap partner even at rest, so putting it back is no drop.
        lay_on_it = target is not None and layout.rect(target).intersects(layout.rect(source))
        return (
            None if target is None or (lay_on_it and overlap(target) < overlap(source)) else target
        )
