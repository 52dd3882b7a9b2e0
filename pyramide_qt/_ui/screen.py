"""A table between two bars."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QVBoxLayout, QWidget

from pyramide_qt._engine.position import Position
from pyramide_qt._options import Options
from pyramide_qt._ui.table.view import TableView

# In lines of the system's font.
_TOP_BAR_LINES = 3.0
_BOTTOM_BAR_LINES = 2.5


class Screen(QFrame):
    """Room is kept for the bars from the start, so that no card moves when they are added."""

    def __init__(self, position: Position, options: Options, parent: QWidget) -> None:
        super().__init__(parent)
        line = self.fontMetrics().height()
        self.top_height = round(_TOP_BAR_LINES * line)
        self.bottom_height = round(_BOTTOM_BAR_LINES * line)
        self.table = TableView(position, options, self)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, self.top_height, 0, self.bottom_height)
        self.column.setSpacing(0)
        self.column.addWidget(self.table, stretch=1)
        self.setFocusProxy(self.table)

    def add_bars(self, top: QWidget, bottom: QWidget) -> None:
        top.setFixedHeight(self.top_height)
        bottom.setFixedHeight(self.bottom_height)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.insertWidget(0, top)
        self.column.addWidget(bottom)
        top.show()
        bottom.show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.setFocus()
        else:
            press_on_enter(self, event)


def press_on_enter(parent: QWidget, event: QKeyEvent) -> None:
    """Let Enter press the button that has the focus, as it would in a dialog."""
    focused = parent.focusWidget()
    is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
    if is_enter and isinstance(focused, QAbstractButton):
        focused.click()
    else:
        event.ignore()
