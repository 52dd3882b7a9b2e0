"""The bar over the cards that states a game's goal."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QWidget

from pyramide_qt._store.record import GameRecord
from pyramide_qt._ui.parts.screens import Bar, label
from pyramide_qt._ui.parts.speech import announce
from pyramide_qt._words.language import translate
from pyramide_qt._words.modes import words_of

_LINES_FOR_A_LESSON = 38  # in a lower window, the cards need the room
_SIDE_BY_SIDE_CHARACTERS = 84


class GoalBar(Bar):
    """The goal and how far it has come, over a note such as the stage's lesson."""

    def __init__(self, record: GameRecord, parent: QWidget) -> None:
        super().__init__(parent)
        words = words_of(record)
        note = words.goal_note(record)
        self.goal = label(words.goal(record), name="gold", size=1.2, bold=True)
        self.progress = label(words.progress(record), size=1.1, bold=True)
        self.note = label(note, name="muted")
        self.goal.setWordWrap(True)
        self.note.setWordWrap(True)
        self.setAccessibleName(translate("Journey", "Goal"))
        key = translate("Speech", "R reads out the cards.")
        self.setAccessibleDescription(" ".join(filter(None, [self.goal.text(), note, key])))
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(16, 4, 16, 7)
        self._grid.setHorizontalSpacing(18)
        self._grid.setVerticalSpacing(1)
        self._grid.setColumnStretch(0, 1)
        self._grid.addWidget(self.goal, 0, 0)
        self._grid.addWidget(self.note, 2, 0, 1, 2)
        self.arrange()

    @property
    def reading(self) -> str:
        return f"{self.goal.text()} {self.progress.text()}"

    def show_progress(self, record: GameRecord) -> None:
        """Show the progress, and say it if it is news. A miss and a win are told elsewhere."""
        game, words, before = record.game, words_of(record), self.progress.text()
        self.progress.setText(words.progress(record))
        is_news = game.has_demand if game.task else self.progress.text() != before
        is_settled = game.has_missed_task or game.is_won or words.setback(record)
        if is_news and game.can_undo and not is_settled:
            announce(self, self.progress.text())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def arrange(self) -> None:
        window, metrics = self.window(), self.fontMetrics()
        has_room = window.height() >= _LINES_FOR_A_LESSON * metrics.height()
        self.note.setVisible(has_room and bool(self.note.text()))
        is_wide = window.width() >= _SIDE_BY_SIDE_CHARACTERS * metrics.averageCharWidth()
        self._grid.removeWidget(self.progress)
        self._grid.addWidget(self.progress, *((0, 1) if is_wide else (1, 0)))
