"""The History dialog."""

from collections.abc import Callable, Iterator
from datetime import date
from pathlib import Path

from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QHBoxLayout, QVBoxLayout, QWidget

from pyramide_qt._control.session import Session
from pyramide_qt._modes.marathon import MARATHON, MarathonRun, read_runs
from pyramide_qt._modes.registry import mode_of
from pyramide_qt._store.games import UnreadableGameError
from pyramide_qt._store.history import GameSummary, History
from pyramide_qt._store.notices import StoreError
from pyramide_qt._store.record import PUZZLE_NAME, GameRecord
from pyramide_qt._ui.files.choosers import choose_file_to_save, tell_saved
from pyramide_qt._ui.files.game_files import save_game_file
from pyramide_qt._ui.parts.jobs import run_job
from pyramide_qt._ui.parts.prompts import warn
from pyramide_qt._ui.parts.speech import announce, introduce
from pyramide_qt._ui.parts.widgets import GAP, Caption, Surface, button, heading, order_tab_stops
from pyramide_qt._ui.records.chosen_game import ChosenGame
from pyramide_qt._ui.records.columns import list_separator, write_csv
from pyramide_qt._ui.records.filters import EmptyState, FilterBar
from pyramide_qt._ui.records.history_table import HistoryModel, HistoryTable
from pyramide_qt._ui.records.parts import MenuButton, set_first_size, stacked
from pyramide_qt._words.faults import describe_os_error
from pyramide_qt._words.language import translate


class HistoryDialog(QDialog):
    """Each signal carries a GameRecord, and is emitted just after the dialog has gone away."""

    watch_requested = Signal(object)
    review_requested = Signal(object)
    practice_requested = Signal(object)

    def __init__(self, session: Session, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._store = session.store
        figures, history = self._store.figures, self._store.history
        self.setWindowTitle(translate("History", "History"))
        played = figures.played(only_counted=False)
        self._filters = FilterBar(played, for_history=True)
        if played.modes == [PUZZLE_NAME] or session.controller.mode.name == PUZZLE_NAME:
            self._filters.choose_mode(PUZZLE_NAME)
        self._runs_under_way = {run.name for run in read_runs(history) if run.tries_left}
        self._model = HistoryModel(history, session.preferences.options.scoring, self)
        self._table = HistoryTable(self._model)
        self._count, self._counted = heading(scale=1.3), Caption()
        self._sort_button = MenuButton(translate("History", "S&ort"))
        for each in self._model.columns:
            self._sort_button.menu().addAction(each.title)
        self._sort_button.menu().triggered.connect(self._sort)
        self._game = ChosenGame(self._build_actions())
        card = Surface()
        card.column.setContentsMargins(8, 4, 4, 8)
        card.column.addWidget(self._table)
        self._list = stacked(card, self._game)
        top = QHBoxLayout()
        top.addWidget(self._count, 1)
        top.addWidget(self._sort_button)
        top.addWidget(self._filters.button)
        if history.any_listed():
            self._stand_in = self._filters.nothing_matches()
        else:
            for part in (self._count, self._sort_button, self._filters.button):
                part.hide()
            self._stand_in = EmptyState(
                translate("History", "Every game will be kept here"),
                translate(
                    "History", "Finish a game, and you can watch it, review it or play it again."
                ),
                button(translate("History", "Start playing"), self.accept),
            )
        self._export_button = MenuButton(translate("History", "E&xport"))
        exports = self._export_button.menu()
        exports.addAction(translate("History", "The list as &CSV…"), self._choose_csv)
        exports.addAction(translate("History", "This game as a &game file…"), self._save)
        footer = QHBoxLayout()
        footer.addWidget(self._export_button)
        footer.addStretch()
        footer.addWidget(button(translate("History", "Close"), self.reject))
        column = QVBoxLayout(self)
        column.setSpacing(GAP)
        column.addLayout(top)
        column.addWidget(self._counted)
        column.addWidget(self._filters)
        column.addWidget(self._list, 1)
        column.addWidget(self._stand_in, 1)
        column.addLayout(footer)

        self._filters.changed.connect(self._show_games)
        # Not `activated`, which on some desktops is the single click that selects.
        self._table.doubleClicked.connect(self._watch)
        self._table.selectionModel().currentRowChanged.connect(self._show_chosen_game)
        self._table.columns_changed.connect(self._show_chosen_game)
        self._show_games()
        order_tab_stops(self)
        self._table.setFocus()
        set_first_size(self, 980, 620)

    def come_back(self) -> None:
        """Show the dialog again at the game that was watched. The list may have changed."""
        watched = self._current_uid()
        self._show_games()
        if watched in self._model.uids:
            self._table.selectRow(self._model.uids.index(watched))
        self.show()

    def discard_if_hidden(self) -> None:
        if self.isHidden():
            self.deleteLater()

    def _build_actions(self) -> list[QWidget]:
        watch = button(translate("History", "&Watch the game"), self._watch)
        watch.setDefault(True)
        self._review_button = button(translate("History", "Re&view"), self._review)
        practise = button(translate("History", "Pr&actise this deal"), self._practise)
        return [watch, self._review_button, practise]

    def _sort(self, action: QAction) -> None:
        self._table.sort_by(self._sort_button.menu().actions().index(action))

    def _show_chosen_game(self) -> None:
        row = self._table.currentIndex().row()
        if row >= 0 and (game := self._model.game_at(row)):
            self._game.show_game(game, self._table.hidden_columns())
            run = MarathonRun.before(game).name if mode_of(game) is MARATHON else None
            self._review_button.setEnabled(run not in self._runs_under_way)  # it would be help

    def _show_games(self) -> None:
        self._model.show_games(self._filters.chosen)
        listed = self._model.rowCount()
        self._export_button.setEnabled(listed > 0)
        self._count.setText(translate("Statistics", "%Ln game(s)", "", listed))
        counted = self._store.figures.count(self._filters.chosen)
        self._counted.setText(translate("History", "%Ln count(s) in Statistics", "", counted))
        self._counted.setVisible(counted != listed)
        introduce(self, self._count.text())
        if self.isVisible():
            announce(self, self._count.text())
        self._list.setHidden(not listed)
        self._stand_in.setHidden(bool(listed))

    def _watch(self) -> None:
        self._step_aside_for(self.watch_requested)

    def _review(self) -> None:
        self._step_aside_for(self.review_requested)

    def _practise(self) -> None:
        if record := self._read_current_game():
            self.accept()
            self.practice_requested.emit(record)

    def _step_aside_for(self, request: SignalInstance) -> None:
        if record := self._read_current_game():
            self.hide()
            request.emit(record)

    def _save(self) -> None:
        if record := self._read_current_game():
            save_game_file(self, record)

    def _current_uid(self) -> str:
        return self._model.uids[self._table.currentIndex().row()]

    def _read_current_game(self) -> GameRecord | None:
        try:
            return self._store.game(self._current_uid())
        except UnreadableGameError:
            warn(
                self,
                translate("History", "This game cannot be opened."),
                translate(
                    "History",
                    "Its cards or moves are damaged. Its result and your other games are unharmed.",
                ),
            )
            return None

    def _choose_csv(self) -> None:
        choose_file_to_save(
            self,
            translate("History", "Export the listed games"),
            translate("History", "Spreadsheet files (*.csv)"),
            f"pyramide-{date.today()}.csv",
            self._export,
        )

    def _export(self, path: Path) -> None:
        snapshot, uids, separator = self._store.snapshot(), self._model.uids, list_separator()
        scoring = self._model.scoring

        def work(progress: Callable[[float], None]) -> None:
            def games(history: History) -> Iterator[GameSummary]:
                for done, game in enumerate(history.summaries(uids)):
                    progress(done / len(uids))
                    yield game

            with snapshot as stored:
                write_csv(path, games(stored.history), separator, scoring)

        def failed(error: OSError | StoreError) -> None:
            headline = translate("Files", "“{name}” could not be saved.").format(name=path.name)
            cause = describe_os_error(error, translate) if isinstance(error, OSError) else ""
            warn(self, headline, cause)

        run_job(
            self,
            translate("History", "Exporting the games…"),
            work,
            done=lambda _: tell_saved(self, path),
            failed=failed,
        )
