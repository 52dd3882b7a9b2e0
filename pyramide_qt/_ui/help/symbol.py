"""A line icon on a disc, to stand beside a few lines of text."""

from PySide6.QtCore import QMarginsF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from pyramide_qt._ui.art.icons import paint_icon
from pyramide_qt._ui.theme import faded, tones_of


class Symbol(QWidget):
    def __init__(self, icon: str, *, filled: bool = False) -> None:
        super().__init__()
        side = 2 * self.fontMetrics().height()
        self.setFixedSize(side, side)
        self.show_icon(icon, filled=filled)

    def show_icon(self, icon: str, *, filled: bool) -> None:
        self._icon, self._filled = icon, filled
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        tones = tones_of(self.palette())
        disc = QRectF(self.rect())
        inner = disc - QMarginsF(1, 1, 1, 1) * (disc.width() / 5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(tones.win if self._filled else faded(tones.win, 0.14))
            painter.drawEllipse(disc)
            paint_icon(painter, self._icon, inner, tones.surface if self._filled else tones.win)
