"""What the dialog's tabs have in common."""

import sqlite3
from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._store.game_filter import GameFilter
from pyramide_qt._store.streaks import Streak
from pyramide_qt._ui.widgets import GAP
from pyramide_qt._words.language import translate


class Page(QWidget):
    """Its cards go into `grid`."""

    def __init__(self) -> None:
        super().__init__()
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.grid.setSpacing(GAP)

    def load(self, db: sqlite3.Connection, chosen: GameFilter, streaks: Sequence[Streak]) -> None:
        """Show the chosen games, of which there is at least one. `streaks` are theirs."""
        raise NotImplementedError


def top_score_title(scoring: Scoring) -> str:
    if scoring is Scoring.TIMED:
        return translate("Statistics", "Top score, timed")
    return translate("Statistics", "Top score, standard")
