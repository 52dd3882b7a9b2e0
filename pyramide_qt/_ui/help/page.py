"""What all the pages share: a title, a lead, and scrolling where the window is too small."""

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QFocusEvent,
    QPainter,
    QPainterPath,
)
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea, QVBoxLayout, QWidget

from pyramide_qt._ui.theme import bold
from pyramide_qt._ui.widgets import GAP, RADIUS, heading


class Page(QScrollArea):
    """Its contents go into `column`."""

    def __init__(self, title: str, lead: str) -> None:
        super().__init__()
        self.title = title
        self.lead = lead
        self.setAccessibleName(title)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._show_focus(False)
        self.verticalScrollBar().rangeChanged.connect(self._follow_range)
        body = QWidget()
        self.setWidget(body)
        self.column = QVBoxLayout(body)
        self.column.setContentsMargins(4, 0, 4, 0)
        self.column.setSpacing(GAP)
        top = QVBoxLayout()
        top.setContentsMargins(0, 0, 0, 2)
        top.setSpacing(2)
        top.addWidget(heading(title, 1.6))
        top.addWidget(paragraph(lead))
        self.column.addLayout(top)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._show_focus(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._show_focus(False)

    def _show_focus(self, focused: bool) -> None:
        """The margin makes way for the frame, so that the text stays where it is."""
        shape = QFrame.Shape.Box if focused else QFrame.Shape.NoFrame
        self.setFrameStyle(shape | QFrame.Shadow.Plain)
        margin = self.lineWidth() - self.frameWidth()
        self.setViewportMargins(margin, margin, margin, margin)

    def _follow_range(self, least: int, most: int) -> None:
        """A tab stop only while there is something to scroll."""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if most > least else Qt.FocusPolicy.NoFocus)


def paragraph(text: str, *, strong: bool = False) -> QLabel:
    label = QLabel(text, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
    if strong:
        label.setFont(bold(label.font()))
    return label


def round_corners(painter: QPainter, widget: QWidget) -> None:
    """Paints over the corners, since a clip would leave them jagged."""
    corners = QPainterPath()
    corners.addRect(widget.rect())
    corners.addRoundedRect(widget.rect(), RADIUS, RADIUS)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(corners, widget.palette().window())


def announce(source: QWidget, text: str) -> None:
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
