"""The card memory: a counter of the ranks, and the piles spread out.

It shows only what a player with a perfect memory would know, so it is not help.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsScene, QLabel, QWidget

from pyramide_qt._engine.cards import KING, PACK, PAIR_SUM, Card, Suit
from pyramide_qt._engine.position import Position
from pyramide_qt._engine.spots import PYRAMID_SIZE, Pile
from pyramide_qt._options import SCENERIES, Felt, Options
from pyramide_qt._ui.art import theme
from pyramide_qt._ui.art.cards import CHIP, paint_chip, paint_rank
from pyramide_qt._ui.table.layout import Layout
from pyramide_qt._ui.table.marks import TAB_COLOURS, Mark, paint_tabs
from pyramide_qt._ui.table.motion import Sprite
from pyramide_qt._words.cards import counter_reading, spread_reading
from pyramide_qt._words.language import translate

_PILE_CARDS = len(PACK) - PYRAMID_SIZE
_PAIRS = [*((low, PAIR_SUM - low) for low in range(1, 7)), (KING,)]
# In the units that they are painted in, before they are scaled to the room.
_CELL = QSizeF(104, 72)
_GAP = 5
_HEADING = 28
_BORDER = 6
_PLATE_OPACITY = 0.92
_TRAY = QColor(0, 0, 0, 56)
_GONE = QColor(253, 248, 234, 60)


class Known(NamedTuple):
    """What the player knows of the cards, which is all that the memory is painted from."""

    position: Position
    unseen: int
    marks: Mapping[Card | Pile, frozenset[Mark]]
    options: Options


class CardMemory:
    """Shows the rank counter and the spread piles, each in its area of the layout."""

    def __init__(self, scene: QGraphicsScene, viewport: QWidget) -> None:
        self._counter = _Pane(scene, viewport, _paint_counter)
        self._spread = _Pane(scene, viewport, _paint_spread)

    def show(self, known: Known | None, layout: Layout) -> None:
        """Paint both parts from what is known, or hide them if that is None."""
        self._counter.show(known, layout.counter, layout.pixel_ratio)
        self._spread.show(known, layout.spread, layout.pixel_ratio)
        if known:
            self._counter.words.setText(counter_reading(known.position))
            self._spread.words.setText(spread_reading(known.position, known.unseen))

    def stretch(self, layout: Layout) -> None:
        """Stretch the old pictures to a new layout, which is quick enough during a resize."""
        self._counter.stretch(layout.counter)
        self._spread.stretch(layout.spread)


class _Pane:
    """A picture under the cards, and the same in words for a screen reader."""

    def __init__(
        self,
        scene: QGraphicsScene,
        viewport: QWidget,
        paint: Callable[[QPainter, QSizeF, Known], None],
    ) -> None:
        self._paint = paint
        self._font = viewport.font()
        self._picture = Sprite()
        self._picture.setZValue(-1)
        scene.addItem(self._picture)
        self.words = QLabel(viewport, textFormat=Qt.TextFormat.PlainText)
        self.words.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.words.setUpdatesEnabled(False)  # never painted

    def show(self, known: Known | None, room: QRectF, pixel_ratio: float) -> None:
        is_shown = known is not None and not room.isEmpty()
        self._picture.setVisible(is_shown)
        self.words.setVisible(is_shown)
        if not known or not is_shown:
            self.words.clear()
            return
        pixmap = QPixmap((room.size() * pixel_ratio).toSize())
        pixmap.setDevicePixelRatio(pixel_ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(self._font)
            self._paint(painter, room.size(), known)
        self._picture.setPixmap(pixmap)
        self._picture.setPos(room.topLeft())
        self._picture.setScale(1)
        self.words.setGeometry(room.toRect())

    def stretch(self, room: QRectF) -> None:
        painted = self._picture.pixmap().deviceIndependentSize()
        if not painted.isEmpty():
            fitting = painted.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
            self._picture.setPos(room.center().x() - fitting.width() / 2, room.top())
            self._picture.setScale(fitting.width() / painted.width())


def _fit(painter: QPainter, room: QSizeF, sizes: Mapping[int, QSizeF], felt: Felt) -> int:
    """Scale the painter to the number of columns that fills the room best, and return it.

    Scenery would show between the small marks, so there they get a plain plate to lie on.
    """
    border = _BORDER if felt in SCENERIES else 0
    plates = {columns: size + QSizeF(border, border) * 2 for columns, size in sizes.items()}

    def scale(columns: int) -> float:
        return min(room.width() / plates[columns].width(), room.height() / plates[columns].height())

    columns = max(sizes, key=scale)
    painter.translate((room.width() - scale(columns) * plates[columns].width()) / 2, 0)
    painter.scale(scale(columns), scale(columns))
    if border:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.faded(QColor(theme.FELTS[felt].edge), _PLATE_OPACITY))
        painter.drawRoundedRect(QRectF(QPointF(), plates[columns]), 12, 12)
        painter.translate(border, border)
    return columns


def _write(painter: QPainter, box: QRectF, text: str, size: int) -> None:
    font = QFont(painter.font())
    font.setPixelSize(size)
    painter.setFont(font)
    if (width := painter.fontMetrics().horizontalAdvance(text)) > box.width():
        font.setPixelSize(int(size * box.width() / width))
        painter.setFont(font)
    painter.setPen(QColor(theme.MUTED))
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)


def _paint_counter(painter: QPainter, room: QSizeF, known: Known) -> None:
    """Paint a cell for each pair of ranks, one for the kings, and an eighth with the legend."""
    sizes = {n: QSizeF(n * _CELL.width(), 8 // n * _CELL.height()) for n in (2, 4, 8)}
    columns = _fit(painter, room, sizes, known.options.felt)
    for index, ranks in enumerate([*_PAIRS, ()]):
        painter.save()
        painter.translate(index % columns * _CELL.width(), index // columns * _CELL.height())
        if ranks:
            _paint_pair(painter, ranks, known.position)
        else:
            _paint_tokens(painter, QPointF(14, 21), 1, 0)
            _write(painter, QRectF(27, 9, 76, 24), translate("Table", "Pyramid"), 16)
            _paint_tokens(painter, QPointF(14, 48), 0, 1)
            _write(painter, QRectF(27, 36, 76, 24), translate("Table", "Piles"), 16)
        painter.restore()


def _paint_pair(painter: QPainter, ranks: Sequence[int], position: Position) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_TRAY)
    painter.drawRoundedRect(QRectF(2, 0, _CELL.width() - 4, _CELL.height() - 4), 8, 8)
    for line, rank in enumerate(ranks):
        in_pyramid, in_piles = position.left_of(rank)
        y = 34 + 28 * (line - (len(ranks) - 1) / 2)
        painter.setOpacity(1 if in_pyramid or in_piles else 0.4)
        paint_rank(painter, rank, theme.IVORY, QPointF(20, y), 18)
        gone = len(Suit) - in_pyramid - in_piles
        _paint_tokens(painter, QPointF(43, y), in_pyramid, in_piles, gone)


def _paint_tokens(
    painter: QPainter, first: QPointF, in_pyramid: int, in_piles: int, gone: int = 0
) -> None:
    """Paint a triangle per card in the pyramid, a card per one in the piles, a dot per one gone."""
    painter.setPen(Qt.PenStyle.NoPen)
    for index in range(in_pyramid + in_piles + gone):
        at = first + QPointF(15.5 * index, 0)
        if index < in_pyramid:
            painter.setBrush(QColor(theme.GOLD))
            painter.drawPolygon([at + QPointF(x, y) for x, y in ((0, -7), (7.2, 7), (-7.2, 7))])
        elif index < in_pyramid + in_piles:
            painter.setBrush(QColor(theme.IVORY))
            painter.drawRoundedRect(QRectF(at.x() - 4.5, at.y() - 7, 9, 14), 2, 2)
        else:
            painter.setBrush(_GONE)
            painter.drawEllipse(at, 2, 2)


def _paint_spread(painter: QPainter, room: QSizeF, known: Known) -> None:
    """Paint the stock from its top and the waste from its bottom, the order that they come in."""
    position = known.position
    pitch = CHIP + QSizeF(_GAP, _GAP)
    # Room for any split of the cards between the piles, so that their size never changes.
    sizes = {
        n: QSizeF(
            n * pitch.width(),
            (math.ceil((_PILE_CARDS - 1) / n) + 1) * pitch.height() + 2 * _HEADING,
        )
        for n in range(4, _PILE_CARDS + 1)
    }
    columns = _fit(painter, room, sizes, known.options.felt)
    playable = position.playable()
    for heading, cards in (
        (translate("Table", "Stock, top first"), position.stock_as_seen(known.unseen)),
        (translate("Table", "Waste, top last"), position.waste),
    ):
        if not cards:
            continue
        _write(painter, QRectF(3, -2, sizes[columns].width(), _HEADING), heading, 19)
        painter.translate(0, _HEADING)
        for index, card in enumerate(cards):
            painter.save()
            row, column = divmod(index, columns)
            painter.translate(column * pitch.width() + _GAP / 2, row * pitch.height())
            paint_chip(painter, card, known.options, is_free=card in playable)
            if card and card in known.marks:
                _mark_chip(painter, known.marks[card])
            painter.restore()
        painter.translate(0, math.ceil(len(cards) / columns) * pitch.height())


def _mark_chip(painter: QPainter, marks: frozenset[Mark]) -> None:
    colour = next(colour for mark, colour in reversed(TAB_COLOURS.items()) if mark in marks)
    painter.setPen(QPen(QColor(colour), 4))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(QPointF(), CHIP), 5, 5)
    painter.translate(CHIP.width() - 5, CHIP.height() - 9)  # clear of the rank and the suit
    painter.scale(0.24, 0.24)
    paint_tabs(painter, marks)
