"""The finished games as a table. A row is read from the store when it first comes into view."""

from datetime import date

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QFontMetrics,
    QKeyEvent,
    QPainter,
    QPalette,
    QPen,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from pyramide_qt._engine.scoring import Grade, Scoring
from pyramide_qt._modes.practice import PRACTICE
from pyramide_qt._modes.registry import MODES, mode_of
from pyramide_qt._store.history import ALL_GAMES, GameFilter, GameSummary, History, SortKey
from pyramide_qt._store.record import Result
from pyramide_qt._ui.art.stars import paint_star
from pyramide_qt._ui.art.theme import blend, bold, faded, tones_of
from pyramide_qt._ui.records.columns import BY_IMPORTANCE, Column, columns, stars_of
from pyramide_qt._ui.records.marks import paint_result
from pyramide_qt._words.daily import daily_title
from pyramide_qt._words.language import translate
from pyramide_qt._words.modes import WORDS

Index = QModelIndex | QPersistentModelIndex

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

_ROOT = QModelIndex()
_ROWS_KEPT = 1000
_ROWS_MEASURED = 30
_PADDING = 8
_ARROW_WIDTH = 12
_LONGEST_DATE = date(2000, 9, 30)
# Looked up once: a view asks for several roles of every cell at every repaint.
_SHOWN, _SPOKEN = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole


class HistoryModel(QAbstractTableModel):
    """It holds the name of every listed game, and the lines of a few."""

    def __init__(self, history: History, scoring: Scoring, parent: QObject) -> None:
        super().__init__(parent)
        self.columns = columns(scoring)
        self.uids: list[str] = []
        self._history, self.scoring = history, scoring
        self._chosen = ALL_GAMES
        self._key, self._descending = SortKey.WHEN, True
        self._games: dict[str, GameSummary | None] = {}

    def show_games(self, chosen: GameFilter) -> None:
        self._chosen = chosen
        uids = self._history.sorted_uids(
            chosen, self._key, self.scoring, descending=self._descending
        )
        if self._key is SortKey.STARS:
            tries = (game for mode in MODES for game in self._history.tries(mode, won=True))
            stars = {game.uid: stars_of(game) for game in tries}
            uids.sort(key=lambda uid: stars.get(uid) or 0, reverse=self._descending)
        self.beginResetModel()
        self.uids, self._games = uids, {}
        self.endResetModel()

    def game_at(self, row: int) -> GameSummary | None:
        uid = self.uids[row]
        if uid not in self._games:
            if len(self._games) >= _ROWS_KEPT:
                self._games.clear()
            self._games[uid] = self._history.summary(uid)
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
        if orientation == Qt.Orientation.Horizontal and role in (_SHOWN, _SPOKEN):
            return self.columns[section].title
        return None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role not in (_SHOWN, _SPOKEN) or not index.isValid():
            return None
        game, column = self.game_at(index.row()), self.columns[index.column()]
        if game is None:
            return None
        if role == _SHOWN:
            return column.text(game)
        # Screen readers are not told the headings of Qt's tables.
        return f"{column.title}: {column.text(game) or translate('History', 'none')}"


class HistoryTable(QTableView):
    """Calm rows, with a mark beside each result. Its columns give way as it narrows."""

    columns_changed = Signal()

    def __init__(self, model: HistoryModel) -> None:
        super().__init__()
        self._model = model
        self._widths: dict[SortKey, int] = {}
        self.setAccessibleName(translate("History", "Finished games"))
        self.setAccessibleDescription(translate("History", "Space sorts by the current column."))
        self.setHorizontalHeader(_Header(model.columns, self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)  # Tab leaves the table; the arrows move within it
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        see_through = QPalette()
        see_through.setColor(QPalette.ColorRole.Base, Qt.GlobalColor.transparent)
        self.setPalette(see_through)
        self.setModel(model)
        self.setItemDelegate(_CellPainter(model, self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().setDefaultSectionSize(round(2.1 * self.fontMetrics().height()))
        self.horizontalHeader().setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        self.setSortingEnabled(True)
        model.modelReset.connect(self._start_at_top)

    def hidden_columns(self) -> list[Column]:
        return [each for n, each in enumerate(self._model.columns) if self.isColumnHidden(n)]

    def sort_by(self, column: int) -> None:
        """As a click on its heading would: a second time, the other way round."""
        header = self.horizontalHeader()
        up, down = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder
        is_up = (header.sortIndicatorSection(), header.sortIndicatorOrder()) == (column, up)
        header.setSortIndicator(column, down if is_up else up)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:  # a header takes no keyboard focus
            self.sort_by(self.currentIndex().column())
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):  # by row, as in any list
            self.selectRow(0 if event.key() == Qt.Key.Key_Home else self._model.rowCount() - 1)
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Off: a stray letter would read every row in the store."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()
        self.scrollTo(self.currentIndex())

    def showEvent(self, event: QShowEvent) -> None:
        self._share_width()  # no resize event tells of a scroll bar that came while it was hidden

    def _start_at_top(self) -> None:
        self._measure_columns()
        self._share_width()
        self.setCurrentIndex(self._model.index(0, self.horizontalHeader().sortIndicatorSection()))

    def _wanted(self) -> list[SortKey]:
        """The columns to show if there is room, with the one that sorts the table first."""
        first = self._model.columns[self.horizontalHeader().sortIndicatorSection()].key
        return [first, *(key for key in BY_IMPORTANCE if key is not first)]

    def _measure_columns(self) -> None:
        """By the first rows and a sample. None narrows, so the table holds still when sorted."""
        rows = range(self._model.rowCount())
        rows_measured = (*rows[:_ROWS_MEASURED], *rows[:: 1 + len(rows) // _ROWS_MEASURED])
        games = [game for row in rows_measured if (game := self._model.game_at(row))]
        # Rare enough for the sample to miss, and never to be cut off.
        for game in games[:1]:
            games += [game._replace(result=Result.WON, grade=each, counts=True) for each in Grade]
        metrics, title_metrics = self.fontMetrics(), QFontMetrics(bold(self.font()))
        wanted = self._wanted()
        for column in (each for each in self._model.columns if each.key in wanted):
            widest = max(map(metrics.horizontalAdvance, set(map(column.text, games))), default=0)
            if column.key is SortKey.MODE:
                names = [daily_title(_LONGEST_DATE), *(each.name() for each in WORDS.values())]
                widest = max(widest, *map(metrics.horizontalAdvance, names))
            if not widest and column.key is not wanted[0]:
                continue  # a blank column is not worth its room
            if column.key is SortKey.RESULT:
                widest += metrics.height()
            elif column.key is SortKey.STARS:
                widest = 3 * metrics.height()
            title = title_metrics.horizontalAdvance(column.title) + _ARROW_WIDTH
            width = max(widest, title) + 2 * _PADDING + 2
            self._widths[column.key] = max(self._widths.get(column.key, 0), width)

    def _share_width(self) -> None:
        keys = [column.key for column in self._model.columns]
        wanted = self._wanted()
        room, widths = self.viewport().width(), dict[SortKey, int]()
        for key in (each for each in wanted if each in self._widths):
            if widths and sum(widths.values()) + self._widths[key] > room:
                break
            widths[key] = self._widths[key]
        spare, left = room - sum(widths.values()), len(widths)
        for n, key in enumerate(keys):
            self.setColumnHidden(n, key not in widths)
            if key in widths:
                share = spare // left
                self.setColumnWidth(n, widths[key] + share)
                spare, left = spare - share, left - 1
        if self.isColumnHidden((current := self.currentIndex()).column()):
            self.setCurrentIndex(current.siblingAtColumn(keys.index(wanted[0])))
        self.columns_changed.emit()


class _Header(QHeaderView):
    def __init__(self, columns: list[Column], parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._columns = columns
        self.setSectionsClickable(True)
        self.setToolTip(translate("History", "Click a heading, or press Space, to sort"))
        self.setMinimumHeight(2 * self.fontMetrics().height())

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        tones, column = tones_of(self.palette()), self._columns[section]
        is_sorted = section == self.sortIndicatorSection()
        painter.fillRect(rect, tones.surface)
        painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), tones.line)
        painter.setFont(bold(self.font()))
        painter.setPen(tones.text if is_sorted else tones.muted)
        place = rect.adjusted(_PADDING, 0, -_PADDING, 0)
        alignment = RIGHT if column.is_number else LEFT
        title = painter.boundingRect(place, alignment, column.title)
        painter.drawText(place, alignment, column.title)
        if is_sorted:
            x = title.left() - 8 if column.is_number else title.right() + 9
            rise = 2 if self.sortIndicatorOrder() == Qt.SortOrder.AscendingOrder else -2
            y = QRectF(rect).center().y()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(tones.win, 1.8))
            painter.drawPolyline(
                [QPointF(x - 3.5, y + rise), QPointF(x, y - rise), QPointF(x + 3.5, y + rise)]
            )


class _CellPainter(QStyledItemDelegate):
    def __init__(self, model: HistoryModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        game, column = self._model.game_at(index.row()), self._model.columns[index.column()]
        if game is None:
            return
        tones, cell = tones_of(option.palette), QRectF(option.rect)
        is_selected = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        if is_selected:
            painter.fillRect(cell, blend(tones.surface, tones.win, 0.18))
            if cell.left() == 0:
                painter.fillRect(QRectF(0, cell.top(), 3, cell.height()), tones.win)
        else:
            painter.fillRect(cell.adjusted(0, cell.height() - 1, 0, 0), faded(tones.line, 0.5))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        ink = tones.muted if mode_of(game) is PRACTICE and not is_selected else tones.text
        place = cell.adjusted(_PADDING, 0, -_PADDING, 0)
        if column.key is SortKey.RESULT:
            line = option.fontMetrics.height()
            accent = tones.win if game.won else tones.loss
            mark = QRectF(place.left(), cell.top(), 0.6 * line, cell.height())
            paint_result(painter, game.win, mark, accent)
            place.setLeft(place.left() + line)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(tones.win, 1.5))
            painter.drawRoundedRect(cell.adjusted(1, 1, -1, -1), 3, 3)
        painter.setPen(ink)
        if column.key is SortKey.STARS:
            step = option.fontMetrics.height()
            for n in range(stars_of(game) or 0):
                centre = QPointF(place.left() + (n + 0.45) * step, cell.center().y())
                paint_star(painter, tones, centre)
        else:
            text = option.fontMetrics.elidedText(
                column.text(game), Qt.TextElideMode.ElideRight, round(place.width())
            )
            painter.drawText(place, RIGHT if column.is_number else LEFT, text)
        painter.restore()
