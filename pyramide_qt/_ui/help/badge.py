"""The gold number that ties a note to its place in the picture."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from pyramide_qt._ui import theme
from pyramide_qt._ui.theme import bold


class Badge(QWidget):
    def __init__(self, number: int) -> None:
        super().__init__()
        self._number = number
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        side = round(2 * badge_radius(self)) + 2
        return QSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_badge(painter, self._number, QRectF(self.rect()).center(), badge_radius(self))


def badge_radius(widget: QWidget) -> float:
    return 0.72 * widget.fontMetrics().height()


def paint_badge(
    painter: QPainter, number: int, centre: QPointF, radius: float, pointing: QPointF | None = None
) -> None:
    """Given a unit vector in `pointing`, the badge has a tip on that side."""
    shape = QPainterPath()
    shape.addEllipse(centre, radius, radius)
    disc = shape.boundingRect()
    if pointing is not None:
        along, across = pointing * radius, pointing.transposed() * radius * 0.75
        base = centre + along * 0.65
        tip = QPainterPath()
        tip.addPolygon(QPolygonF([base + across, centre + along * 1.6, base - across]))
        shape = shape.united(tip)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(theme.INK), 1.2))
    painter.setBrush(QColor(theme.GOLD))
    painter.drawPath(shape)
    painter.setFont(bold(painter.font(), 1.1))
    painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, str(number))
    painter.restore()
