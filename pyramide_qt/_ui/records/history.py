"""The History dialog."""

import sqlite3
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtWidgets import QDialog, QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from pyramide_qt._control.session import Session
from pyramide_qt._store.games import UnreadableGameError, read_game
from pyramide_qt._store.history import has_finished_games, summaries_of
from pyramide_qt._store.record import GameRecord
from pyramide_qt._ui.art.icons import icon
from pyramide_qt._ui.game_files import save_game_file
from pyramide_qt._ui.prompts import choose_file_to_save, tell_saved, warn
from pyramide_qt._ui.records import formats
from pyramide_qt._ui.records.csv_export import spreadsheet_locale, write_csv
from pyramide_qt._ui.records.empty_state import EmptyState, nothing_matches
from pyramide_qt._ui.records.filter_bar import FilterBar
from pyramide_qt._ui.records.model import HistoryModel
from pyramide_qt._ui.records.table import HistoryTable
from pyramide_qt._ui.widgets import GAP, Caption, Surface, button, size_to_font
from pyramide_qt._words.language import translate


class HistoryDialog(QDialog):
    """Each signal carries a GameRecord, and is emitted just after the dialog has gone away."""

    watch_requested = Signal(object)
    review_requested = Signal(object)
    practice_requested = Signal(object)

    def __init__(self, session: Session, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._store = store = session.store
        self.setWindowTitle(translate("History", "History"))
        self._filters = FilterBar(for_history=True)
        self._model = HistoryModel(store, self)
        self._table = HistoryTable(self._model)
        self._count = Caption()
        self._list = self._build_list()
        self._no_match = nothing_matches(self._filters.clear)
        self._invitation = EmptyState(
            translate("History", "Every game will be kept here"),
            translate(
                "History", "Finish a game, and you can watch it, review it or play it again."
            ),
            translate("History", "Start playing"),
            self.accept,
        )
        self._views = QStackedWidget()
        for view in (self._list, self._no_match, self._invitation):
            self._views.addWidget(view)
        self._export_button = button(translate("History", "E&xport to CSV…"), self._choose_csv)
        footer = QHBoxLayout()
        footer.addWidget(self._export_button)
        footer.addStretch()
        footer.addWidget(button(translate("History", "Close"), self.reject))
        column = QVBoxLayout(self)
        column.setSpacing(GAP)
        column.addWidget(self._filters)
        column.addWidget(self._views, 1)
        column.addLayout(footer)

        self._filters.changed.connect(self._show_games)
        # Not `activated`, which on some desktops is the single click that selects.
        self._table.doubleClicked.connect(self._watch)
        self._show_games()
        self._table.setFocus()
        size_to_font(self, 1120, 620)

    def come_back(self) -> None:
        """To the game that was watched. The list is read again, as it may have changed."""
        watched = self._current_uid()
        self._show_games()
        if watched in self._model.uids:
            self._table.selectRow(self._model.uids.index(watched))
        self.show()

    def discard_if_hidden(self) -> None:
        if self.isHidden():
            self.deleteLater()

    def _build_list(self) -> Surface:
        actions = QHBoxLayout()
        actions.setSpacing(6)
        for icon_name, text, action in (
            ("play", translate("History", "&Watch"), self._watch),
            ("review", translate("History", "Re&view"), self._review),
            ("restart", translate("History", "Play &again as practice"), self._practise),
        ):
            each = button(text, action)
            each.setIcon(icon(icon_name, self.palette().buttonText().color()))
            each.setDefault(action == self._watch)
            actions.addWidget(each)
        actions.addWidget(button(translate("History", "Save as a game &file…"), self._save))
        actions.addStretch()
        actions.addWidget(self._count)
        card = Surface()
        card.column.setContentsMargins(10, 6, 10, 10)
        card.column.setSpacing(GAP)
        card.column.addWidget(self._table)
        card.column.addLayout(actions)
        return card

    def _show_games(self) -> None:
        self._model.show_games(self._filters.chosen)
        listed, has_games = self._model.rowCount(), self._store.read(has_finished_games)
        self._filters.setVisible(has_games)
        self._export_button.setEnabled(listed > 0)
        self._count.setText(formats.games(listed))
        stand_in = self._no_match if has_games else self._invitation
        self._views.setCurrentWidget(self._list if listed else stand_in)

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
            return self._store.read(partial(read_game, uid=self._current_uid()))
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
        def write(db: sqlite3.Connection) -> None:
            write_csv(path, summaries_of(db, self._model.uids), spreadsheet_locale())

        self.setCursor(Qt.CursorShape.WaitCursor)
        try:
            self._store.read(write)
        finally:
            self.unsetCursor()
        tell_saved(self, path)
