"""The panel of a win in any mode: its score, its stars or its par, and the mode's remarks."""

import textwrap
from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QWidget

from pyramide_qt._control.session import Session
from pyramide_qt._engine.position import POINTS_PER_CARD, Removal
from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._modes.mode import Readout
from pyramide_qt._modes.stars import Stars
from pyramide_qt._store.deals import Facts
from pyramide_qt._store.record import GameRecord
from pyramide_qt._ui.commands.menus import Commands
from pyramide_qt._ui.parts.screens import label
from pyramide_qt._ui.play.panels import Panel, emblem_of
from pyramide_qt._words import formats, names
from pyramide_qt._words.language import translate
from pyramide_qt._words.modes import words_of
from pyramide_qt._words.stars import star_goals

_SIDE_BY_SIDE_CHARACTERS = 84  # on a narrower table, the stars go under the score
_GOAL_CHARACTERS = 34  # on one line beside a star


class WinPanel(Panel):
    """It is made anew whenever what it shows, or the room for it, changes."""

    def __init__(self, table: QWidget, commands: Commands, session: Session) -> None:
        record, mode, store = session.controller.record, session.controller.mode, session.store
        words, options = words_of(record), session.preferences.options
        super().__init__(table, words.headline(record, store), drop=0.8)
        facts = (None if record.game.task else session.fact_finder.facts) or Facts()
        summary = store.history.summary(record.uid)  # as History has it, unless it was reset
        self.stars = summary and mode.stars(summary)
        so_far = mode.stars_so_far(record.entry, store.history) if self.stars else Stars()

        effort = self.add_line(label(_effort(record, is_graded=mode.counts), name="muted"))
        figures = []
        if Readout.SCORE in mode.readouts:
            figures.append(_breakdown(record, options.scoring))
            score = translate("Play", "Score")
            self.told.append(f"{score}: {record.score(options.scoring).total}.")
        if self.stars and record.feat:
            most_moves = mode.most_moves(record.entry, facts.par)
            goals = star_goals(record.feat, most_moves, facts.best_points)
            figures.append(_star_grid(self.stars, goals))
            self.told.append(translate("Play", "%n of 3 star(s).", "", sum(self.stars)))
        self._add_figures(figures, table.width())
        self.expendable = [effort, *figures]  # the top bar has the score

        if not self.stars:
            self._compare_with_best(record, facts)
        elif record.help:
            self.add_note(translate("Play", "A try with help earns no stars."))
        if self.stars and so_far != self.stars:
            self.add_note(
                translate("Play", "%n of 3 star(s) from all your tries.", "", sum(so_far))
            )
        for text, emblem in words.remarks(record, store, options):
            if emblem:
                self.add_honour(emblem, text)
            else:
                self.add_note(text)

        # Nothing that the solver finds decides the buttons, or they would change under the player.
        again, share = commands.restart, commands.copy_result
        other = share if share.isVisible() else commands.challenges
        shortest = translate("Play", "Watch the shortest win"), commands.solution
        second = (other.iconText(), other) if self.stars else shortest
        self.add_ways_on(commands.onward, second, (again.iconText(), again))

    def _add_figures(self, figures: list[QWidget], width: int) -> None:
        is_narrow = width < _SIDE_BY_SIDE_CHARACTERS * self.fontMetrics().averageCharWidth()
        directions = QBoxLayout.Direction
        box = QBoxLayout(directions.TopToBottom if is_narrow else directions.LeftToRight)
        box.setSpacing(10 if is_narrow else 30)
        box.setContentsMargins(0, 4, 0, 6)
        for figure in figures:
            box.addWidget(figure, alignment=Qt.AlignmentFlag.AlignCenter)
        self.column.addLayout(box)

    def _compare_with_best(self, record: GameRecord, facts: Facts) -> None:
        game = record.game
        if facts.par is not None and game.cursor > facts.par:
            self.add_note(translate("Play", "It can be done in %n move(s).", "", facts.par))
        elif facts.par is not None:
            self.add_honour("star", translate("Play", "No win is shorter than this"))
        if facts.best_points is not None and game.position.points < facts.best_points:
            text = translate("Play", "You took {points} of {best} possible card points.")
            self.add_note(text.format(points=game.position.points, best=facts.best_points))


def _star_grid(stars: Stars, goals: Iterable[str]) -> QWidget:
    """Lay out each star beside what it is for."""
    part = QWidget()
    grid = QGridLayout(part)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(9)
    grid.setVerticalSpacing(part.fontMetrics().height() * 2 // 3)  # a goal may take two lines
    grid.setColumnStretch(1, 1)
    for row, (is_earned, goal) in enumerate(zip(stars, goals, strict=True)):
        name = label(
            textwrap.fill(goal, _GOAL_CHARACTERS), name="gold" if is_earned else "", bold=is_earned
        )
        state = translate("Play", "Earned") if is_earned else translate("Play", "Not earned")
        name.setAccessibleName(f"{goal}: {state}")
        side = round(1.6 * name.fontMetrics().height())
        grid.addWidget(emblem_of("star" if is_earned else "star-empty", side), row, 0)
        grid.addWidget(name, row, 1)
    return part


def _effort(record: GameRecord, *, is_graded: bool) -> str:
    moves = translate("Play", "%n move(s)", "", record.game.own_moves)
    what = names.result_name(record.grade) if is_graded else words_of(record).title(record)
    return "  ·  ".join([formats.duration(record.clock_ms // 1000), moves, what])


def _breakdown(record: GameRecord, scoring: Scoring) -> QWidget:
    score = record.score(scoring)
    removals = [move.cards for move in record.game.played if isinstance(move, Removal)]
    kings = sum(len(cards) == 1 for cards in removals)
    pairs = len(removals) - kings
    rows = [
        (translate("Play", "%n pair(s)", "", pairs), formats.number(2 * POINTS_PER_CARD * pairs)),
        (translate("Play", "%n king(s)", "", kings), formats.number(POINTS_PER_CARD * kings)),
    ]
    rows += ((names.extra_name(extra), _signed(points)) for extra, points in score.extras.items())
    part = QWidget()
    grid = QGridLayout(part)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(48)
    grid.setVerticalSpacing(2)
    right = Qt.AlignmentFlag.AlignRight
    for row, (name, value) in enumerate(rows):
        grid.addWidget(label(name, size=1.1), row, 0)
        grid.addWidget(label(value, name="part", size=1.1), row, 1, right)
    rule = QFrame()
    rule.setObjectName("rule")
    rule.setFixedHeight(1)
    grid.addWidget(rule, len(rows), 0, 1, 2)
    grid.addWidget(label(translate("Play", "Score"), size=1.4, bold=True), len(rows) + 1, 0)
    total = label(formats.number(score.total), name="total", size=1.4, bold=True)
    grid.addWidget(total, len(rows) + 1, 1, right)
    return part


def _signed(points: int) -> str:
    return ("+" if points > 0 else "−" if points else "") + formats.number(abs(points))
