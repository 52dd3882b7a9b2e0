"""What stands in for the games while there are none to show."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from pyramide_qt._ui.records.shapes import paint_pyramid
from pyramide_qt._ui.theme import DEEP_TEAL
from pyramide_qt._ui.widgets import Caption, Surface, button, heading
from pyramide_qt._words.language import translate


class EmptyState(Surface):
    def __init__(
        self, title: str, text: str, action_name: str, action: Callable[[], object]
    ) -> None:
        super().__init__()
        centred = Qt.AlignmentFlag.AlignCenter
        explanation = Caption(text, wrap=True)
        explanation.setAlignment(centred)
        self.column.setSpacing(12)
        self.column.addStretch()
        self.column.addWidget(_Sunrise(), 0, centred)
        self.column.addWidget(heading(title, 1.6), 0, centred)
        self.column.addWidget(explanation)
        self.column.addSpacing(4)
        self.column.addWidget(button(action_name, action), 0, centred)
        self.column.addStretch()


def nothing_matches(clear_filters: Callable[[], object]) -> EmptyState:
    return EmptyState(
        translate("Statistics", "No games match"),
        translate("Statistics", "None of your games fits all of these filters."),
        translate("Statistics", "Show a&ll games"),
        clear_filters,
    )


class _Sunrise(QWidget):
    """Drawn on a square of 100 by 100."""

    def sizeHint(self) -> QSize:
        return QSize(168, 168)

    def paintEvent(self, event: QPaintEvent) -> None:
        disc = QPainterPath()
        disc.addEllipse(1, 1, 98, 98)
        sky = QLinearGradient(0, 0, 0, 72)
        sky.setColorAt(0, QColor(DEEP_TEAL))
        sky.setColorAt(1, QColor("#1c8a78"))
        sand = QPainterPath()
        sand.addRect(0, 72, 100, 28)
        side = min(self.width(), self.height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate((self.width() - side) / 2, 0)
            painter.scale(side / 100, side / 100)
            painter.fillPath(disc - sand, sky)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor("#e0664a"))
            painter.drawEllipse(QPointF(66, 38), 13, 13)
            painter.fillPath(disc & sand, QColor("#dcae4a"))
            for box in (QRectF(58, 53, 34, 21), QRectF(11, 33, 64, 45)):
                paint_pyramid(painter, box, QColor("#f6dc94"), QColor("#b5832a"))
