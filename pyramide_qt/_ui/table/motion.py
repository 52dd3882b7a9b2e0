"""How the cards travel: when each sets off, by what way, and the items that fly."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QObject, QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from pyramide_qt._engine.cards import Card
from pyramide_qt._engine.position import RECYCLE, Move, Position, Removal
from pyramide_qt._options import Pace
from pyramide_qt._ui.table.pixmaps import Pixmaps
from pyramide_qt._ui.table.placement import Placement, Side

_TIME_FACTORS = {Pace.CALM: 1.6, Pace.NORMAL: 1.0, Pace.QUICK: 0.55, Pace.INSTANT: 0.0}


class Motion(Enum):
    GLIDE = auto()
    DEAL = auto()


class Flight(NamedTuple):
    """The timing of one card's flight at the normal pace, and a point that it may pass through."""

    duration_ms: float
    delay_ms: float = 0.0
    via: QPointF | None = None

    def at(self, pace: Pace) -> "Flight":
        return Flight(paced(self.duration_ms, pace), paced(self.delay_ms, pace), self.via)


JUMP = Flight(0)
GLIDE = Flight(220)
NUDGE = Flight(90)


def paced(milliseconds: float, pace: Pace) -> int:
    return round(milliseconds * _TIME_FACTORS[pace])


def deal_flights(position: Position) -> dict[Card, Flight]:
    dealt = [card for card in position.pyramid if card] + list(position.stock[:1])
    return {card: Flight(340, 20 * order) for order, card in enumerate(dealt)}


def turning_flights(position: Position) -> dict[Card, Flight]:
    """Time the cards' turning face down or up. The lowest go first, as they are played first."""
    cards = [card for card in position.pyramid[::-1] if card]
    return {card: Flight(180, 7 * order) for order, card in enumerate(cards)}


def move_flights(
    move: Move, after: Position, whereabouts: dict[Card, QPointF], card_width: float
) -> dict[Card, Flight]:
    """Plan the flights that act out a move. Cards that are not listed just glide."""
    if move is RECYCLE:
        step = 200 / len(after.stock)
        return {card: Flight(260, step * order) for order, card in enumerate(after.stock[::-1])}
    if not isinstance(move, Removal):
        return {}
    if len(move.cards) == 1:
        return {move.cards[0]: Flight(380)}
    left, right = sorted(move.cards, key=lambda card: whereabouts[card].x())
    meeting = (whereabouts[left] + whereabouts[right]) / 2
    apart = QPointF(0.3 * card_width, 0)
    return {left: Flight(600, via=meeting - apart), right: Flight(600, via=meeting + apart)}


_IN_THE_AIR = 1000
_IN_THE_HAND = 2000
# A pair meets in the air. These are the shares of the flight at which it arrives and leaves.
_ARRIVE, _LEAVE = 0.36, 0.46

_EASE_OUT = QEasingCurve(QEasingCurve.Type.OutCubic)
_EASE_IN_OUT = QEasingCurve(QEasingCurve.Type.InOutSine)


class Sprite(QGraphicsPixmapItem):
    """A pixmap placed by its centre. Qt paints such items without calling Python."""

    def __init__(self, parent: QGraphicsItem | None = None) -> None:
        super().__init__(parent)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)

    def show_pixmap(self, pixmap: QPixmap) -> None:
        size = pixmap.deviceIndependentSize()
        self.setPixmap(pixmap)
        self.setOffset(-size.width() / 2, -size.height() / 2)


class CardItem(Sprite):
    """A card with one animation, which a new target restarts from wherever the card is."""

    def __init__(self, card: Card, pixmaps: Pixmaps, start: Placement, owner: QObject) -> None:
        super().__init__()
        self.card = card
        self.mark = Sprite(self)
        self.target = self._origin = start
        self._pixmaps = pixmaps
        self._stretch = 1.0
        self.side: Side | None = None
        self._flight = Flight(0)
        self._flips = self._poses = self._airborne = False
        self._animation = QVariantAnimation(owner)
        self._animation.setStartValue(0.0)
        self._animation.setEndValue(1.0)
        self._animation.valueChanged.connect(self._advance)
        self.hide()

    @property
    def moving(self) -> bool:
        return self._animation.state() is QAbstractAnimation.State.Running

    def use_pixmaps(self, pixmaps: Pixmaps, stretch: float) -> None:
        """Draw with these pixmaps, scaled by `stretch` if they were painted before a resize."""
        if pixmaps is not self._pixmaps:
            self.side = None
        self._pixmaps, self._stretch = pixmaps, stretch

    def fly_to(self, target: Placement, flight: Flight) -> None:
        self._animation.stop()
        if flight.duration_ms == 0:
            self.target = target
            self._land()
            return
        side = self.side or self.target.side
        scale = self.scale() / self._stretch
        self._origin = Placement(self.pos(), 0, side, False, self.rotation(), scale)
        self.target, self._flight = target, flight
        self._flips = (side is Side.BACK) != (target.side is Side.BACK)
        self._poses = (self.rotation(), scale) != (target.angle, target.scale)
        self._airborne = False
        self._animation.setDuration(round(flight.delay_ms + flight.duration_ms))
        self._animation.start()

    def hold_at(self, centre: QPointF) -> None:
        """Put the card at the pointer, above all others, while it is dragged."""
        self.fly_to(self.target._replace(centre=centre), Flight(0))
        self.setZValue(_IN_THE_HAND)

    def _advance(self, share: float) -> None:
        if not self.moving:
            return
        flight = self._flight
        progress = 1 - (1 - share) * (flight.delay_ms + flight.duration_ms) / flight.duration_ms
        if share >= 1:
            self._land()
        elif progress >= 0:
            if not self._airborne:
                self._take_off()
            self.setPos(self._point_at(progress))
            if self._flips:
                self._flip(progress)
            if self._poses:
                self._pose(_EASE_OUT.valueForProgress(progress))

    def _take_off(self) -> None:
        self._airborne = True
        way = self.target.centre - self._origin.centre
        travels = way.manhattanLength() > self._pixmaps.card_size.width() / 8
        self.setZValue(self.target.layer + (_IN_THE_AIR if travels else 0))
        self.resetTransform()
        self._smooth(self._flips or self._poses)
        # A card that comes into play lights up at once; one that leaves it dims as it lands.
        lights_up = self.target.side is Side.FACE and not self._flips
        self._show_side(Side.FACE if lights_up else self._origin.side)
        self.show()

    def _point_at(self, progress: float) -> QPointF:
        start, end, via = self._origin.centre, self.target.centre, self._flight.via
        if via is None:
            return start + (end - start) * _EASE_OUT.valueForProgress(progress)
        if progress < _LEAVE:
            return start + (via - start) * _EASE_OUT.valueForProgress(progress / _ARRIVE)
        return via + (end - via) * _EASE_IN_OUT.valueForProgress((progress - _LEAVE) / (1 - _LEAVE))

    def _flip(self, progress: float) -> None:
        self._show_side(self._origin.side if progress < 0.5 else self.target.side)
        self.setTransform(QTransform.fromScale(max(abs(1 - 2 * progress), 0.02), 1))

    def _pose(self, share: float) -> None:
        origin, target = self._origin, self.target
        self.setRotation(origin.angle + (target.angle - origin.angle) * share)
        self.setScale((origin.scale + (target.scale - origin.scale) * share) * self._stretch)

    def _land(self) -> None:
        target = self.target
        self.setPos(target.centre)
        self.setZValue(target.layer)
        self.resetTransform()
        self.setRotation(target.angle)
        self.setScale(target.scale * self._stretch)
        self._smooth(target.scale != 1)  # a stretch is brief, and must be quick
        if self.isVisible() or not target.buried:
            self._show_side(target.side)
            self.show()
        else:
            self.side = None  # no need to paint what is buried

    def _show_side(self, side: Side) -> None:
        if side is not self.side:
            self.side = side
            self.show_pixmap(self._pixmaps.card(self.card, side))

    def _smooth(self, smooth: bool) -> None:
        """Smooth a card only while it is scaled or rotated, since smoothing blurs and is slow."""
        modes = Qt.TransformationMode
        self.setTransformationMode(
            modes.SmoothTransformation if smooth else modes.FastTransformation
        )
