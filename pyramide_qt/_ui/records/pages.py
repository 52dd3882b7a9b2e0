"""The pages of Statistics. Each is built afresh from the chosen games, of which there is one
at least. Figures that stand together come from the same games."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from pyramide_qt._engine.rules import Rules
from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._store import trends
from pyramide_qt._store.figures import (
    TOP_PLACES,
    Best,
    Figures,
    Measure,
    Ranking,
    TopValue,
    rankings,
)
from pyramide_qt._store.history import GameFilter
from pyramide_qt._ui.art.theme import bold
from pyramide_qt._ui.parts.widgets import GAP, Caption, Surface, heading
from pyramide_qt._ui.records.calendar import Calendar
from pyramide_qt._ui.records.history_table import LEFT, RIGHT
from pyramide_qt._ui.records.parts import Figure, Flow, stacked
from pyramide_qt._ui.records.plots import Plot, StreakPlot, WinningTimePlot, WinRatePlot
from pyramide_qt._words.formats import (
    NO_FIGURE,
    day_of,
    duration,
    hours_and_minutes,
    number,
    percent,
)
from pyramide_qt._words.language import translate
from pyramide_qt._words.names import rules_title, scoring_name

_WINS_FOR_A_TOP_TEN = 5  # with fewer, it would be nearly empty, and the overview has the records


class View(NamedTuple):
    """How the player plays now, which decides what the pages show of the chosen games."""

    scoring: Scoring
    rules: Rules

    def for_records(self, chosen: GameFilter) -> tuple[GameFilter, str]:
        """Narrow a choice to one rule set, since records belong to one, and give its name."""
        rules = chosen.rules or self.rules
        return chosen._replace(rules=rules), rules_title(rules)


def pages(view: View, wins: int) -> dict[str, Callable[[Figures, GameFilter], QWidget]]:
    """Give each tab's title, and what builds its page."""
    shown: dict[str, Callable[[Figures, GameFilter], QWidget]] = {
        translate("Statistics", "&Overview"): partial(_overview, view),
        translate("Statistics", "&Graphs"): _graphs,
        translate("Statistics", "&Calendar"): Calendar,
    }
    if wins >= _WINS_FOR_A_TOP_TEN:
        shown[translate("Statistics", "&Top ten")] = partial(_top_tens, view)
    return shown


def _overview(view: View, figures: Figures, chosen: GameFilter) -> QWidget:
    totals = figures.totals(chosen, view.scoring)
    average = translate("Statistics", "Average score, {scoring}")
    games = FigureGroup(
        (translate("Statistics", "Win rate"), percent(totals.won / totals.played)),
        (translate("Statistics", "Games played"), number(totals.played)),
        (translate("Statistics", "Games won"), number(totals.won)),
        (translate("Statistics", "Time played"), hours_and_minutes(totals.seconds_played)),
        (
            average.format(scoring=scoring_name(view.scoring).lower()),
            number(round(totals.average_score)),
        ),
    )
    games.column.setSpacing(5)
    games.setMaximumWidth(21 * games.fontMetrics().height())
    points = trends.win_rates(figures.line(chosen))
    if points[-1].first == 1:
        note = translate("Statistics", "Each point covers all games until then")
    else:
        note = translate(
            "Statistics", "Each point looks back over %Ln game(s)", "", points[-1].played
        )
    explanation = Caption(note, wrap=True)
    explanation.setAlignment(RIGHT)
    plot = stacked(WinRatePlot(points), explanation, gap=0)
    top, bottom = Surface(), Surface()
    flow = Flow([games, plot], least=13, shares=(2, 5))
    flow.grid.setSpacing(2 * GAP)
    top.column.addWidget(flow)
    one_rule_set, rules = view.for_records(chosen)
    bests = figures.bests(one_rule_set, view.scoring)
    title = heading(translate("Statistics", "Records without help: {rules}").format(rules=rules))
    title.setWordWrap(True)
    bottom.column.addWidget(title)
    bottom.column.addSpacing(4)
    bottom.column.addWidget(Flow([_record(*each) for each in bests.items()]))
    return stacked(top, bottom)


def _record(ranking: Ranking, best: Best) -> QWidget:
    if ranking.counts_time:
        games = translate("Statistics", "%Ln win(s) without help or restart", "", best.wins)
    else:
        games = translate("Statistics", "%Ln win(s) without help", "", best.wins)
    return FigureGroup((_ranking_name(ranking), _ranked_value(ranking, best.value)), games=games)


def _graphs(figures: Figures, chosen: GameFilter) -> QWidget:
    runs, seconds = figures.runs(chosen), figures.winning_seconds(chosen)
    bars = trends.stretches(runs)
    if len(bars) == len(runs):
        note = translate("Statistics", "Wins in a row above the line, losses below")
    else:
        note = translate("Statistics", "The longest of each stretch: wins above, losses below")
    streaks = _plot_card(
        StreakPlot(bars),
        note,
        (translate("Statistics", "Longest winning streak"), number(max(bar.wins for bar in bars))),
        (translate("Statistics", "Longest losing streak"), number(max(bar.losses for bar in bars))),
    )
    average = duration(round(sum(seconds) / len(seconds))) if seconds else NO_FIGURE
    times = _plot_card(
        WinningTimePlot(trends.time_bins(seconds)),
        translate("Statistics", "Number of wins, by time on the clock"),
        (translate("Statistics", "Average time"), average),
    )
    return Flow([streaks, times], least=22)


def _top_tens(view: View, figures: Figures, chosen: GameFilter) -> QWidget:
    one_rule_set, rules = view.for_records(chosen)
    shown = rankings(view.scoring)
    return Flow([_top_ten(each, rules, figures.top_values(one_rule_set, each)) for each in shown])


def _ranking_name(ranking: Ranking) -> str:
    match ranking.measure:
        case Measure.TIME:
            return translate("Words", "Best time")
        case Measure.MOVES:
            return translate("Words", "Fewest moves")
        case Measure.SCORE:
            assert ranking.scoring
            name = scoring_name(ranking.scoring).lower()
            return translate("Words", "Top score, {scoring}").format(scoring=name)


def _ranked_value(ranking: Ranking, value: int | None) -> str:
    if value is None:
        return NO_FIGURE
    return duration(value) if ranking.measure is Measure.TIME else number(value)


def _plot_card(plot: Plot, note: str, *figures: tuple[str, str]) -> Surface:
    card = Surface()
    card.column.addWidget(heading(plot.accessibleName()))
    card.column.addWidget(Caption(note, wrap=True))
    card.column.addWidget(plot, 1)
    for name, value in figures:
        card.column.addLayout(Figure(name, value).beside_its_name())
    return card


class FigureGroup(QWidget):
    """One large figure over a few small ones, each a name and a value, all of the same `games`."""

    def __init__(self, main: tuple[str, str], *others: tuple[str, str], games: str = "") -> None:
        super().__init__(toolTip=games)
        large = Figure(*main)
        large.setFont(bold(self.font(), 3 if others else 2))
        large.setAccessibleDescription(games)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(0)
        self.column.addWidget(heading(main[0]) if others else Caption(main[0]))
        self.column.addWidget(large, 0, LEFT)
        for name, value in others:
            self.column.addLayout(Figure(name, value).beside_its_name())
        self.column.addStretch()


def _top_ten(ranking: Ranking, rules: str, places: Sequence[TopValue]) -> Surface:
    if ranking.counts_time:
        games = translate("Statistics", "Without help or restart")
    else:
        games = translate("Statistics", "Without help")
    lines = [(_ranked_value(ranking, place.value), _when(place)) for place in places]
    return top_ten(_ranking_name(ranking), f"{rules}  ·  {games}", lines)


def top_ten(title: str, note: str, lines: list[tuple[str, str]]) -> Surface:
    """List the first ten lines, each a value and when it was reached. Tab stops once, for all."""
    card, grid = Surface(), QGridLayout()
    grid.setVerticalSpacing(card.fontMetrics().height() * 2 // 3)
    grid.setHorizontalSpacing(GAP)
    grid.setColumnStretch(2, 1)
    told = [note]
    for row, (value, when) in enumerate(lines[:TOP_PLACES]):
        grid.addWidget(Caption(f"{row + 1}."), row, 0, RIGHT)
        grid.addWidget(heading(value, 1 if row else 1.5), row, 1)
        grid.addWidget(Caption(when), row, 2, RIGHT)
        told.append(f"{row + 1}: {value}, {when}")
    name = Figure(title, title)
    name.setFont(bold(name.font()))
    name.setAccessibleName(". ".join([title, *told]))
    card.column.addWidget(name)
    card.column.addWidget(Caption(note, wrap=True))
    card.column.addSpacing(6)
    card.column.addLayout(grid)
    if len(lines) < TOP_PLACES:
        more = translate("Statistics", "Your ten best results gather here.")
        card.column.addSpacing(GAP)
        card.column.addWidget(Caption(more, wrap=True))
    card.column.addStretch()
    return card


def _when(place: TopValue) -> str:
    if place.times > 1:
        return translate("Statistics", "%Ln time(s)", "", place.times)
    return day_of(place.first_at)
