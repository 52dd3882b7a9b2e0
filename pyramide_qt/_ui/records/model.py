"""The finished games as a table. A row is read from the store when it first comes into view."""

from functools import partial

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from pyramide_qt._store.game_filter import ALL_GAMES, GameFilter
from pyramide_qt._store.history import GameSummary, SortKey, sorted_uids, summaries_of
from pyramide_qt._store.store import Store
from pyramide_qt._ui.records.columns import columns

Index = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_ROWS_KEPT = 1000
# Looked up once: a view asks for several roles of every cell at every repaint.
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
_TIP_ROLE = Qt.ItemDataRole.ToolTipRole
_ALIGNMENT_ROLE = Qt.ItemDataRole.TextAlignmentRole


class HistoryModel(QAbstractTableModel):
    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self.columns = columns()
        self.uids: list[str] = []
        self._store = store
        self._chosen = ALL_GAMES
        self._key, self._descending = SortKey.WHEN, True
        self._games: dict[str, GameSummary | None] = {}

    def show_games(self, chosen: GameFilter) -> None:
        self._chosen = chosen
        query = partial(sorted_uids, chosen=chosen, key=self._key, descending=self._descending)
        uids = self._store.read(query)
        self.beginResetModel()
        self.uids = uids
        self.endResetModel()

    def game_at(self, row: int) -> GameSummary | None:
        uid = self.uids[row]
        if uid not in self._games:
            if len(self._games) >= _ROWS_KEPT:
                self._games.clear()
            self._games[uid] = self._store.read(lambda db: next(summaries_of(db, [uid]), None))
        return self._games[uid]

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        wanted = self.columns[column].key, order == Qt.SortOrder.DescendingOrder
        if wanted != (self._key, self._descending):
            self._key, self._descending = wanted
            self.show_games(self._chosen)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.uids)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if orientation == Qt.Orientation.Horizontal and role in _TEXT_ROLES:
            return self.columns[section].title
        return None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        if role == _ALIGNMENT_ROLE:
            return self.columns[index.column()].alignment
        if (role in _TEXT_ROLES or role == _TIP_ROLE) and (game := self.game_at(index.row())):
            column = self.columns[index.column()]
            return (column.detail or column.text)(game) if role == _TIP_ROLE else column.text(game)
        return None
