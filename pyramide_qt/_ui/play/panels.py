"""What shows when play stops: a panel on the table, or a summary under it."""

from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QPointF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QVBoxLayout,
    QWidget,
)

from pyramide_qt._engine.cards import PACK
from pyramide_qt._engine.rules import Goal
from pyramide_qt._store.record import GameRecord
from pyramide_qt._ui.art import theme
from pyramide_qt._ui.art.icons import icon
from pyramide_qt._ui.commands.menus import Commands
from pyramide_qt._ui.parts.screens import Bar, Button, growth_of, label, magnify, press_on_enter
from pyramide_qt._ui.parts.speech import sentence
from pyramide_qt._words.goals import missed_text
from pyramide_qt._words.language import translate

_NEARLY = 4  # cards
_SIDES, _BUTTON_SIDES = 52, 34  # the margins on both sides together
_LINE_CHARACTERS = 76  # longer lines wrap


class Panel(QFrame):
    """Keeps itself across the middle of the table, at a share of the height that is to spare.

    `table` is the view's viewport: a screen reader sees no other child of the view.
    """

    def __init__(self, table: QWidget, headline: str, drop: float) -> None:
        super().__init__(table)
        self._table = table
        self._drop = drop
        self._character = self.fontMetrics().averageCharWidth()
        self._indents: dict[QLabel, int] = {}
        self.expendable: list[QWidget] = []  # left out, from the first, where the table is too low
        self.told = [headline]  # for a screen reader
        self.setAccessibleName(headline)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(22, 12, 22, 16)
        self.column.setSpacing(5)
        self.add_line(label(headline, name="gold", size=2.1, bold=True))
        table.installEventFilter(self)

    def add_line(self, line: QLabel) -> QLabel:
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.column.addWidget(self._fitted(line), alignment=Qt.AlignmentFlag.AlignCenter)
        return line

    def add_note(self, text: str, name: str = "muted") -> None:
        self.add_line(label(text, name=name))
        self.told.append(text)

    def add_honour(self, icon_name: str, text: str) -> None:
        words = label(text, name="gold", size=1.1, bold=True)
        side = words.fontMetrics().height() + 4
        row = QHBoxLayout()
        row.addStretch()
        row.addWidget(emblem_of(icon_name, side))
        row.addWidget(self._fitted(words, indent=side + 6))
        row.addStretch()
        self.column.addLayout(row)
        self.told.append(text)

    def _fitted(self, line: QLabel, indent: int = 0) -> QLabel:
        """Have a label take one line where there is room, and else wrap."""
        self._indents[line] = indent
        return line

    def add_buttons(self, *offers: tuple[str, QAction]) -> None:
        """Add buttons, with the suggested one first. They wrap where the table is narrow."""
        self.column.addSpacing(6)
        room = 0
        for index, (text, action) in enumerate(offers):
            button = Button(text, primary=index == 0)
            button.clicked.connect(action.trigger)
            width = button.fontMetrics().horizontalAdvance(text) + _BUTTON_SIDES
            if width > room:
                self.column.addLayout(row := QHBoxLayout())
                room = self._table.width() - _SIDES
            row.addWidget(button)
            room -= width

    def add_ways_on(self, onward: QAction, *others: tuple[str, QAction]) -> None:
        """Add the buttons after a finished game, where Enter means `onward`."""
        text = translate("Play", "{command} (Enter)").format(command=onward.iconText())
        self.add_buttons((text, onward), *others)
        self.told.append(text)  # the focus stays on the table, so no button is read out

    def keyPressEvent(self, event: QKeyEvent) -> None:
        press_on_enter(self, event)  # before the table under the panel takes the key

    @property
    def focused_button(self) -> str | None:
        focused = self.window().focusWidget()
        return next((each.text() for each in self.findChildren(Button) if each is focused), None)

    def reveal(self, focused_button: str | None) -> None:
        """Show the panel, and give the focus back to the button that had it on the last one."""
        for first, second in pairwise([self._table, *self.findChildren(Button)]):
            self.setTabOrder(first, second)
        for button in self.findChildren(Button):
            if button.text() == focused_button:
                button.setFocus()
        self.setAccessibleDescription(" ".join(map(sentence, self.told)))
        self._size_words()
        self.show()
        for part in self.expendable:
            self.column.activate()
            part.setVisible(self.sizeHint().height() <= self._table.height())
        self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._place()
        return False

    def _size_words(self) -> None:
        """Set each label's width, since a wrapping label left to itself is far too narrow."""
        magnify(self, growth := growth_of(self.window()))
        widest = round(growth * _LINE_CHARACTERS * self._character)
        room = min(widest, self._table.width() - _SIDES)
        for line, indent in self._indents.items():
            needed = line.fontMetrics().horizontalAdvance(line.text()) + 4
            line.setWordWrap(True)
            line.setFixedWidth(min(needed, room - indent))
            line.setFixedHeight(line.heightForWidth(line.width()))

    def _place(self) -> None:
        self.column.activate()
        self.resize(self.sizeHint())
        spare = self._table.size() - self.size()
        self.move(QPointF(spare.width() / 2, max(0, spare.height() * self._drop)).toPoint())


def emblem_of(name: str, side: int) -> QLabel:
    picture = label()
    picture.setPixmap(icon(name, QColor(theme.GOLD)).pixmap(side, side))
    return picture


class PausePanel(Panel):
    def __init__(self, table: QWidget, commands: Commands) -> None:
        super().__init__(table, translate("Play", "Paused"), drop=0.45)
        self.add_line(label(translate("Play", "The clock is stopped.")))
        self.add_buttons((translate("Play", "Continue"), commands.pause))
        self.column.setContentsMargins(64, 22, 64, 26)


class EndBar(Bar):
    """The summary of a game that can't go on. It lies under the table, and so hides no card."""

    def __init__(self, record: GameRecord, commands: Commands, parent: QWidget) -> None:
        super().__init__(parent)
        position, first = record.game.position, record.game.positions[record.game.start]
        if position.rules.goal is Goal.ALL:
            given = len(first.removed)
            goal, cleared = len(PACK) - given, len(position.removed) - given
            text = translate("Play", "You removed {cleared} of the {goal} cards.")
        else:
            goal, cleared = first.cards_left, first.cards_left - position.cards_left
            text = translate("Play", "You cleared {cleared} of the pyramid’s {goal} cards.")
        text = text.format(cleared=cleared, goal=goal)
        if position.is_won:
            headline = translate("Journey", "Cleared, but the goal was missed")
            text = missed_text(record.game)
        elif record.finished:
            headline = translate("Play", "You gave up this game")
        else:
            headline = translate("Play", "No more pairs can be made")
            if goal - cleared <= _NEARLY:
                text = translate("Play", "So close!") + " " + text
        costs = ""
        if not (record.finished or record.help):
            costs = translate("Play", "You can still undo. “What went wrong?” counts as help.")
        self.setAccessibleName(headline)
        self.setAccessibleDescription(f"{headline}. {text} {costs}".strip())

        words = QVBoxLayout()
        words.setSpacing(3)
        words.addWidget(label(headline, name="gold", size=1.45, bold=True))
        words.addWidget(label(text, size=1.05))
        if costs:
            words.addWidget(label(costs, name="muted", wrap=True))
        self._buttons = QGridLayout()
        self.buttons: list[Button] = []
        ways_on = (commands.restart, commands.review, commands.onward)
        for command in filter(QAction.isEnabled, ways_on):
            is_review = command is commands.review
            name = translate("Play", "What went wrong?") if is_review else command.iconText()
            self.buttons.append(Button(name, primary=is_review))
            self.buttons[-1].clicked.connect(command.trigger)
        self._row = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._row.setContentsMargins(16, 8, 14, 2)
        self._row.addLayout(words, 1)
        self._row.addLayout(self._buttons)
        self._words_width = words.sizeHint().width()
        self._arrange(parent.width())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(self.width())

    def _arrange(self, width: int) -> None:
        """Put the buttons beside the words or under them, in one row or in two."""
        room = width - 60
        in_a_row = sum(button.sizeHint().width() + 6 for button in self.buttons)
        is_beside = room - self._words_width >= in_a_row
        columns = len(self.buttons) if room >= in_a_row else 2
        directions = QBoxLayout.Direction
        self._row.setDirection(directions.LeftToRight if is_beside else directions.TopToBottom)
        for index, button in enumerate(self.buttons):
            self._buttons.removeWidget(button)
            self._buttons.addWidget(button, *divmod(index, columns))
