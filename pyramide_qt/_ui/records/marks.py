"""Paints results as shapes that need no colour. A font may lack such signs, or show emoji."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from pyramide_qt._engine.scoring import Grade
from pyramide_qt._ui.art.theme import DEEP_TEAL, Tones, faded


def paint_result(painter: QPainter, win: Grade | None, box: QRectF, colour: QColor) -> None:
    """Paint a ring, a tick or a gem for the grade of a win, or a cross if `win` is None."""
    reach = min(box.width(), box.height()) / 2

    def points(*corners: tuple[float, float]) -> list[QPointF]:
        return [box.center() + QPointF(x, y) * reach for x, y in corners]

    round_ends = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    painter.setPen(QPen(colour, reach * 0.4, *round_ends))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    match win:
        case None:
            painter.drawLines(points((-0.7, -0.7), (0.7, 0.7), (-0.7, 0.7), (0.7, -0.7)))
        case Grade.ANY:
            painter.drawEllipse(box.center(), 0.75 * reach, 0.75 * reach)
        case Grade.UNAIDED:
            painter.drawPolyline(points((-0.9, 0.1), (-0.3, 0.7), (0.9, -0.7)))
        case Grade.CLEAN:
            painter.setBrush(colour)
            painter.drawPolygon(points((0, -1.05), (0.8, 0), (0, 1.05), (-0.8, 0)))
            painter.setBrush(Qt.BrushStyle.NoBrush)


def paint_token(
    painter: QPainter, tones: Tones, box: QRectF, win: Grade | None, radius: float
) -> None:
    """Paint a result on a small card or disc, which is brighter for a better win."""
    dark = QColor(DEEP_TEAL)
    ground, ink = {
        None: (faded(QColor("black"), 0.2), tones.loss),
        Grade.ANY: (tones.muted, dark),
        Grade.UNAIDED: (tones.text, dark),
        Grade.CLEAN: (tones.gold, dark),
    }[win]
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ground)
    painter.drawRoundedRect(box, radius, radius)
    inset = 0.27 * box.width()
    paint_result(painter, win, box.adjusted(inset, 0, -inset, 0), ink)
