"""Streaks over time, beside the spread of the winning times."""

import sqlite3
from collections.abc import Sequence

from pyramide_qt._store.game_filter import GameFilter
from pyramide_qt._store.statistics import winning_seconds
from pyramide_qt._store.streaks import Streak
from pyramide_qt._store.trends import stretches, time_bins
from pyramide_qt._ui.records.page import Page
from pyramide_qt._ui.records.plots import StreakPlot, WinningTimePlot
from pyramide_qt._ui.widgets import Caption, Surface, heading
from pyramide_qt._words.language import translate


class TrendsPage(Page):
    def __init__(self) -> None:
        super().__init__()
        left, right = Surface(), Surface()
        self._streaks, self._times = StreakPlot(left), WinningTimePlot(right)
        self._streak_note = Caption(wrap=True)
        time_note = Caption(translate("Statistics", "Number of wins, by time on the clock"))
        cards = (left, self._streak_note, self._streaks), (right, time_note, self._times)
        for column, (card, note, plot) in enumerate(cards):
            card.column.addWidget(heading(plot.accessibleName()))
            card.column.addWidget(note)
            card.column.addWidget(plot, 1)
            self.grid.addWidget(card, 0, column)
        self.grid.setColumnStretch(0, 3)
        self.grid.setColumnStretch(1, 2)

    def load(self, db: sqlite3.Connection, chosen: GameFilter, streaks: Sequence[Streak]) -> None:
        bars = stretches(streaks)
        self._streaks.show_stretches(bars)
        if 2 * len(bars) >= len(streaks):
            note = translate("Statistics", "Wins in a row above the line, losses below")
        else:
            note = translate("Statistics", "The longest of each stretch: wins above, losses below")
        self._streak_note.setText(note)
        self._times.show_bins(time_bins(winning_seconds(db, chosen)))
