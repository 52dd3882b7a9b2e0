"""A step on its page: the picture, the numbered notes, and the exercise."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout

from pyramide_qt._options import Options
from pyramide_qt._ui.help.badge import Badge
from pyramide_qt._ui.help.lesson import Note, Step
from pyramide_qt._ui.help.page import Page, paragraph
from pyramide_qt._ui.help.picture import Picture
from pyramide_qt._ui.help.practice import Practice
from pyramide_qt._ui.widgets import GAP


class StepPage(Page):
    def __init__(self, step: Step, options: Options) -> None:
        super().__init__(step.title, step.lead)
        self.step = step
        picture = Picture(step, options)
        self.table = picture.table
        self.column.addWidget(picture, 1)
        self.column.addLayout(_notes(step.notes))
        if step.exercise:
            self.column.addWidget(Practice(step.exercise, picture))
        else:
            self.table.set_playable(False)
            self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)


def _notes(notes: tuple[Note, ...]) -> QLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 4, 0, 4)
    grid.setHorizontalSpacing(2 * GAP)
    columns = 3 if len(notes) == 3 else 2
    for index, note in enumerate(notes):
        row, column = divmod(index, columns)
        grid.addLayout(_note(index + 1, note), row, column)
        grid.setColumnStretch(column, 1)
    return grid


def _note(number: int, note: Note) -> QLayout:
    title = paragraph(note.title, strong=True)
    title.setAccessibleName(f"{number}. {note.title}")
    text = paragraph(note.text)
    text.setAlignment(Qt.AlignmentFlag.AlignTop)
    grid = QGridLayout()
    grid.setHorizontalSpacing(8)
    grid.setVerticalSpacing(0)
    grid.addWidget(Badge(number), 0, 0, 2, 1, Qt.AlignmentFlag.AlignTop)
    grid.addWidget(title, 0, 1)
    grid.addWidget(text, 1, 1)
    grid.setRowStretch(1, 1)
    return grid
