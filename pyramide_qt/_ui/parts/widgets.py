"""The small parts that dialogs are made of."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QFontMetrics,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPalette,
    QPen,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from pyramide_qt._ui.art.theme import bold, tones_of

GAP = 10
RADIUS = 10

_USUAL_DIGIT = QSize(7, 17)
_LEAST_SHARE = 0.85  # of a dialog's first size


class Caption(QLabel):
    """Quieter text. The palette's own placeholder colour is too faint for WCAG AA."""

    def __init__(self, text: str = "", *, wrap: bool = False) -> None:
        super().__init__(text, wordWrap=wrap)
        self.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self._follow_palette()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._follow_palette()

    def _follow_palette(self) -> None:
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.PlaceholderText, tones_of(self.palette()).muted)
        self.setPalette(palette)


class Surface(QWidget):
    """A rounded surface. Its contents go into `column`."""

    def __init__(self) -> None:
        super().__init__()
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(14, 10, 14, 10)
        self.column.setSpacing(2)

    def paintEvent(self, event: QPaintEvent) -> None:
        tones = tones_of(self.palette())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(tones.line)
            painter.setBrush(tones.surface)
            outline = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            painter.drawRoundedRect(outline, RADIUS, RADIUS)


class Scroller(QScrollArea):
    """Scrolls its contents up and down. It stays wide enough that they never scroll sideways."""

    def __init__(self, contents: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self._contents = contents
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it follows the focus of what it holds
        self.setWidget(contents)
        contents.setAutoFillBackground(False)

    def minimumSizeHint(self) -> QSize:
        bar = self.verticalScrollBar().sizeHint().width()
        width = self._contents.minimumSizeHint().width() + bar
        return QSize(width, super().minimumSizeHint().height())


def caption_of(control: QWidget, text: str) -> QLabel:
    caption = QLabel()
    caption.setBuddy(control)
    caption.setText(text)  # last, or a screen reader keeps the & as part of its name
    return caption


class UnderlinedTabs(QTabBar):
    """Tabs without frames, which would box in cards that are boxes already."""

    leafed = Signal()  # by Ctrl+Tab, which also takes the focus, so that a screen reader names it

    def __init__(self) -> None:
        super().__init__()
        QShortcut(QKeySequence.StandardKey.NextChild, self, lambda: self._leaf(+1))
        # Qt spells PreviousChild with Backtab, which does not match on X11.
        QShortcut(QKeySequence("Ctrl+Shift+Tab"), self, lambda: self._leaf(-1))

    def _leaf(self, step: int) -> None:
        self.setCurrentIndex((self.currentIndex() + step) % self.count())
        self.setFocus()
        self.leafed.emit()

    def set_caption(self, index: int, caption: str) -> None:
        """Give a tab a quieter second line."""
        self.setTabData(index, caption)
        self.setAccessibleTabName(index, f"{self.tabText(index).replace('&', '')}. {caption}")
        self.setTabText(index, self.tabText(index))  # which has the tabs measured again

    def showEvent(self, event: QShowEvent) -> None:
        """Orca takes the choice of the first tab for the player's, and breaks off to name it.

        It hears of that only now, and passes over events from an object that is gone.
        """
        super().showEvent(event)
        if QAccessible.isActive() and not event.spontaneous():
            interface = QAccessible.queryAccessibleInterface(self)
            QAccessible.deleteAccessibleInterface(QAccessible.uniqueId(interface))

    def tabSizeHint(self, index: int) -> QSize:
        size = QFontMetrics(bold(self.font())).size(
            Qt.TextFlag.TextShowMnemonic, self.tabText(index)
        )
        if caption := self.tabData(index):
            below = self.fontMetrics().size(0, caption)
            size = QSize(max(size.width(), below.width()), size.height() + below.height())
        return size + QSize(28, 14)

    def paintEvent(self, event: QPaintEvent) -> None:
        tones = tones_of(self.palette())
        style = self.style()
        underlines = style.styleHint(style.StyleHint.SH_UnderlineShortcut, None, self)
        mnemonic = Qt.TextFlag.TextShowMnemonic if underlines else Qt.TextFlag.TextHideMnemonic
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in range(self.count()):
                is_current = index == self.currentIndex()
                painter.setFont(bold(self.font()) if is_current else self.font())
                painter.setPen(tones.text if is_current else tones.muted)
                place = self.tabRect(index).adjusted(0, 0, 0, -3)
                caption = self.tabData(index) or ""
                line = self.fontMetrics().height() * bool(caption)
                centred = Qt.AlignmentFlag.AlignCenter
                painter.drawText(
                    place.adjusted(0, 0, 0, -line), centred | mnemonic, self.tabText(index)
                )
                painter.setFont(self.font())
                painter.setPen(tones.muted)
                painter.drawText(place.adjusted(0, line, 0, 0), centred, caption)
            tab = QRectF(self.tabRect(self.currentIndex())).adjusted(1, 1, -1, -2)
            if self.hasFocus():
                painter.setPen(QPen(tones.win, 2))
                painter.drawRoundedRect(tab, 6, 6)
            painter.setPen(QPen(tones.win, 3, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(
                tab.adjusted(14, 0, 0, 0).bottomLeft(), tab.adjusted(0, 0, -14, 0).bottomRight()
            )


def heading(text: str = "", scale: float = 1, *, wrap: bool = False) -> QLabel:
    label = QLabel(text, wordWrap=wrap)
    label.setFont(bold(QApplication.font(), scale))
    return label


def on_one_baseline(large: QLabel, small: QLabel) -> QHBoxLayout:
    """Put a large and a small text in a row, on one baseline, which no layout does by itself."""
    small.setContentsMargins(0, 0, 0, large.fontMetrics().descent() - small.fontMetrics().descent())
    row = QHBoxLayout()
    row.setSpacing(7)
    row.addWidget(large, 0, Qt.AlignmentFlag.AlignBottom)
    row.addWidget(small, 1, Qt.AlignmentFlag.AlignBottom)
    return row


def button(text: str, action: Callable[[], object]) -> QPushButton:
    result = QPushButton(text)
    result.clicked.connect(action)
    return result


def size_to_font(dialog: QWidget, width: int, height: int) -> None:
    """Give the dialog this size at the usual font, more at a larger, and never past the screen."""
    digit = dialog.fontMetrics().size(0, "0")
    across = max(1, digit.width() / _USUAL_DIGIT.width())
    down = max(1, digit.height() / _USUAL_DIGIT.height())
    room = dialog.screen().availableSize() * 0.9
    size = QSize(round(across * width), round(down * height))
    dialog.resize(size.boundedTo(room))
    dialog.setMinimumSize((size * _LEAST_SHARE).boundedTo(room))


def order_tab_stops(window: QWidget) -> list[QWidget]:
    """Make Tab follow the order of the layouts, not the order in which widgets were built."""
    stops = [
        widget
        for widget in window.findChildren(QWidget)
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.window() is window
    ]
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)
    return stops
