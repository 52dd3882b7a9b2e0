"""The parts of what fills the window: a table between two bars, and the words and buttons there."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import (
    QAction,
    QColor,
    QKeyEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QFrame,
    QLabel,
    QPushButton,
    QStackedLayout,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from pyramide_qt._ui.art import theme
from pyramide_qt._ui.art.icons import icon
from pyramide_qt._ui.art.theme import scaled_font

_GROWS_PAST = QSize(74, 46)  # the window, in lines of text
_GROWTH_STEP, _MOST_GROWTH = 0.125, 1.5


def label(
    text: str = "", *, name: str = "", size: float = 1, bold: bool = False, wrap: bool = False
) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setObjectName(name)
    widget.setFont(scaled_font(widget.font(), size, bold=bold))
    return widget


def wrapped_size(line: QLabel, room: int) -> QSize:
    """Return the size of a wrapping label that takes one line if that fits in `room`.

    Qt's own size hint wraps the text even where there is room to spare.
    """
    width = max(1, min(line.fontMetrics().horizontalAdvance(line.text()) + 4, room))
    return QSize(width, line.heightForWidth(width))


def has_focus_within(widget: QWidget) -> bool:
    """Whether the focus of the widget's window is in it, even while the window is inactive."""
    focused = widget.window().focusWidget()
    return focused is not None and widget.isAncestorOf(focused)


def press_on_enter(parent: QWidget, event: QKeyEvent) -> None:
    """Let Enter press the button that has the focus, as it would in a dialog."""
    focused = parent.focusWidget()
    is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
    if is_enter and isinstance(focused, QAbstractButton):
        focused.click()
    else:
        event.ignore()


class Screen(QFrame):
    """What fills the window: a table between two bars."""

    def lay_out(self, top: "Bar", table: QWidget, bottom: "Bar") -> None:
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(0)
        self.column.addWidget(top)
        self.column.addWidget(table, stretch=1)
        self.column.addWidget(bottom)
        self.setFocusProxy(table)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for bar in self.findChildren(Bar):
            bar.follow_window()
        self.column.activate()  # now, or a bar that grew would have the table painted twice

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.setFocus()
        else:
            press_on_enter(self, event)


class Stack(QWidget):
    """Shows one of its `pages`. Orca would call a QStackedWidget "layered pane, 0 items"."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.pages = QStackedLayout(self)


class Bar(QFrame):
    """A dark band above or below the table, equally tall on all screens so that no card shifts.

    In a large window it grows, with the words and the icons on it.
    """

    TOP_LINES = 3.0
    BOTTOM_LINES = 2.5

    def __init__(self, parent: QWidget | None = None, lines: float | None = None) -> None:
        super().__init__(parent)
        self.growth = 1.0
        self._lines = lines
        if lines:
            self.setFixedHeight(self.usual_height)

    @property
    def usual_height(self) -> int:
        return round((self._lines or 0) * self.growth * self.fontMetrics().height())

    def arrange(self) -> None:
        """Place the bar's parts. A bar that a layout can't arrange alone overrides this."""

    def follow_window(self) -> None:
        growth = growth_of(self.window())
        if growth == self.growth:
            return
        factor, self.growth = growth / self.growth, growth
        magnify(self, factor)
        if self._lines:
            self.setFixedHeight(self.usual_height)
        self.arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self.follow_window()
        self.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()


def growth_of(window: QWidget) -> float:
    """How much larger the words on the table are in a large window."""
    size = window.size() / window.fontMetrics().height()
    return _in_steps(min(size.width() / _GROWS_PAST.width(), size.height() / _GROWS_PAST.height()))


def ungrown_width(window: QWidget) -> float:
    """Give the room for words of the usual size. It never falls as the window widens."""
    line = window.fontMetrics().height()
    most = _in_steps((window.size() / line).height() / _GROWS_PAST.height())
    return max(min(window.width(), _GROWS_PAST.width() * line), window.width() / most)


def _in_steps(growth: float) -> float:
    return min(max(1, growth // _GROWTH_STEP * _GROWTH_STEP), _MOST_GROWTH)


def magnify(parent: QWidget, factor: float) -> None:
    for part in (*parent.findChildren(QLabel), *parent.findChildren(QAbstractButton)):
        part.setFont(scaled_font(part.font(), factor, bold=part.font().bold()))
        if isinstance(part, QAbstractButton):
            part.setIconSize(_icon_size(part))


def _icon_size(button: QAbstractButton) -> QSize:
    return QSize(1, 1) * round(1.3 * button.fontMetrics().height())


def tool_button(icon_name: str, action: QAction | None = None) -> QToolButton:
    button = QToolButton()
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the table
    button.setFont(scaled_font(button.font(), 1.1))
    button.setIconSize(_icon_size(button))
    (action or button).setIcon(icon(icon_name, QColor(theme.IVORY)))
    if action:
        action.setIconVisibleInMenu(False)  # ivory would vanish in a light menu
        button.setDefaultAction(action)
    return button


class Button(QPushButton):
    """A button on the table."""

    def __init__(self, text: str = "", *, primary: bool = False) -> None:
        super().__init__(text)
        self.setObjectName("primary" if primary else "")
        self.setFont(scaled_font(self.font(), 1.1))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
