"""The bubble that gives a mark's exact value. A tooltip would vanish at each key press."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from pyramide_qt._ui.theme import tones_of

_DISTANCE = 6


class Callout(QLabel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setContentsMargins(10, 5, 10, 5)
        self.hide()

    def show_at(self, mark: QRect, text: str) -> None:
        """Above the mark if there is room, else beside it, and always within the parent."""
        self.setText(text)
        self.adjustSize()
        card = self.parentWidget()
        assert card is not None
        last = QPoint(card.width() - self.width() - 2, card.height() - self.height() - 2)
        x, y = mark.center().x() - self.width() // 2, mark.top() - self.height() - _DISTANCE
        if y < 2:
            x, y = mark.right() + _DISTANCE, mark.top()
            if x > last.x():
                x = mark.left() - self.width() - _DISTANCE
        self.move(max(2, min(x, last.x())), max(2, min(y, last.y())))
        self.raise_()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        tones = tones_of(self.palette())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(tones.text)
            painter.drawRoundedRect(self.rect(), 6, 6)
            painter.setPen(tones.surface)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())
