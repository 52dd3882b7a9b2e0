"""The Statistics dialog: the streaks, and under them the filters and their pages."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QFrame, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from pyramide_qt._control.session import Session
from pyramide_qt._store.figures import Figures, Played
from pyramide_qt._store.history import GameFilter
from pyramide_qt._ui.records.backups import BackupButtons
from pyramide_qt._ui.records.filters import EmptyState, FilterBar
from pyramide_qt._ui.records.headline import Headline
from pyramide_qt._ui.records.learning import LearningPage
from pyramide_qt._ui.records.pages import pages
from pyramide_qt._ui.speech import introduce
from pyramide_qt._ui.widgets import GAP, UnderlinedTabs, button, order_tab_stops, size_to_font
from pyramide_qt._words.language import translate
from pyramide_qt._words.names import streak_name, wins_in_a_row


class StatisticsDialog(QDialog):
    """Its contents scroll only where the window is small or the font is large."""

    history_changed = Signal()
    history_requested = Signal()
    exercises_requested = Signal()

    def __init__(self, session: Session, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._session = session
        self.setWindowTitle(translate("Statistics", "Statistics"))
        self._scroller = QScrollArea(widgetResizable=True)
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.verticalScrollBar().rangeChanged.connect(self._keep_off_scroll_bar)
        self._backups = BackupButtons(session.store)
        self._history_button = button(translate("Statistics", "Histor&y"), self._open_history)
        close = button(translate("Statistics", "Close"), self.reject)
        footer = QHBoxLayout()
        footer.addWidget(self._backups)
        footer.addStretch()
        footer.addWidget(self._history_button)
        footer.addWidget(close)
        column = QVBoxLayout(self)
        column.setSpacing(GAP)
        column.addWidget(self._scroller, 1)
        column.addLayout(footer)
        close.setDefault(True)
        self._backups.history_changed.connect(self._show_history)
        self._backups.history_changed.connect(self.history_changed)
        self._show_history()
        size_to_font(self, 980, 656)

    def _show_history(self) -> None:
        figures, preferences = self._session.store.figures, self._session.preferences
        played, has_games = figures.played(side_games=False), figures.any_listed()
        self._backups.set_has_games(has_games)
        self._history_button.setEnabled(has_games)
        if played.rules:
            grade = preferences.options.streak
            gist = f"{streak_name(grade)}: {wins_in_a_row(figures.current_streak(grade))}"
            all_pages = pages() | {translate("Statistics", "&Mistakes"): self._learning_page}
            headline = Headline(figures, preferences)
            content: QWidget = _Dashboard(headline, figures, played, all_pages)
        else:
            gist = translate("Statistics", "Your first streak starts here")
            text = translate(
                "Statistics",
                "Finish an ordinary game, and your streaks, records and charts begin to grow.\n"
                "The daily deal and the journey keep their results under Challenges.\n"
                "Played on another computer? Restore a backup to bring your games along.",
            )
            start = button(translate("Statistics", "Start playing"), self.accept)
            content = EmptyState(gist, text, start)
        introduce(self, gist)
        self._scroller.setWidget(content)
        order_tab_stops(self)[0].setFocus()

    def _learning_page(self, _: Figures, chosen: GameFilter) -> QWidget:
        return LearningPage(self._session, chosen, self._open_exercises)

    def _open_exercises(self) -> None:
        self.accept()
        self.exercises_requested.emit()

    def _open_history(self) -> None:
        self.accept()
        self.history_requested.emit()

    def _keep_off_scroll_bar(self, lowest: int, highest: int) -> None:
        self._scroller.setViewportMargins(0, 0, 6 if highest > lowest else 0, 0)


class _Dashboard(QWidget):
    """Only the page in view is built, and so only its queries run."""

    def __init__(
        self,
        headline: Headline,
        figures: Figures,
        played: Played,
        pages: Mapping[str, Callable[[Figures, GameFilter], QWidget]],
    ) -> None:
        super().__init__()
        self._figures, self._filters, self._tabs = figures, FilterBar(played), UnderlinedTabs()
        self._page = QWidget()
        self._builders = list(pages.values())
        for title in pages:
            self._tabs.addTab(title)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(8)
        self._column.addWidget(headline)
        self._column.addWidget(self._filters)
        self._column.addWidget(self._tabs, 0, Qt.AlignmentFlag.AlignLeft)
        self._column.addWidget(self._page, 1)
        self._filters.changed.connect(self._show_page)
        self._tabs.currentChanged.connect(self._show_page)
        self._show_page()

    def _show_page(self) -> None:
        old, chosen = self._page, self._filters.chosen
        if self._figures.any_counted(chosen):
            self._page = self._builders[self._tabs.currentIndex()](self._figures, chosen)
        else:
            self._page = self._filters.nothing_matches()
        if (focused := self.focusWidget()) and old.isAncestorOf(focused):
            self._tabs.setFocus()
        self._column.replaceWidget(old, self._page)
        old.hide()
        old.deleteLater()
        self._page.show()
        order_tab_stops(self.window())
