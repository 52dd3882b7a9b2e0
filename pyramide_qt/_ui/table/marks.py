"""The marks that point cards out: what they mean, where they go, and how they look."""

from collections.abc import Iterable, Iterator, Sequence, Set
from enum import Enum, auto
from typing import TypeVar

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap

from pyramide_qt._engine.cards import Card
from pyramide_qt._engine.position import Move, Position, Removal
from pyramide_qt._engine.spots import Pile, Spot
from pyramide_qt._ui.art import theme
from pyramide_qt._ui.art.cards import CARD_HEIGHT, CARD_WIDTH, CORNER_RADIUS
from pyramide_qt._ui.art.icons import paint_icon

_CARD = QRectF(0, 0, CARD_WIDTH, CARD_HEIGHT)
_BADGE = QRectF(CARD_WIDTH / 2 - 34, CARD_HEIGHT - 48, 68, 68)


class Mark(Enum):
    """A way to point out a card. Each has a shape of its own, so that none depends on colour."""

    SELECTED = auto()  # a solid ring
    HINTED = auto()  # a dashed ring and a light bulb
    PARTNER = auto()  # a plus sign
    COVERING = auto()  # a dotted ring
    FOCUSED = auto()  # corner brackets
    WRONG = auto()  # a cross in a disc
    STRANDED = auto()  # an exclamation mark in a triangle
    NEEDED = auto()  # a plus sign in a diamond
    USELESS = auto()  # a minus sign in a flat box
    # A card's number in a chain, in a square. No chain that is told has more cards.
    STEP_1, STEP_2, STEP_3, STEP_4, STEP_5, STEP_6, STEP_7, STEP_8, STEP_9 = "123456789"


STEPS = [mark for mark in Mark if isinstance(mark.value, str)]
TAB_COLOURS = {
    Mark.USELESS: theme.SLATE,
    Mark.NEEDED: theme.SKY,
    Mark.STRANDED: theme.GOLD,
    Mark.WRONG: theme.CORAL,
    **dict.fromkeys(STEPS, theme.GOLD),
}
Key = TypeVar("Key")


class Highlights:
    """The selection, the hint and the other things that are pointed out in one position."""

    def __init__(self) -> None:
        self.selected: Card | None = None
        self.hint: Move | None = None
        self.covering: tuple[int, ...] = ()  # the slots that stand in the way of a refused card
        self.explained: Sequence[tuple[Card | Pile, Mark]] = ()

    def marks(self, position: Position) -> Iterator[tuple[Spot, Mark]]:
        yield from ((slot, Mark.COVERING) for slot in self.covering)
        pointed_at = [*self.explained, *((each, Mark.HINTED) for each in moved_by(self.hint))]
        if self.selected:
            pointed_at.append((self.selected, Mark.SELECTED))
        for what, mark in pointed_at:
            if isinstance(what, Pile):
                yield what, mark
            elif is_in_view(what, position):
                yield position.spot_of(what), mark


def is_in_view(card: Card, position: Position) -> bool:
    """Whether a card shows face up and is in play, so that a mark on its spot points at it."""
    spot = position.spot_of(card)
    return spot is not Pile.REMOVED and position.is_face_up(spot) and position.card_at(spot) == card


def moved_by(move: Move | None) -> Sequence[Card | Pile]:
    if isinstance(move, Removal):
        return move.cards
    return [Pile.STOCK] if move else []


def gathered(marks: Iterable[tuple[Key | None, Mark]]) -> dict[Key, frozenset[Mark]]:
    found: dict[Key, frozenset[Mark]] = {}
    for key, mark in marks:
        if key is not None:
            found[key] = found.get(key, frozenset()) | {mark}
    return found


def paint_marks(painter: QPainter, marks: Set[Mark]) -> None:
    for mark, colour in TAB_COLOURS.items():
        if mark in marks:
            _stroke(painter, _ring(), colour, 9)
    if Mark.SELECTED in marks:
        _stroke(painter, _ring(), theme.GOLD, 11)
    if Mark.COVERING in marks:
        _stroke(painter, _ring(), theme.CORAL, 11, dashes=[0.01, 1.7])
    if Mark.HINTED in marks:
        _stroke(painter, _ring(), theme.TURQUOISE, 10, dashes=[2.6, 2.2])
        _paint_bulb(painter)
    elif Mark.PARTNER in marks:
        _badge(painter, theme.GOLD)
        painter.setPen(QPen(QColor(theme.INK), 8, c=Qt.PenCapStyle.RoundCap))
        for arm in (QPointF(16, 0), QPointF(0, 16)):
            painter.drawLine(_BADGE.center() - arm, _BADGE.center() + arm)
    if Mark.FOCUSED in marks:
        _stroke(painter, _brackets(), theme.SKY, 12)
    painter.translate(CARD_WIDTH / 2, 0)  # the top edge shows even on a covered card
    paint_tabs(painter, marks)


def paint_tabs(painter: QPainter, marks: Set[Mark]) -> None:
    """Paint the badges of an explanation's marks, side by side around the origin."""
    tabs = [mark for mark in TAB_COLOURS if mark in marks]
    for index, mark in enumerate(tabs):
        painter.save()
        painter.translate(70 * (index - (len(tabs) - 1) / 2), 0)
        painter.setPen(QPen(QColor(theme.INK), 4, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(QColor(TAB_COLOURS[mark]))
        if mark is Mark.STRANDED:
            painter.drawPolygon([QPointF(0, -38), QPointF(40, 31), QPointF(-40, 31)])
            strokes = [QLineF(0, -11, 0, 6), QLineF(0, 20, 0, 20.1)]
        elif mark is Mark.NEEDED:
            painter.drawPolygon([QPointF(0, -38), QPointF(38, 0), QPointF(0, 38), QPointF(-38, 0)])
            strokes = [QLineF(-14, 0, 14, 0), QLineF(0, -14, 0, 14)]
        elif mark is Mark.USELESS:
            painter.drawRoundedRect(QRectF(-34, -22, 68, 44), 10, 10)
            strokes = [QLineF(-16, 0, 16, 0)]
        elif mark in STEPS:
            square, font, strokes = QRectF(-32, -32, 64, 64), painter.font(), []
            font.setPixelSize(54)
            font.setBold(True)
            painter.setFont(font)
            painter.drawRoundedRect(square, 12, 12)
            painter.drawText(square, Qt.AlignmentFlag.AlignCenter, str(mark.value))
        else:
            painter.drawEllipse(QPointF(), 33, 33)
            strokes = [QLineF(-12, -12, 12, 12), QLineF(-12, 12, 12, -12)]
        painter.setPen(QPen(QColor(theme.INK), 8, c=Qt.PenCapStyle.RoundCap))
        painter.drawLines(strokes)
        painter.restore()


def mark_icon(mark: Mark, side: int, pixel_ratio: float) -> QPixmap:
    """Paint the badge of a hint or of an explanation by itself, for a legend."""
    pixmap = QPixmap(QSize(side, side) * pixel_ratio)
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(side / 2, side / 2)
        painter.scale(side / 84, side / 84)
        paint_tabs(painter, {mark})
        if mark is Mark.HINTED:
            painter.translate(-_BADGE.center())
            _paint_bulb(painter)
    return pixmap


def _paint_bulb(painter: QPainter) -> None:
    _badge(painter, theme.TURQUOISE)
    paint_icon(painter, "hint", _BADGE.adjusted(9, 9, -9, -9), QColor(theme.INK))


def _ring() -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(_CARD.adjusted(-2, -2, 2, 2), CORNER_RADIUS + 2, CORNER_RADIUS + 2)
    return path


def _brackets() -> QPainterPath:
    frame = _CARD.adjusted(-16, -16, 16, 16)
    path = QPainterPath()
    for x, inward_x in ((frame.left(), 1), (frame.right(), -1)):
        for y, inward_y in ((frame.top(), 1), (frame.bottom(), -1)):
            path.moveTo(x + 66 * inward_x, y)
            path.lineTo(x + 28 * inward_x, y)
            path.quadTo(x, y, x, y + 28 * inward_y)
            path.lineTo(x, y + 66 * inward_y)
    return path


def _stroke(
    painter: QPainter,
    path: QPainterPath,
    colour: str,
    width: float,
    dashes: list[float] | None = None,
) -> None:
    """Draw a coloured line on a dark one, so that it shows against paper and felt alike."""
    painter.strokePath(path, QPen(QColor(theme.INK), width + 6, c=Qt.PenCapStyle.RoundCap))
    pen = QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap)
    if dashes:
        pen.setDashPattern(dashes)
    painter.strokePath(path, pen)


def _badge(painter: QPainter, colour: str) -> None:
    painter.setPen(QPen(QColor(theme.INK), 4))
    painter.setBrush(QColor(colour))
    painter.drawEllipse(_BADGE)
