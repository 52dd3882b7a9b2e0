"""The calendar, with its key and the buttons that leaf through it."""

import sqlite3
from collections.abc import Callable, Sequence
from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QToolButton

from pyramide_qt._store.game_filter import GameFilter
from pyramide_qt._store.statistics import Day, daily_deals_won, days_played
from pyramide_qt._store.streaks import Streak
from pyramide_qt._ui.records.day_marks import legend
from pyramide_qt._ui.records.months import MONTHS_SHOWN, Months, month_number
from pyramide_qt._ui.records.page import Page
from pyramide_qt._ui.widgets import Surface, heading
from pyramide_qt._words.language import translate


class CalendarPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self._played: dict[date, Day] = {}
        self._starred: set[date] = set()
        self._last_month = 0
        card = Surface()
        self._title = heading()
        self._earlier = _arrow(
            Qt.ArrowType.LeftArrow, translate("Statistics", "Earlier months"), self._leaf_back
        )
        self._later = _arrow(
            Qt.ArrowType.RightArrow, translate("Statistics", "Later months"), self._leaf_on
        )
        top = QHBoxLayout()
        top.addWidget(self._title, 1)
        top.addWidget(self._earlier)
        top.addWidget(self._later)
        card.column.addLayout(top)
        self._months = Months(card)
        card.column.addWidget(self._months, 1)
        card.column.addLayout(legend())
        self.grid.addWidget(card)

    def load(self, db: sqlite3.Connection, chosen: GameFilter, streaks: Sequence[Streak]) -> None:
        self._played, self._starred = days_played(db, chosen), daily_deals_won(db)
        self._title.setText(translate("Statistics", "%Ln day(s) played", "", len(self._played)))
        # A day that a wrong clock put in the future is no place to open the calendar.
        self._show(month_number(min(max(self._played), date.today())))

    def _leaf_back(self) -> None:
        self._show(self._last_month - MONTHS_SHOWN)

    def _leaf_on(self) -> None:
        self._show(self._last_month + MONTHS_SHOWN)

    def _show(self, last_month: int) -> None:
        self._last_month = last_month
        self._months.show_months(last_month, self._played, self._starred)
        marked = self._played.keys() | self._starred
        self._earlier.setEnabled(month_number(min(marked)) <= last_month - MONTHS_SHOWN)
        self._later.setEnabled(month_number(max(marked)) > last_month)


def _arrow(direction: Qt.ArrowType, name: str, action: Callable[[], None]) -> QToolButton:
    arrow = QToolButton()
    arrow.setArrowType(direction)
    arrow.setAccessibleName(name)
    arrow.setToolTip(name)
    arrow.setAutoRepeat(True)
    arrow.clicked.connect(action)
    return arrow
