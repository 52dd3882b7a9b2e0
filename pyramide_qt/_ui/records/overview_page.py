"""The figures, and the win rate over time."""

import sqlite3
from collections.abc import Sequence

from PySide6.QtWidgets import QHBoxLayout, QLabel

from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._store.game_filter import GameFilter
from pyramide_qt._store.statistics import scores, totals
from pyramide_qt._store.streaks import Streak, length_of, longest, outcomes
from pyramide_qt._store.trends import win_rates
from pyramide_qt._ui.records.formats import figure, hours_and_minutes
from pyramide_qt._ui.records.page import Page, top_score_title
from pyramide_qt._ui.records.plots import WinRatePlot
from pyramide_qt._ui.widgets import GAP, Caption, Surface, heading, on_one_baseline
from pyramide_qt._words.language import translate
from pyramide_qt._words.names import duration, number, percent


class OverviewPage(Page):
    def __init__(self) -> None:
        super().__init__()
        # Said beside each record, since a win with help may well have done better.
        without_help = translate("Statistics", "without help")
        self._games = FigureCard(
            translate("Statistics", "Win rate"),
            "",
            translate("Statistics", "Games played"),
            translate("Statistics", "Games won"),
            translate("Statistics", "Longest losing streak"),
        )
        self._times = FigureCard(
            translate("Statistics", "Best time"),
            without_help,
            translate("Statistics", "Average, wins only"),
            translate("Statistics", "Fewest moves"),
            translate("Statistics", "Time played"),
        )
        self._scores = {
            scoring: FigureCard(
                top_score_title(scoring),
                without_help,
                translate("Statistics", "Average, wins only"),
                translate("Statistics", "Average, all games"),
                translate("Statistics", "Games played"),
            )
            for scoring in Scoring
        }
        figures = QHBoxLayout()
        figures.setSpacing(GAP)
        for figure_card in (self._games, self._times, *self._scores.values()):
            figures.addWidget(figure_card, 1)
        card = Surface()
        self._plot, self._window = WinRatePlot(card), Caption()
        title = QHBoxLayout()
        title.addWidget(heading(self._plot.accessibleName()), 1)
        title.addWidget(self._window)
        card.column.addLayout(title)
        card.column.addWidget(self._plot)
        self.grid.addLayout(figures, 0, 0)
        self.grid.addWidget(card, 1, 0)
        self.grid.setRowStretch(1, 1)

    def load(self, db: sqlite3.Connection, chosen: GameFilter, streaks: Sequence[Streak]) -> None:
        total = totals(db, chosen)
        self._games.show_values(
            percent(total.won / total.played),
            number(total.played),
            number(total.won),
            number(length_of(longest(streaks, won=False))),
        )
        self._times.show_values(
            figure(total.best_seconds, duration),
            figure(total.average_winning_seconds, duration),
            figure(total.fewest_moves),
            hours_and_minutes(total.seconds_played),
        )
        for scoring, card in self._scores.items():
            score = scores(db, chosen, scoring)
            values = score.top, score.average_of_wins, score.average, score.played
            card.show_values(*map(figure, values))
            card.setVisible(score.played > 0)
        points = win_rates(outcomes(db, chosen.counted).fetchall())
        self._plot.show_points(points)
        if points[-1].first == 1:
            window = translate("Statistics", "Each point covers all games until then")
        else:
            games = points[-1].played
            window = translate("Statistics", "Each point looks back over %Ln game(s)", "", games)
        self._window.setText(window)


class FigureCard(Surface):
    """One large figure over a few small ones."""

    def __init__(self, title: str, remark: str, *names: str) -> None:
        super().__init__()
        self._names = (title, *names)
        self._values = [heading(scale=2), *(QLabel() for _ in names)]
        self.column.addWidget(Caption(title))
        self._remark, self._remark_label = remark, Caption(remark)
        self.column.addLayout(on_one_baseline(self._values[0], self._remark_label))
        for name, value in zip(names, self._values[1:], strict=True):
            row = QHBoxLayout()
            row.setSpacing(6)
            row.addWidget(Caption(name), 1)
            row.addWidget(value)
            self.column.addLayout(row)

    def show_values(self, *values: str) -> None:
        no_record = translate("Statistics", "no win without help yet")
        self._remark_label.setText(no_record if values[0] == figure(None) else self._remark)
        for name, label, value in zip(self._names, self._values, values, strict=True):
            label.setText(value)
            label.setAccessibleName(f"{name}: {value}")
