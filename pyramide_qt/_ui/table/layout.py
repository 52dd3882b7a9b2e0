"""Where each spot, and the card memory, lies on a table of a given size."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from pyramide_qt._engine.position import Position
from pyramide_qt._engine.spots import PYRAMID_SIZE, ROW_OF_SLOT, ROWS, SLOT_ROWS, Pile, Spot
from pyramide_qt._options import Options
from pyramide_qt._ui.art.cards import CARD_HEIGHT, CARD_WIDTH, STRIP_HEIGHT

# All in card widths. Where the window has room to spare, a measure grows from least to most.
_HEIGHT = CARD_HEIGHT / CARD_WIDTH
_MARGIN = 0.17
_PITCH = 1.06  # from a card to its neighbour
_PILE_PITCH = 1.1
_STRIP = (STRIP_HEIGHT / CARD_WIDTH + 0.02, 0.7)  # from a row to the next
_STEPS = ROWS - 1
_BASE = 1 + _STEPS * _PITCH
_MOST_OUTSET = 1.0
_MOST_DROP = 2.4
_FLANK = (1.45, 2.1)  # the width of the memory beside the pyramid
_FLANKS_WORTH = 1.15  # the memory reads better there, so that shape wins with smaller cards
_MOST_BAND = 5.0  # the height of the memory under the pyramid
_TEXT, _SMALL_TEXT = (0.115, 0.135), 0.2  # the captions' size, and its most on a small table
_READABLE = 11  # pixels
# In pixels: in less than this, the memory can't be read.
_LEAST_FLANK, _LEAST_BAND = 130, 120


class _Shape(NamedTuple):
    """One arrangement of the piles beside the pyramid, which keeps the waste clear of it."""

    outset: float  # how far the piles stand outside the bottom row
    drop: float  # how far the peak lies below the piles

    def card_width(self, width: float, height: float) -> float:
        return min(
            width / (_BASE + 2 * (self.outset + _MARGIN)),
            height / (_HEIGHT + _STEPS * _STRIP[0] + self.drop + 2 * _MARGIN),
        )


_TALL, _SQUARE, _WIDE = _Shape(0, 1.62), _Shape(0.23, 0.47), _Shape(0.73, 0)
_FLANKED = _Shape(_MARGIN + _FLANK[0], 0)


def _best_shape(size: QSizeF, has_memory: bool) -> tuple[_Shape, float, float]:
    """Return the shape with the largest cards, their width, and the height left for the memory."""
    width, height = size.width(), size.height()
    band = max(_LEAST_BAND, 0.2 * height) if has_memory else 0
    card_widths = {each: each.card_width(width, height - band) for each in (_TALL, _SQUARE, _WIDE)}
    if has_memory:
        between = (width - 2 * _LEAST_FLANK) / (_BASE + 4 * _MARGIN)
        card_widths[_FLANKED] = min(_FLANKED.card_width(width, height), between)
    shape = max(card_widths, key=lambda s: card_widths[s] * (_FLANKS_WORTH if s is _FLANKED else 1))
    return shape, max(card_widths[shape], 8), 0 if shape is _FLANKED else band


class Layout:
    """The resting place of every spot, with the cards as large as the table allows.

    `counter` and `spread` are the areas for the card memory, and are empty if switched off.
    """

    def __init__(
        self,
        size: QSizeF,
        pixel_ratio: float = 1.0,
        options: Options | None = None,
        font_size: float = 13,
    ) -> None:
        options = options or Options()
        self.size = size
        self.pixel_ratio = pixel_ratio
        shape, fitting, band = _best_shape(size, options.show_counter or options.spread_piles)
        # An even number of device pixels keeps a card sharp when it is placed by its centre.
        width = 2 * (fitting * pixel_ratio // 2) / pixel_ratio
        self.card = QSizeF(width, 2 * self.snap(width * _HEIGHT / 2))
        # Captions grow with the cards, and with the system's font as far as there is room.
        usual = width * _clamp(_TEXT, font_size / width)
        self.text_size = max(1, round(usual), min(_READABLE, int(_SMALL_TEXT * width)))

        rows_and_drop = (size.height() - band) / width - 2 * _MARGIN - _HEIGHT
        if band:
            spare = (rows_and_drop - shape.drop - _STEPS * _STRIP[0]) * width
            more = _clamp((0, _MOST_BAND * width - band), 0.6 * spare)
            band, rows_and_drop = band + more, rows_and_drop - more / width
        strip = _clamp(_STRIP, (rows_and_drop - shape.drop) / _STEPS)
        drop = _clamp((shape.drop, _MOST_DROP), rows_and_drop - _STEPS * strip)
        most_outset = _MOST_OUTSET
        if shape is _FLANKED:
            drop, most_outset = 0, _MARGIN + max(_FLANK[1], _LEAST_FLANK / width)
        outset = min(most_outset, (size.width() / width - _BASE) / 2 - _MARGIN)

        middle = size.width() / 2
        top = (size.height() - band - (drop + _STEPS * strip) * width) / 2
        hand = -1 if options.left_handed else 1
        reach = (_BASE / 2 + outset - 0.5) * width
        centres: dict[Spot, tuple[float, float]] = {
            slot: (middle + (column - row / 2) * _PITCH * width, top + (drop + row * strip) * width)
            for row, slots in enumerate(SLOT_ROWS)
            for column, slot in enumerate(slots)
        }
        centres[Pile.STOCK] = (middle - hand * reach, top)
        centres[Pile.WASTE] = (middle - hand * (reach - _PILE_PITCH * width), top)
        centres[Pile.REMOVED] = (middle + hand * reach, top)
        self._centres = {spot: self.snap_point(QPointF(*xy)) for spot, xy in centres.items()}

        below = self.rect(Pile.STOCK).bottom() + 0.08 * width + 2.7 * self.text_size  # the captions
        self.turn_button = QRectF(0, below, width, 2 * self.text_size)
        self.turn_button.moveLeft(self.centre(Pile.STOCK).x() - self.turn_button.width() / 2)
        self.spread, self.counter = (
            self._rooms_beside(outset * width, hand)
            if shape is _FLANKED
            else self._rooms_below(band, options, hand)
        )
        self.spread = self.spread if options.spread_piles else QRectF()
        self.counter = self.counter if options.show_counter else QRectF()

    def _rooms_beside(self, outset: float, hand: int) -> list[QRectF]:
        gap, bottom = _MARGIN * self.card.width(), self.rect(PYRAMID_SIZE - 1).bottom()
        lefts = (
            self.rect(SLOT_ROWS[-1][0]).left() - outset,
            self.rect(SLOT_ROWS[-1][-1]).right() + gap,
        )
        tops = (self.turn_button.bottom() + gap / 2, self.turn_button.top() + gap / 2)
        return [
            self._room(left, top, outset - gap, bottom + gap / 2 - top)
            for left, top in zip(lefts[::hand], tops, strict=True)
        ]

    def _rooms_below(self, band: float, options: Options, hand: int) -> list[QRectF]:
        gap = _MARGIN * self.card.width()
        top = self.rect(PYRAMID_SIZE - 1).bottom() + 1.5 * gap
        whole = min(self.size.width() - 2 * gap, (_BASE + 2) * self.card.width())
        width = (whole - gap) / 2 if options.show_counter and options.spread_piles else whole
        first = (self.size.width() - whole) / 2
        lefts = (first, first + whole - width)
        return [self._room(left, top, width, band - gap) for left in lefts[::hand]]

    def _room(self, left: float, top: float, width: float, height: float) -> QRectF:
        return QRectF(self.snap(left), self.snap(top), max(0, width), max(0, height))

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
        """Return the part of a card that shows: all of it, or the strip above those covering it."""
        rect = self.rect(spot)
        if isinstance(spot, int) and position.covering(spot):
            rect.setBottom(self.rect(SLOT_ROWS[ROW_OF_SLOT[spot] + 1][0]).top())
        return rect

    def spot_at(self, position: Position, point: QPointF) -> Spot | None:
        """Return the spot under a point, going by where the cards rest and not where they fly."""
        occupied = (slot for slot in reversed(range(PYRAMID_SIZE)) if position.pyramid[slot])
        spots: list[Spot] = [*occupied, *Pile]
        return next((spot for spot in spots if self.rect(spot).contains(point)), None)


def _clamp(limits: tuple[float, float], value: float) -> float:
    return max(limits[0], min(value, limits[1]))
