"""The ten best wins without help: by time, by moves and by score."""

import sqlite3
from collections.abc import Sequence

from PySide6.QtWidgets import QHBoxLayout

from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._store.game_filter import GameFilter
from pyramide_qt._store.statistics import Ranking, any_counted, top_ten
from pyramide_qt._store.streaks import Streak
from pyramide_qt._ui.records.page import Page, top_score_title
from pyramide_qt._ui.records.ranking_card import RankingCard
from pyramide_qt._ui.widgets import GAP, Caption
from pyramide_qt._words.language import translate
from pyramide_qt._words.names import duration, number


class TopTenPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self._fastest = RankingCard(
            translate("Statistics", "Best time"), lambda game: duration(game.seconds)
        )
        self._shortest = RankingCard(
            translate("Statistics", "Fewest moves"), lambda game: number(game.moves)
        )
        self._highest = {
            scoring: RankingCard(top_score_title(scoring), lambda game: number(game.score))
            for scoring in Scoring
        }
        row = QHBoxLayout()
        row.setSpacing(GAP)
        for card in (self._fastest, self._shortest, *self._highest.values()):
            row.addWidget(card, 1)
        self._none_yet = Caption(
            translate(
                "Statistics", "Win a game without hints or other help to get on these lists."
            ),
            wrap=True,
        )
        self.grid.addWidget(self._none_yet, 0, 0)
        self.grid.addLayout(row, 1, 0)
        self.grid.setRowStretch(1, 1)

    def load(self, db: sqlite3.Connection, chosen: GameFilter, streaks: Sequence[Streak]) -> None:
        fastest = top_ten(db, chosen, Ranking.FASTEST)
        self._none_yet.setVisible(not fastest)
        self._fastest.show_games(fastest)
        self._shortest.show_games(top_ten(db, chosen, Ranking.FEWEST_MOVES))
        for scoring, card in self._highest.items():
            scored_so = chosen._replace(scoring=scoring)
            card.setVisible(chosen.scoring in (None, scoring) and any_counted(db, scored_so))
            card.show_games(top_ten(db, scored_so, Ranking.HIGHEST_SCORE))
