"""What is shown around the puzzles: the panel of a solved one, their page, and their help."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from pyramide_qt._control.session import Session
from pyramide_qt._modes.puzzle import PUZZLE, Label, Standing, is_spotless
from pyramide_qt._solver.jobs import Idea
from pyramide_qt._store.record import GameRecord
from pyramide_qt._ui.challenges.page import ChallengePage
from pyramide_qt._ui.help.page import HelpPage, Tip
from pyramide_qt._ui.parts.widgets import Caption, Surface, heading
from pyramide_qt._ui.play.panels import Panel
from pyramide_qt._ui.records.learning import level_card, share_row
from pyramide_qt._ui.records.parts import Figure
from pyramide_qt._ui.records.plots import LinePlot
from pyramide_qt._words.formats import NO_FIGURE, number
from pyramide_qt._words.language import translate
from pyramide_qt._words.puzzles import idea_words, level_meaning, level_text


def solved_panel(table: QWidget, record: GameRecord, standing: Standing) -> Panel:
    label = Label.of(record)
    is_first = standing.firsts.get(label.source) == record.uid
    headline = translate("Puzzles", "Solved!")
    if is_first and is_spotless(record):
        headline = translate("Puzzles", "Solved at the first attempt!")
    panel = Panel(table, headline, drop=0.8)
    name, lesson = idea_words(label.idea)
    panel.add_note(
        translate("Puzzles", "The idea: {name}.").format(name=name).replace("?.", "?"), "gold"
    )
    panel.add_note(lesson, "")
    if is_first and label.level:
        *_, before, now = map(level_text, [1.0, 1.0, *(level for _, level in standing.course)])
        text = translate("Puzzles", "Your level goes from {before} to {now}.")
        if not is_spotless(record):
            text = translate("Puzzles", "The first attempt took your level from {before} to {now}.")
        same = translate("Puzzles", "Your level stays at {now}.")
        panel.add_note((same if before == now else text).format(before=before, now=now))
    else:
        panel.add_note(
            translate("Puzzles", "Only the first attempt at a new puzzle moves your level.")
        )
    return panel


class PuzzlePage(ChallengePage):
    """The level over time, and beside it the run and the ideas, the weakest first."""

    def __init__(self, session: Session, standing: Standing, enter: Callable[[], None]) -> None:
        super().__init__(session)
        card, tried, solved = Surface(), standing.tried, standing.solved
        for name, value in (
            (translate("Puzzles", "Solved in a row"), standing.run),
            (translate("Puzzles", "Longest run"), standing.best_run),
        ):
            card.column.addLayout(Figure(name, number(value)).beside_its_name())
        card.column.addSpacing(14)
        card.column.addWidget(heading(translate("Puzzles", "Your results by idea")))
        card.column.addWidget(Caption(translate("Puzzles", "Solved at the first attempt")))
        for idea in sorted(Idea, key=lambda it: solved[it] / tried[it] if tried[it] else 2):
            name, lesson = idea_words(idea)
            count = translate("Puzzles", "{solved} of {tried}") if tried[idea] else NO_FIGURE
            count = count.format(solved=number(solved[idea]), tried=number(tried[idea]))
            share_row(card, name, count, lesson, solved[idea] / max(1, tried[idea]), "win")
        card.column.addStretch()
        card.column.addWidget(self.play_button)
        self.play_button.setText(translate("Puzzles", "&Solve a puzzle"))
        if session.controller.unfinished(PUZZLE.name):
            self.play_button.setText(translate("Daily", "C&ontinue"))
        self.play_button.clicked.connect(lambda: self.play_requested.emit(enter))
        self.lay_out(level := level_card(standing), [card])
        self.footnote = _lead()
        self.tab_stops = [*level.findChildren(Figure), *level.findChildren(LinePlot)]
        self.tab_stops += [*card.findChildren(Figure), self.play_button]


def _lead() -> str:
    return translate("Puzzles", "Clear a pyramid in its last round. You can see every card.")


def puzzle_help() -> HelpPage:
    page = HelpPage(translate("Puzzles", "Puzzles"), _lead())
    wrong = translate(
        "Puzzles",
        "Some tempting pairs lose. A move that loses is stopped and explained, and you try again. "
        "H shows the next choice that matters.",
    )
    level = translate("Puzzles", "The puzzles follow it, so that you solve about two in three.")
    own = translate(
        "Puzzles",
        "Games that you lost come in among the puzzles, from before the losing move. "
        "A puzzle that you failed comes back later.",
    )
    for tip in (
        Tip(translate("Puzzles", "Think before you take a pair"), wrong, "hint"),
        Tip(translate("Puzzles", "Your level"), f"{level_meaning()} {level}", "statistics"),
        Tip(translate("Help", "Learn from your mistakes"), own, "review"),
    ):
        page.column.addWidget(tip)
    return page
