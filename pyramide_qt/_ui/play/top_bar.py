"""The buttons, and the score, clock and streak, above the table."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from pyramide_qt._store.record import GameRecord
from pyramide_qt._ui.actions import Actions
from pyramide_qt._ui.widgets import Bar, label, tool_button
from pyramide_qt._words import names
from pyramide_qt._words.language import translate


class Readout(QWidget):
    def __init__(self, widest: str, name: str = "") -> None:
        super().__init__()
        self.value = label(name=name, size=1.6, bold=True)
        self._caption = label(name="muted")
        # Wide enough for any usual value, so that nothing shifts as the digits change.
        self.value.setMinimumWidth(self.value.fontMetrics().horizontalAdvance(widest))
        self.value.setFixedHeight(round(self.value.fontMetrics().ascent() * 1.1))
        column = QVBoxLayout(self)
        column.setContentsMargins(7, 0, 7, 0)
        column.setSpacing(0)
        for part in (self._caption, self.value):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(part)

    def show_value(self, caption: str, value: str) -> None:
        self._caption.setText(caption)
        self.value.setText(value)
        self.value.setAccessibleName(f"{caption}: {value}")


class TopBar(Bar):
    def __init__(self, actions: Actions, parent: QWidget) -> None:
        super().__init__(parent)
        self.score = Readout("0000", "gold")
        self.time = Readout("00:00")
        self.streak = Readout("000")
        new_game = tool_button("new", actions.new_game)
        restart = tool_button("restart", actions.restart)
        undo = tool_button("undo", actions.undo)
        redo = tool_button("redo", actions.redo)
        hint = tool_button("hint", actions.hint)
        pause = tool_button("pause", actions.pause)
        statistics = tool_button("statistics", actions.statistics)
        options = tool_button("options", actions.options)
        # In a narrow window they give up their words in this order.
        self.buttons = (pause, redo, restart, statistics, hint, undo, options, new_game)

        self._row = row = QHBoxLayout(self)
        row.setContentsMargins(8, 0, 8, 3)
        row.setSpacing(2)
        for button in (new_game, restart, undo, redo, hint, pause):
            row.addWidget(button)
        row.addStretch()
        for readout in (self.score, self.time, self.streak):
            row.addWidget(readout)
        row.addStretch()
        row.addWidget(statistics)
        row.addWidget(options)

    def show_record(self, record: GameRecord) -> None:
        self.score.show_value(translate("Play", "Score"), names.number(record.score.total))
        self.time.show_value(translate("Play", "Time"), names.duration(record.clock_ms // 1000))

    def show_streak(self, wins: int) -> None:
        self.streak.show_value(translate("Play", "Streak"), names.number(wins))

    def fit_buttons(self) -> None:
        for readout in (self.score, self.time, self.streak):
            readout.updateGeometry()  # its caption may just have changed language
        for button in self.buttons:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for button in self.buttons:
            self._row.invalidate()
            if self._row.sizeHint().width() <= self.width():
                break
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_buttons()
