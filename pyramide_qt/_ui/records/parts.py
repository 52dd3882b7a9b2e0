"""What Statistics and History are put together from, so that they look alike at any width."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPalette,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QMenu,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from pyramide_qt._options import Felt
from pyramide_qt._ui.art.theme import FELTS, IVORY, Tones, blend, tones_of
from pyramide_qt._ui.parts.widgets import GAP, RADIUS, Caption, order_tab_stops, size_to_font
from pyramide_qt._words.formats import NO_FIGURE
from pyramide_qt._words.language import translate


class Canvas(QWidget):
    """A widget that draws itself in the dialog's tones, with a ring while it has the focus."""

    def paint(self, painter: QPainter, tones: Tones) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        tones = tones_of(self.palette())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(QPen(tones.win, 2))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)
            self.paint(painter, tones)


class Banner(Canvas):
    """A piece of the table's felt, the same in light and dark. Fill it, then call `cover`."""

    def cover(self, felt: Felt) -> None:
        self._edge = QColor(FELTS[felt].edge)
        palette = QPalette()
        palette.setColor(
            QPalette.ColorRole.Window, blend(self._edge, QColor(FELTS[felt].centre), 0.4)
        )
        palette.setColor(QPalette.ColorRole.WindowText, QColor(IVORY))
        for part in (self, *self.findChildren(QWidget)):  # under a style sheet, none inherits it
            part.setPalette(palette)

    def paint(self, painter: QPainter, tones: Tones) -> None:
        felt, outline = QLinearGradient(0, 0, self.width(), 0), QPainterPath()
        felt.setColorAt(0, self.palette().window().color())
        felt.setColorAt(1, self._edge)
        outline.addRoundedRect(self.rect(), RADIUS, RADIUS)
        painter.fillPath(outline, felt)


class Flow(QWidget):
    """Its parts stand side by side, and take more rows as it narrows.

    Each gets at least `least` lines' heights of width. On one row they divide it by `shares`.
    """

    def __init__(
        self, parts: Sequence[QWidget], least: float = 0, shares: Sequence[int] = ()
    ) -> None:
        super().__init__()
        self._parts, self._shares = parts, shares or [1] * len(parts)
        self._least = round(least * self.fontMetrics().height())
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.grid.setSpacing(GAP)
        self._across = 0
        self._arrange(len(parts))

    def minimumSizeHint(self) -> QSize:
        return QSize(self._widest(), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        gap = self.grid.spacing()
        fitting = max(1, (self.width() + gap) // (max(self._least, self._widest()) + gap))
        rows = ceil(len(self._parts) / fitting)
        self._arrange(ceil(len(self._parts) / rows))  # two and two, not three and one

    def _widest(self) -> int:
        return max(part.minimumSizeHint().width() for part in self._parts)

    def _arrange(self, across: int) -> None:
        if across == self._across:
            return
        self._across = across
        for n, part in enumerate(self._parts):
            row, column = divmod(n, across)
            span = across - column if part is self._parts[-1] else 1
            self.grid.removeWidget(part)
            self.grid.addWidget(part, row, column, 1, span)
            share = self._shares[n] if across == len(self._parts) else int(n < across)
            self.grid.setColumnStretch(n, share)


def stacked(tall: QWidget, low: QWidget, gap: int = GAP) -> QWidget:
    """One over the other. The first takes the spare height."""
    both = QWidget()
    column = QVBoxLayout(both)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(gap)
    column.addWidget(tall, 1)
    column.addWidget(low)
    return both


def replace(column: QVBoxLayout, old: QWidget, new: QWidget) -> None:
    """In the layout, and in the order of Tab."""
    column.replaceWidget(old, new)
    new.stackUnder(old)
    old.hide()
    old.deleteLater()
    new.show()
    order_tab_stops(new.window())


class Figure(QLabel):
    """A value that Tab stops at, so that a screen reader says it with its name."""

    def __init__(self, name: str, value: str) -> None:
        super().__init__(value)
        self._name = name
        said = translate("Statistics", "none yet") if value == NO_FIGURE else value
        self.setAccessibleName(f"{name}: {said}")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def beside_its_name(self) -> QHBoxLayout:
        row = QHBoxLayout()
        row.setSpacing(6)
        row.addWidget(Caption(self._name), 1)
        row.addWidget(self, 0, Qt.AlignmentFlag.AlignLeft)
        return row

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setPen(QPen(tones_of(self.palette()).win, 4))
                painter.drawLine(self.rect().bottomLeft(), self.rect().bottomRight())
        super().paintEvent(event)


class MenuButton(QPushButton):
    """A button for commands that are too rare to stand in view."""

    def __init__(self, text: str) -> None:
        super().__init__(text, autoDefault=False)
        self.setMenu(QMenu(self))
        self.setStyleSheet("::menu-indicator { subcontrol-position: right center; right: 6px; }")

    def sizeHint(self) -> QSize:
        """Add room for the arrow, which would else lie over the last letter of a wide text."""
        return super().sizeHint() + QSize(GAP, 0)


def set_first_size(dialog: QDialog, width: int, height: int) -> None:
    """The player may then make it as small as its layout goes."""
    size_to_font(dialog, width, height)
    dialog.setMinimumSize(0, 0)
    if (room := dialog.screen().availableSize().width()) < width:
        dialog.resize(room, dialog.height())  # a narrow screen has no margin to spare
