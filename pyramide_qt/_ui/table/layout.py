"""Where each spot lies on a table of a given size, and where the arrow keys lead."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt

from pyramide_qt._engine.position import Position
from pyramide_qt._engine.spots import PYRAMID_SIZE, ROW_OF_SLOT, ROWS, SLOT_ROWS, Pile, Spot
from pyramide_qt._ui.art.cards import CARD_HEIGHT, CARD_WIDTH, STRIP_HEIGHT

# All in card widths. Where the window has room to spare, a measure grows from least to most.
_HEIGHT = CARD_HEIGHT / CARD_WIDTH
_MARGIN = 0.17
_PITCH = (1.06, 1.1)  # from a card to its neighbour
_STRIP = (STRIP_HEIGHT / CARD_WIDTH + 0.02, 0.80)  # from a row to the next
_PILE_OUTSET = (0.0, 0.9)  # how far the piles stand outside the bottom row


class Layout:
    """The resting place of every spot, with the cards as large as the table allows."""

    def __init__(self, size: QSizeF, pixel_ratio: float = 1.0) -> None:
        self.size = size
        self.pixel_ratio = pixel_ratio
        gaps = ROWS - 1
        fitting = min(
            size.width() / (1 + gaps * _PITCH[0] + 2 * _MARGIN),
            size.height() / (_HEIGHT + gaps * _STRIP[0] + 2 * _MARGIN),
        )
        # An even number of device pixels keeps a card sharp when it is placed by its centre.
        width = 2 * self.snap(max(fitting, 8) / 2)
        self.card = QSizeF(width, 2 * self.snap(width * _HEIGHT / 2))
        across = size.width() / width - 2 * _MARGIN
        pitch = _within(_PITCH, (across - 1) / gaps)
        outset = _within(_PILE_OUTSET, (across - 1 - gaps * pitch) / 2 - _MARGIN)
        strip = _within(_STRIP, (size.height() / width - 2 * _MARGIN - _HEIGHT) / gaps)

        middle = size.width() / 2
        top = (size.height() - gaps * strip * width) / 2
        reach = (gaps / 2 * pitch + outset) * width
        centres: dict[Spot, tuple[float, float]] = {
            slot: (middle + (column - row / 2) * pitch * width, top + row * strip * width)
            for row, slots in enumerate(SLOT_ROWS)
            for column, slot in enumerate(slots)
        }
        centres[Pile.STOCK] = (middle - reach, top)
        centres[Pile.WASTE] = (middle - reach + pitch * width, top)
        centres[Pile.REMOVED] = (middle + reach, top)
        self._centres = {spot: self.snap_point(QPointF(*xy)) for spot, xy in centres.items()}

    def snap(self, length: float) -> float:
        return round(length * self.pixel_ratio) / self.pixel_ratio

    def snap_point(self, point: QPointF) -> QPointF:
        return QPointF(self.snap(point.x()), self.snap(point.y()))

    def centre(self, spot: Spot) -> QPointF:
        return QPointF(self._centres[spot])

    def rect(self, spot: Spot) -> QRectF:
        return self.rect_around(self._centres[spot])

    def rect_around(self, centre: QPointF) -> QRectF:
        rect = QRectF(QPointF(), self.card)
        rect.moveCenter(centre)
        return rect

    def showing_rect(self, position: Position, spot: Spot) -> QRectF:
        """The whole card, or only the strip above the cards that cover it."""
        rect = self.rect(spot)
        if isinstance(spot, int) and position.covering(spot):
            rect.setBottom(self.rect(SLOT_ROWS[ROW_OF_SLOT[spot] + 1][0]).top())
        return rect

    def spot_at(self, position: Position, point: QPointF) -> Spot | None:
        """What lies under the point once the cards have come to rest."""
        occupied = (slot for slot in reversed(range(PYRAMID_SIZE)) if position.pyramid[slot])
        spots: list[Spot] = [*occupied, *Pile]
        return next((spot for spot in spots if self.rect(spot).contains(point)), None)


def _within(limits: tuple[float, float], value: float) -> float:
    return max(limits[0], min(value, limits[1]))


ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)


def _stops(position: Position, layout: Layout) -> list[Spot]:
    """The stock, the waste's card, then the free cards from left to right."""
    spots = position.playable().values()
    free = sorted((s for s in spots if isinstance(s, int)), key=lambda s: layout.centre(s).x())
    return [Pile.STOCK, *([Pile.WASTE] if position.waste else []), *free]


def stop_after(cursor: Spot | None, key: int, position: Position, layout: Layout) -> Spot:
    """Left and right go round all the stops; up goes to the piles, and down to the pyramid."""
    spots = _stops(position, layout)
    piles: list[Spot] = [spot for spot in spots if isinstance(spot, Pile)]
    free = spots[len(piles) :] or piles
    if key == Qt.Key.Key_Up:
        return piles[0] if cursor == piles[-1] else piles[-1]
    if cursor is None or cursor not in spots:
        return free[-1] if key == Qt.Key.Key_Left else free[0]
    if key == Qt.Key.Key_Down:
        return free[(free.index(cursor) + 1) % len(free)] if cursor in free else free[0]
    step = -1 if key == Qt.Key.Key_Left else 1
    return spots[(spots.index(cursor) + step) % len(spots)]


def nearest_stop(cursor: Spot, position: Position, layout: Layout) -> Spot:
    """For when the card under the cursor has gone."""
    here = layout.centre(cursor)
    return min(
        _stops(position, layout), key=lambda spot: (layout.centre(spot) - here).manhattanLength()
    )
