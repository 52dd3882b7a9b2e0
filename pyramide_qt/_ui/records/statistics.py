"""The Statistics dialog: the streaks, and under them the pages with their filters."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QDialog, QHBoxLayout, QVBoxLayout, QWidget

from pyramide_qt._control.session import Session
from pyramide_qt._modes.puzzle import Standing, tries_in
from pyramide_qt._store.figures import Figures, Played
from pyramide_qt._store.history import GameFilter
from pyramide_qt._ui.parts.speech import introduce
from pyramide_qt._ui.parts.widgets import GAP, Scroller, UnderlinedTabs, button, order_tab_stops
from pyramide_qt._ui.records.backups import BackupMenu
from pyramide_qt._ui.records.filters import EmptyState, FilterBar
from pyramide_qt._ui.records.headline import Headline
from pyramide_qt._ui.records.learning import LearningPage, level_card
from pyramide_qt._ui.records.pages import View, pages
from pyramide_qt._ui.records.parts import Flow, replace, set_first_size
from pyramide_qt._words.language import translate
from pyramide_qt._words.streaks import in_a_row


class StatisticsDialog(QDialog):
    """Its contents scroll only where the window is small or the font is large."""

    history_changed = Signal()
    history_requested = Signal()
    puzzles_requested = Signal()

    def __init__(self, session: Session, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._session = session
        self.setWindowTitle(translate("Statistics", "Statistics"))
        self._scroller = QWidget()
        self._backups = BackupMenu(session.store)
        self._history_button = button(translate("Statistics", "Histor&y"), self._open_history)
        close = button(translate("Statistics", "Close"), self.reject)
        footer = QHBoxLayout()
        footer.addWidget(self._backups)
        footer.addStretch()
        footer.addWidget(self._history_button)
        footer.addWidget(close)
        self._column = QVBoxLayout(self)
        self._column.setSpacing(GAP)
        self._column.addWidget(self._scroller, 1)
        self._column.addLayout(footer)
        close.setDefault(True)
        self._backups.history_changed.connect(self._show_history)
        self._backups.history_changed.connect(self.history_changed)
        self._show_history()
        set_first_size(self, 920, 656)

    def _show_history(self) -> None:
        store = self._session.store
        played, has_games = store.figures.played(only_counted=True), store.history.any_listed()
        self._backups.set_has_games(has_games)
        self._history_button.setEnabled(has_games)
        if played.rules:
            grade = self._session.preferences.options.streak
            gist = in_a_row(grade, store.current_streak(grade))
            dashboard = _Dashboard(self._session, played)
            dashboard.puzzles_requested.connect(self._open_puzzles)
            content: QWidget = dashboard
        else:
            gist = translate("Statistics", "Your first streak starts here")
            text = translate(
                "Statistics",
                "Finish an ordinary game, and your streaks, records and charts begin to grow.\n"
                "Played on another computer? Restore a backup under Your data.",
            )
            start = button(translate("Statistics", "Start playing"), self.accept)
            content = EmptyState(gist, text, start)
            if (standing := Standing(tries_in(store.history))).course:
                content = Flow([content, level_card(standing)], least=17)
        introduce(self, gist)
        old, self._scroller = self._scroller, _Scroller(content)
        replace(self._column, old, self._scroller)
        order_tab_stops(self)[0].setFocus()

    def _open_puzzles(self) -> None:
        self.accept()
        self.puzzles_requested.emit()

    def _open_history(self) -> None:
        self.accept()
        self.history_requested.emit()


class _Scroller(Scroller):
    """It asks for the width of each new page."""

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)


class _Dashboard(QWidget):
    """Only the page in view is built, and so only its queries run."""

    puzzles_requested = Signal()

    def __init__(self, session: Session, played: Played) -> None:
        super().__init__()
        self._session, self._figures = session, session.store.figures
        self._filters, self._tabs, self._page = FilterBar(played), UnderlinedTabs(), QWidget()
        options, ordinary = session.preferences.options, session.controller.ordinary
        rules = ordinary.game.rules if ordinary else options.rules
        self._filters.rules.choose(rules)
        self._view = View(options.scoring, rules if rules in played.rules else played.rules[0])
        self._wins = self._figures.streaks().won
        self._tabs.setUsesScrollButtons(False)
        self._tabs.setExpanding(False)
        for title in self._pages():
            self._tabs.addTab(title)
        row = QHBoxLayout(choices := QWidget())
        row.setContentsMargins(0, 0, 0, 0)
        row.addStretch()
        for part in (self._filters.rules_caption, self._filters.rules, self._filters.button):
            row.addWidget(part)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(GAP)
        self._column.addWidget(Headline(self._figures, session.preferences))
        self._column.addWidget(Flow([self._tabs, choices]))
        self._column.addWidget(self._filters)
        self._column.addWidget(self._page, 1)
        self._filters.changed.connect(self._show_page)
        self._tabs.currentChanged.connect(self._show_page)
        self._show_page()

    def _pages(self) -> dict[str, Callable[[Figures, GameFilter], QWidget]]:
        return pages(self._view, self._wins) | {
            translate("Statistics", "&Mistakes"): self._learning_page
        }

    def _learning_page(self, _: Figures, chosen: GameFilter) -> QWidget:
        return LearningPage(self._session, chosen, self.puzzles_requested)

    def _show_page(self) -> None:
        old, chosen = self._page, self._filters.chosen
        if self._figures.any_counted(chosen):
            build = list(self._pages().values())[self._tabs.currentIndex()]
            self._page = build(self._figures, chosen)
        else:
            self._page = self._filters.nothing_matches()
        if (focused := self.focusWidget()) and old.isAncestorOf(focused):
            self._tabs.setFocus()
        replace(self._column, old, self._page)
