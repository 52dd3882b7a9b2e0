"""The buttons, and the score, clock and streak, above the table."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from pyramide_qt._engine.scoring import Grade, Scoring
from pyramide_qt._modes.mode import Readout
from pyramide_qt._options import Options
from pyramide_qt._store.record import GameRecord
from pyramide_qt._ui.commands.command import Command, End
from pyramide_qt._ui.parts.screens import Bar, label, tool_button, ungrown_width
from pyramide_qt._words import formats, names
from pyramide_qt._words.language import translate

_MARGIN, _SPACING = 5, 1
_MOST_OF_MODE = 4  # figures
_WORDED = Qt.ToolButtonStyle.ToolButtonTextBesideIcon
_BARE = Qt.ToolButtonStyle.ToolButtonIconOnly


class FigureLabel(QWidget):
    """A figure under its caption."""

    def __init__(self, name: str = "") -> None:
        super().__init__()
        self.value = label(name=name, size=1.6, bold=True)
        self._caption = label(name="muted")
        self._ungrown = self.value.fontMetrics(), self._caption.fontMetrics()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for part in (self._caption, self.value):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(part)

    @property
    def needed_width(self) -> int:
        """The ungrown width for any usual value, so that nothing shifts as the digits change."""
        value, caption = self._ungrown
        widths = map(value.horizontalAdvance, ("00:00", self.value.text()))
        return max(*widths, caption.horizontalAdvance(self._caption.text())) + caption.height()

    def show_value(self, caption: str, value: str) -> None:
        self._caption.setText(caption)
        self.value.setText(value)
        self.value.setAccessibleName(f"{caption}: {value}")


class TopBar(Bar):
    """A button for each command that asks for one, around the clock, the score and the streak."""

    def __init__(self, commands: Sequence[Command], parent: QWidget) -> None:
        super().__init__(parent, Bar.TOP_LINES)
        self._shown: list[FigureLabel] = []
        self.time, self.score, self.streak = FigureLabel(), FigureLabel("gold"), FigureLabel()
        self.of_mode = [FigureLabel("" if index else "gold") for index in range(_MOST_OF_MODE)]
        self._places = {command: command.bar for command in commands if command.bar}
        self.buttons = {each: tool_button(each.icon_name, each) for each in self._places}
        left, right = ([c for c, bar in self._places.items() if bar.end is end] for end in End)
        self._ends = (left, sorted(right, key=lambda each: self._places[each].importance))
        self._figures = (self.time, self.score, self.streak, *self.of_mode)
        self._probe = self.buttons[left[0]]
        self._ungrown = self._probe.fontMetrics(), self._probe.iconSize().width()
        first, last = ([self.buttons[each] for each in end] for end in self._ends)
        for part in (*first, *self._figures, *last):
            part.setParent(self)  # in the order that Tab and a screen reader meet them
        for command in self.buttons:
            command.visibleChanged.connect(self.arrange)

    def show_record(self, record: GameRecord, scoring: Scoring) -> None:
        score = record.score(scoring).total
        self.score.show_value(translate("Play", "Score"), formats.number(score))
        self.time.show_value(translate("Play", "Time"), formats.duration(record.clock_ms // 1000))
        if self.time.isVisible() and self._width_of(self.time) > self.time.width():  # past the hour
            self.arrange()

    def show_streak(self, grade: Grade, wins: int) -> None:
        self.streak.show_value(names.streak_name(grade), formats.number(wins))
        self.streak.setToolTip(names.streak_meaning(grade))

    def choose_readouts(
        self, usual: Sequence[Readout], own: Sequence[tuple[str, str]], options: Options
    ) -> None:
        """Show the usual figures that the player has not hidden, and then the mode's own."""
        figures = {Readout.TIME: self.time, Readout.SCORE: self.score, Readout.STREAK: self.streak}
        wanted = {Readout.TIME: options.show_clock, Readout.SCORE: options.show_score}
        self._shown = [figures[each] for each in usual if wanted.get(each, True)]
        for figure, (caption, value) in zip(self.of_mode, own, strict=False):
            figure.show_value(caption, value)
            self._shown.append(figure)
        self.arrange()

    def arrange(self) -> None:
        """Place the parts by hand: a layout would not centre the figures in the window."""
        if not self.isVisible():
            return
        shown, worded = self._fitting()
        for command, button in self.buttons.items():
            button.setToolButtonStyle(_WORDED if command in worded else _BARE)
        widths = {each: self._width_of(each) for each in (*self.buttons.values(), *self._figures)}
        for part in widths:
            part.setVisible(part in shown)
        first, last = ([self.buttons[each] for each in end] for end in self._ends)
        rows = [[each for each in row if each in shown] for row in (first, self._figures, last)]
        left, middle, right = (sum(widths[each] + _SPACING for each in row) for row in rows)
        end = self.width() - _MARGIN - right
        centred = max(_MARGIN + left, min((self.width() - middle) // 2, end - middle))
        for row, x in zip(rows, (_MARGIN, centred, end), strict=True):
            for part in row:
                if isinstance(part, FigureLabel):
                    part.setGeometry(x, 0, widths[part], self.height() - self.height() // 10)
                else:
                    height = part.sizeHint().height()
                    part.setGeometry(x, (self.height() - height) // 2 - 1, widths[part], height)
                x += widths[part] + _SPACING

    def _width_of(self, part: QWidget) -> int:
        if isinstance(part, FigureLabel):
            return round(self.growth * part.needed_width)
        return part.sizeHint().width()

    def _fitting(self) -> tuple[list[QWidget], list[Command]]:
        """Choose the parts to show, and the buttons that have words.

        They come in one order, and are measured ungrown, so a wider window never shows less.
        """
        room, places = ungrown_width(self.window()) - 2 * _MARGIN, self._places
        metrics, icon_width = self._ungrown
        self._probe.setToolButtonStyle(_BARE)
        bare = self._probe.sizeHint().width() - self._probe.iconSize().width() + icon_width
        commands = sorted(filter(Command.isVisible, places), key=lambda c: -places[c].importance)
        figures: dict[QWidget, int] = {each: each.needed_width for each in self._shown}
        widths: dict[QWidget, int] = {self.buttons[c]: bare for c in commands if places[c].stays}
        widths |= figures
        widths |= {self.buttons[each]: bare for each in commands}
        totals = accumulate(width + _SPACING for width in widths.values())
        shown = [part for part, total in zip(widths, totals, strict=True) if total <= room]

        half = (room - sum(figures.values()) - metrics.height()) / 2  # words keep off the figures
        used = {end: sum(bare + _SPACING for c in commands if places[c].end is end) for end in End}
        for count, command in enumerate(commands):
            words = metrics.horizontalAdvance(f" {command.iconText()} ") + 4  # as Qt reckons it
            used[places[command].end] += words
            if max(used.values()) > half:
                return shown, commands[:count]
        return shown, commands
