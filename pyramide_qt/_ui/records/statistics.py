"""The Statistics dialog."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from pyramide_qt._control.session import Session
from pyramide_qt._store.game_filter import ALL_GAMES
from pyramide_qt._store.history import has_finished_games
from pyramide_qt._store.statistics import any_counted
from pyramide_qt._ui.records.backups import BackupButtons
from pyramide_qt._ui.records.dashboard import Dashboard
from pyramide_qt._ui.records.empty_state import EmptyState, nothing_matches
from pyramide_qt._ui.records.filter_bar import FilterBar
from pyramide_qt._ui.widgets import GAP, button, size_to_font
from pyramide_qt._words.language import translate


class StatisticsDialog(QDialog):
    history_changed = Signal()
    history_requested = Signal()

    def __init__(self, session: Session, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._store = store = session.store
        self.setWindowTitle(translate("Statistics", "Statistics"))
        self._filters = FilterBar()
        self._dashboard = Dashboard(store)
        self._no_match = nothing_matches(self._filters.clear)
        self._invitation = EmptyState(
            translate("Statistics", "Your first streak starts here"),
            translate(
                "Statistics",
                "Finish a game, and your streaks, records and charts begin to grow.\n"
                "Played on another computer? Restore a backup to bring your games along.",
            ),
            translate("Statistics", "Start playing"),
            self.accept,
        )
        self._views = QStackedWidget()
        for view in (self._dashboard, self._no_match, self._invitation):
            self._views.addWidget(view)
        self._backups = BackupButtons(store)
        self._history_button = button(translate("Statistics", "Histor&y"), self._open_history)
        close = button(translate("Statistics", "Close"), self.reject)
        footer = QHBoxLayout()
        footer.addWidget(self._backups)
        footer.addStretch()
        footer.addWidget(self._history_button)
        footer.addWidget(close)
        column = QVBoxLayout(self)
        column.setSpacing(GAP)
        column.addWidget(self._filters)
        column.addWidget(self._views, 1)
        column.addLayout(footer)
        close.setDefault(True)

        self._filters.changed.connect(self._show_games)
        self._backups.history_changed.connect(self._filters.clear)
        self._backups.history_changed.connect(self.history_changed)
        self._show_games()
        size_to_font(self, 960, 650)

    def _open_history(self) -> None:
        self.accept()
        self.history_requested.emit()

    def _show_games(self) -> None:
        has_games = self._store.read(has_finished_games)
        has_figures = self._store.read(partial(any_counted, chosen=ALL_GAMES))
        self._filters.setVisible(has_figures)
        self._backups.set_has_games(has_games)
        self._history_button.setEnabled(has_games)
        if self._dashboard.show_games(self._filters.chosen):
            self._views.setCurrentWidget(self._dashboard)
        else:
            self._views.setCurrentWidget(self._no_match if has_figures else self._invitation)
