"""The marathon's pages in Challenges and in the help, and the summary of a run."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from pyramide_qt._control.session import Session
from pyramide_qt._engine.position import POINTS_PER_CARD
from pyramide_qt._modes.marathon import (
    ROUND_BONUS,
    ROW_BONUSES,
    STAGES,
    MarathonRun,
    finished_runs,
    pyramids_of,
)
from pyramide_qt._store.record import GameRecord
from pyramide_qt._ui.challenges.page import ChallengePage
from pyramide_qt._ui.help.page import HelpPage, Passage, Tip
from pyramide_qt._ui.parts.screens import label
from pyramide_qt._ui.parts.widgets import Surface
from pyramide_qt._ui.play.panels import Panel
from pyramide_qt._ui.records.pages import top_ten
from pyramide_qt._ui.records.parts import Figure, MenuButton
from pyramide_qt._words.formats import day_of, number
from pyramide_qt._words.language import translate
from pyramide_qt._words.marathon import MarathonWords, lead, limits, result_text, stage_text

OpenReview = Callable[[GameRecord], object]


class MarathonPage(ChallengePage):
    """How a run is played, and beside that the best runs."""

    def __init__(
        self,
        session: Session,
        begun: MarathonRun | None,
        enter: Callable[[], None],
        review: OpenReview,
    ) -> None:
        super().__init__(session)
        runs, rules = finished_runs(session.store.history), help_page()
        card = _best_runs(runs)
        card.column.addWidget(self.play_button)
        go_on, new = translate("Daily", "C&ontinue"), translate("Marathon", "&Start a run")
        self.play_button.setText(go_on if begun else new)
        self.play_button.clicked.connect(lambda: self.play_requested.emit(enter))
        if begun:
            text = translate(
                "Marathon", "Under way: {result}, %n life(s) left.", "", begun.tries_left
            )
            self.footnote = text.format(result=result_text(begun))
            self.play_button.setAccessibleDescription(self.footnote)
        self.reviews = MenuButton(translate("Marathon", "&Review the last run"))
        card.column.addSpacing(4)
        card.column.addWidget(self.reviews)
        if runs:
            latest = max(runs, key=lambda run: run.finished_at or 0)
            add_reviews(
                self.reviews.menu(),
                session,
                latest,
                lambda game: self.play_requested.emit(partial(review, game)),
            )
        self.reviews.setVisible(not self.reviews.menu().isEmpty())
        self.lay_out(rules, [card])
        self.tab_stops = [*rules.findChildren(Passage), *card.findChildren(Figure)]
        self.tab_stops += [self.play_button, self.reviews]


def _best_runs(runs: list[MarathonRun]) -> Surface:
    text = translate("Marathon", "The most pyramids in one run: {number}")
    text = text.format(number=max(run.cleared for run in runs)) if runs else ""
    lines = []
    for run in runs:
        cleared = translate("Marathon", "%n pyramid(s)", "", run.cleared)
        lines.append((number(run.score), f"{cleared}  ·  {day_of(run.finished_at or 0)}"))
    return top_ten(translate("Marathon", "Your ten best runs"), text, lines)


def add_reviews(menu: QMenu, session: Session, run: MarathonRun, review: OpenReview) -> None:
    for game in pyramids_of(run, session.store.history):
        if game.moves and not game.won:
            step = partial(review, session.store.game(game.uid))
            menu.addAction(MarathonWords().title(game), step)


def summary(table: QWidget, run: MarathonRun, others: list[MarathonRun]) -> Panel:
    """Make the panel that ends a run, without its buttons. `others` has the best first."""
    panel = Panel(table, translate("Marathon", "The run is over"), drop=0.45)
    score = translate("Marathon", "{score} points").format(score=number(run.score))
    panel.told.append(panel.add_line(label(score, size=2.6, bold=True)).text())
    if run.cleared:
        panel.add_note(translate("Marathon", "You cleared %n pyramid(s).", "", run.cleared), "")
    if others and run.score <= others[0].score:
        place = 1 + sum(other.score >= run.score for other in others)
        text = translate(
            "Marathon", "It ranks number {place} among your runs. The record is {best}."
        )
        panel.add_note(text.format(place=place, best=number(others[0].score)))
    elif others or run.cleared:
        panel.add_honour("trophy", translate("Marathon", "A new record!"))
    return panel


def help_page() -> HelpPage:
    page = HelpPage(MarathonWords().name(), lead())
    points = translate(
        "Marathon",
        "A card gives {card} points, and the rows give {rows}, from the base to the peak. "
        "A win adds {round} for each unused round. Time plays no part.",
    ).format(card=POINTS_PER_CARD, rows=", ".join(map(str, ROW_BONUSES)), round=ROUND_BONUS)
    tries = translate(
        "Marathon",
        "A pyramid that is stuck or given up costs a life, but you keep its points. "
        "With fewer than three rounds, the whole stock is in sight.",
    )
    reviews = translate("Marathon", "After the run you can review the pyramids that you lost.")
    leaving = translate(
        "Marathon", "The run waits while you play other games or quit. It touches no streak."
    )
    stages = " ".join(
        translate("Marathon", "From pyramid {number}: {stage}.").format(
            number=first, stage=stage_text(rules.rounds, kind)
        )
        for first, (rules, kind) in STAGES.items()
    )
    for tip in (
        Tip(translate("Help", "Points"), points, "trophy"),
        Tip(translate("Marathon", "Harder and harder"), stages, "statistics"),
        Tip(translate("Marathon", "Three lives"), tries, "pyramid"),
        Tip(translate("Marathon", "On your own"), f"{limits()} {reviews}", "undo"),
        Tip(translate("Marathon", "Leave when you like"), leaving, "pause"),
    ):
        page.column.addWidget(tip)
    page.column.addStretch()
    return page
