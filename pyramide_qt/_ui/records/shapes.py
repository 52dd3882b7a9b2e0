"""Marks that tell things apart without colour. Paths, as a font may lack them or use emoji."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

# Strokes, in half sides from the centre.
_TICK = [[(-0.9, 0.1), (-0.3, 0.7), (0.9, -0.7)]]
_CROSS = [[(-0.7, -0.7), (0.7, 0.7)], [(-0.7, 0.7), (0.7, -0.7)]]


def paint_result(painter: QPainter, won: bool, box: QRectF, colour: QColor) -> None:
    """A tick or a cross."""
    reach = min(box.width(), box.height()) / 2
    round_ends = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    painter.setPen(QPen(colour, reach * 0.4, *round_ends))
    for stroke in _TICK if won else _CROSS:
        painter.drawPolyline([box.center() + QPointF(x, y) * reach for x, y in stroke])


def star(centre: QPointF, radius: float) -> QPainterPath:
    corners = (
        QPointF(sin(corner * pi / 5), -cos(corner * pi / 5)) * (0.48 if corner % 2 else 1)
        for corner in range(10)
    )
    path = QPainterPath()
    path.addPolygon(QPolygonF([centre + corner * radius for corner in corners]))
    path.closeSubpath()
    return path


def paint_pyramid(painter: QPainter, box: QRectF, lit: QColor, shaded: QColor) -> None:
    peak = QPointF(box.center().x(), box.top())
    corner = QPointF(box.left() + 0.68 * box.width(), box.bottom())
    painter.setPen(Qt.PenStyle.NoPen)
    for colour, foot in ((shaded, box.bottomRight()), (lit, corner)):
        painter.setBrush(colour)
        painter.drawPolygon([peak, box.bottomLeft(), foot])
