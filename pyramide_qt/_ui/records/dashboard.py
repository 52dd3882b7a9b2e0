"""The banner over the tabs. Only the tab in view runs its queries."""

import sqlite3

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

from pyramide_qt._store.game_filter import ALL_GAMES, GameFilter
from pyramide_qt._store.statistics import any_counted, latest_games
from pyramide_qt._store.store import Store
from pyramide_qt._store.streaks import Streak, streaks
from pyramide_qt._ui.records.banner import Banner
from pyramide_qt._ui.records.calendar_page import CalendarPage
from pyramide_qt._ui.records.overview_page import OverviewPage
from pyramide_qt._ui.records.result_strip import LATEST_GAMES
from pyramide_qt._ui.records.top_ten_page import TopTenPage
from pyramide_qt._ui.records.trends_page import TrendsPage
from pyramide_qt._ui.widgets import Caption, UnderlinedTabs
from pyramide_qt._words.language import translate


class Dashboard(QScrollArea):
    """It scrolls only where the window is small or the font is large."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._chosen = ALL_GAMES
        self._streaks: list[Streak] = []
        self._banner, self._tabs = Banner(), UnderlinedTabs()
        pages = {
            translate("Statistics", "&Overview"): OverviewPage(),
            translate("Statistics", "Streaks and t&imes"): TrendsPage(),
            translate("Statistics", "&Calendar"): CalendarPage(),
            translate("Statistics", "&Top ten"): TopTenPage(),
        }
        self._pages = list(pages.values())
        content = QWidget()
        column = QVBoxLayout(content)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(8)
        column.addWidget(self._banner)
        column.addWidget(self._tabs, 0, Qt.AlignmentFlag.AlignLeft)
        for title, page in pages.items():
            self._tabs.addTab(title)
            column.addWidget(page, 1)
        column.addWidget(Caption(_what_counts(), wrap=True))
        self._tabs.currentChanged.connect(self._turn_page)
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.verticalScrollBar().rangeChanged.connect(self._keep_off_scroll_bar)

    def show_games(self, chosen: GameFilter) -> bool:
        """Returns whether there are any to show."""
        self._chosen = chosen
        return self._store.read(self._load_all)

    def _keep_off_scroll_bar(self, lowest: int, highest: int) -> None:
        self.setViewportMargins(0, 0, 6 if highest > lowest else 0, 0)

    def _turn_page(self) -> None:
        self._store.read(self._load_page)

    def _load_all(self, db: sqlite3.Connection) -> bool:
        if not any_counted(db, self._chosen):
            return False
        self._streaks = streaks(db, self._chosen)
        self._banner.show_streaks(self._streaks, latest_games(db, self._chosen, LATEST_GAMES))
        self._load_page(db)
        return True

    def _load_page(self, db: sqlite3.Connection) -> None:
        current = self._pages[self._tabs.currentIndex()]
        if any_counted(db, self._chosen):  # a recovery from damage may have left none
            current.load(db, self._chosen, self._streaks)
        for page in self._pages:
            page.setVisible(page is current)


def _what_counts() -> str:
    return translate(
        "Statistics",
        "Giving up a started game, or seeing the solution, is a loss; quitting is not. "
        "Practice is in no figure. Records of time, moves and score come from wins without help, "
        "and a hint or a restart counts as help. "
        "Streaks ignore the help and scoring filters.",
    )
