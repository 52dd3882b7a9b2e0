"""The buttons, and the score, clock and streak, above the table."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from pyramide_qt._engine.scoring import Grade
from pyramide_qt._store.record import GameRecord
from pyramide_qt._ui.commands import Command, End
from pyramide_qt._ui.widgets import Bar, label, tool_button
from pyramide_qt._words import formats
from pyramide_qt._words.language import translate


class Readout(QWidget):
    """A figure under its caption."""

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
    """A button for each command that asks for one, around the score, the clock and the streak."""

    def __init__(self, commands: Sequence[Command], parent: QWidget) -> None:
        super().__init__(parent, Bar.TOP_LINES)
        self.score = Readout("0000", "gold")
        self.time = Readout("00:00")
        self.streak = Readout("000")
        self._places = {command: command.bar for command in commands if command.bar}
        self.buttons = {each: tool_button(bar.icon, each) for each, bar in self._places.items()}

        self._row = row = QHBoxLayout(self)
        row.setContentsMargins(8, 0, 8, 3)
        row.setSpacing(2)
        for command in self._at(End.LEFT):
            row.addWidget(self.buttons[command])
        row.addStretch()
        for readout in (self.score, self.time, self.streak):
            row.addWidget(readout)
        row.addStretch()
        for command in reversed(self._at(End.RIGHT)):
            row.addWidget(self.buttons[command])
        for command in self.buttons:
            command.visibleChanged.connect(self._fit_buttons)

    def show_record(self, record: GameRecord) -> None:
        self.score.show_value(translate("Play", "Score"), formats.number(record.score.total))
        self.time.show_value(translate("Play", "Time"), formats.duration(record.clock_ms // 1000))

    def show_streak(self, grade: Grade, wins: int) -> None:
        self.streak.show_value(_streak_caption(grade), formats.number(wins))
        self._fit_buttons()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_buttons()

    def _at(self, end: End) -> list[Command]:
        return [command for command, bar in self._places.items() if bar.end is end]

    def _fit_buttons(self) -> None:
        for readout in (self.score, self.time, self.streak):
            readout.updateGeometry()  # its caption may just have changed
        for command, button in self.buttons.items():
            button.setVisible(command.isVisible())
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for command in sorted(self.buttons, key=lambda each: self._places[each].importance):
            self._row.invalidate()
            if self._row.sizeHint().width() <= self.width():
                break
            self.buttons[command].setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)


def _streak_caption(grade: Grade) -> str:
    match grade:
        case Grade.ANY:
            return translate("Play", "Streak")
        case Grade.UNAIDED:
            return translate("Play", "Unaided streak")
        case Grade.CLEAN:
            return translate("Play", "Clean streak")
