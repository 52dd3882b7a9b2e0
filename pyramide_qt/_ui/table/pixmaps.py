"""Cards, empty places and marks, each painted once at the exact size that it is shown."""

from collections.abc import Callable, Hashable, Set
from enum import Enum, auto

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap

from pyramide_qt._engine.cards import Card
from pyramide_qt._options import Options
from pyramide_qt._ui import theme
from pyramide_qt._ui.art.cards import CARD_HEIGHT, CARD_WIDTH, CORNER_RADIUS, paint_back, paint_face
from pyramide_qt._ui.art.icons import paint_icon
from pyramide_qt._ui.table.layout import Layout
from pyramide_qt._ui.table.placement import Side

_MARK_MARGIN = 44

_CARD = QRectF(0, 0, CARD_WIDTH, CARD_HEIGHT)
_BADGE = QRectF(CARD_WIDTH / 2 - 34, CARD_HEIGHT - 48, 68, 68)


class Mark(Enum):
    """Each has a shape of its own, so that none depends on its colour."""

    SELECTED = auto()  # a solid ring
    HINTED = auto()  # a dashed ring and a light bulb
    PARTNER = auto()  # a plus sign
    COVERING = auto()  # a dotted ring
    FOCUSED = auto()  # corner brackets
    WRONG = auto()  # a cross in a disc
    STRANDED = auto()  # an exclamation mark in a triangle
    NEEDED = auto()  # a plus sign in a diamond


def _paint_marks(painter: QPainter, marks: Set[Mark]) -> None:
    if Mark.SELECTED in marks:
        _stroke(painter, _ring(), theme.GOLD, 11)
    if Mark.COVERING in marks:
        _stroke(painter, _ring(), theme.CORAL, 11, dashes=[0.01, 1.7])
    if Mark.HINTED in marks:
        _stroke(painter, _ring(), theme.TURQUOISE, 10, dashes=[2.6, 2.2])
        _badge(painter, theme.TURQUOISE)
        paint_icon(painter, "hint", _BADGE.adjusted(9, 9, -9, -9), QColor(theme.INK))
    elif Mark.PARTNER in marks:
        _badge(painter, theme.GOLD)
        painter.setPen(QPen(QColor(theme.INK), 8, c=Qt.PenCapStyle.RoundCap))
        for arm in (QPointF(16, 0), QPointF(0, 16)):
            painter.drawLine(_BADGE.center() - arm, _BADGE.center() + arm)
    _paint_tabs(painter, [mark for mark in _TAB_COLOURS if mark in marks])
    if Mark.FOCUSED in marks:
        _stroke(painter, _brackets(), theme.SKY, 12)


_TAB_COLOURS = {Mark.NEEDED: theme.SKY, Mark.STRANDED: theme.GOLD, Mark.WRONG: theme.CORAL}


def _paint_tabs(painter: QPainter, marks: list[Mark]) -> None:
    """The marks of an explanation sit on the top edge, which shows even on a covered card."""
    if marks:
        _stroke(painter, _ring(), _TAB_COLOURS[marks[-1]], 9)
    for index, mark in enumerate(marks):
        painter.save()
        painter.translate(CARD_WIDTH / 2 + 70 * (index - (len(marks) - 1) / 2), -2)
        painter.setPen(QPen(QColor(theme.INK), 4, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(QColor(_TAB_COLOURS[mark]))
        if mark is Mark.STRANDED:
            painter.drawPolygon([QPointF(0, -38), QPointF(40, 31), QPointF(-40, 31)])
            strokes = [QLineF(0, -11, 0, 6), QLineF(0, 20, 0, 20.1)]
        elif mark is Mark.NEEDED:
            painter.drawPolygon([QPointF(0, -38), QPointF(38, 0), QPointF(0, 38), QPointF(-38, 0)])
            strokes = [QLineF(-14, 0, 14, 0), QLineF(0, -14, 0, 14)]
        else:
            painter.drawEllipse(QPointF(), 33, 33)
            strokes = [QLineF(-12, -12, 12, 12), QLineF(-12, 12, 12, -12)]
        painter.setPen(QPen(QColor(theme.INK), 8, c=Qt.PenCapStyle.RoundCap))
        painter.drawLines(strokes)
        painter.restore()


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
    """On a dark line, so that it shows against paper and felt alike."""
    painter.strokePath(path, QPen(QColor(theme.INK), width + 6, c=Qt.PenCapStyle.RoundCap))
    pen = QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap)
    if dashes:
        pen.setDashPattern(dashes)
    painter.strokePath(path, pen)


def _badge(painter: QPainter, colour: str) -> None:
    painter.setPen(QPen(QColor(theme.INK), 4))
    painter.setBrush(QColor(colour))
    painter.drawEllipse(_BADGE)


_SHADOW_STEPS = 5
_SHADOW_MARGIN = 13
_VEILS = {Side.SHADED_FACE: QColor(92, 70, 20, 24), Side.DIMMED_FACE: QColor(24, 36, 34, 72)}


class Pixmaps:
    """The pictures for one card size and one set of options, painted when first needed."""

    def __init__(self, layout: Layout, options: Options) -> None:
        self.card_size = layout.card
        self._pixel_ratio = layout.pixel_ratio
        self._options = options
        self._cache: dict[Hashable, QPixmap] = {}

    def card(self, card: Card, side: Side) -> QPixmap:
        key = side if side is Side.BACK else (card, side)
        return self._cached(key, _SHADOW_MARGIN, lambda painter: self._paint(painter, card, side))

    def place(self, icon: str | None, *, inviting: bool = False) -> QPixmap:
        """An empty place for a pile."""
        return self._cached(
            (icon, inviting), _SHADOW_MARGIN, lambda painter: _paint_place(painter, icon, inviting)
        )

    def marks(self, marks: frozenset[Mark]) -> QPixmap:
        return self._cached(marks, _MARK_MARGIN, lambda painter: _paint_marks(painter, marks))

    def _paint(self, painter: QPainter, card: Card, side: Side) -> None:
        # A baked shadow costs a tenth of a QGraphicsDropShadowEffect.
        painter.save()
        painter.resetTransform()
        painter.drawPixmap(0, 0, self._cached("shadow", _SHADOW_MARGIN, _paint_shadow))
        painter.restore()
        if side is Side.BACK:
            paint_back(painter, self._options.back)
        else:
            paint_face(painter, card, self._options)
        if side in _VEILS:
            painter.setBrush(_VEILS[side])
            painter.drawRoundedRect(_CARD, CORNER_RADIUS, CORNER_RADIUS)

    def _cached(self, key: Hashable, margin: int, paint: Callable[[QPainter], None]) -> QPixmap:
        if key not in self._cache:
            self._cache[key] = self._render(margin, paint)
        return self._cache[key]

    def _render(self, margin: int, paint: Callable[[QPainter], None]) -> QPixmap:
        """Call `paint` in the card's own coordinates, with room for `margin` of them around."""
        ratio = self._pixel_ratio
        size = (self.card_size * ratio).toSize()
        border = round(margin * size.width() / CARD_WIDTH)
        pixmap = QPixmap(size.width() + 2 * border, size.height() + 2 * border)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.translate(QPointF(border, border) / ratio)
            painter.scale(
                self.card_size.width() / CARD_WIDTH, self.card_size.height() / CARD_HEIGHT
            )
            paint(painter)
        return pixmap


def _paint_shadow(painter: QPainter) -> None:
    painter.setBrush(QColor(0, 10, 12, 17))
    for step in range(1, _SHADOW_STEPS + 1):
        spread = 1.8 * step
        radius = CORNER_RADIUS + spread
        outline = _CARD.adjusted(-spread, -spread * 0.75, spread, spread * 1.35)
        painter.drawRoundedRect(outline, radius, radius)


def _paint_place(painter: QPainter, icon: str | None, inviting: bool) -> None:
    line = QColor(theme.GOLD) if inviting else QColor(253, 248, 234, 70)
    painter.setPen(QPen(line, 4 if inviting else 3))
    painter.setBrush(QColor(0, 0, 0, 36))
    painter.drawRoundedRect(_CARD.adjusted(3, 3, -3, -3), CORNER_RADIUS, CORNER_RADIUS)
    if icon:
        colour = line if inviting else QColor(253, 248, 234, 110)
        paint_icon(painter, icon, _CARD.adjusted(55, 0, -55, 0), colour)
