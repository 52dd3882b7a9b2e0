"""One list of the top ten, with medals for the first three."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from pyramide_qt._store.history import GameSummary
from pyramide_qt._store.statistics import TOP_PLACES
from pyramide_qt._ui.records.formats import NO_FIGURE, day_of
from pyramide_qt._ui.records.tables import LEFT, RIGHT, style_as_list
from pyramide_qt._ui.theme import DEEP_TEAL, GOLD, bold, tones_of
from pyramide_qt._ui.widgets import GAP, Surface, heading
from pyramide_qt._words.language import translate
from pyramide_qt._words.names import number, rules_name

_PLACE, _FIGURE, _DATE = range(3)
_PADDING = 3
_MEDALS = (QColor(GOLD), QColor("#c9ced4"), QColor("#dfa273"))


class RankingCard(Surface):
    def __init__(self, title: str, spell: Callable[[GameSummary], str]) -> None:
        super().__init__()
        self._spell = spell
        self._table = table = QTableWidget(TOP_PLACES, 3)
        style_as_list(table)
        table.setItemDelegate(_CellPainter(table))
        table.setAccessibleName(title)
        table.setHorizontalHeaderLabels(
            [translate("Statistics", "Place"), title, translate("Statistics", "Date")]
        )
        line = self.fontMetrics().height()
        columns, rows = table.horizontalHeader(), table.verticalHeader()
        columns.hide()
        columns.setMinimumSectionSize(line)
        columns.resizeSection(_PLACE, round(1.6 * line))
        columns.setSectionResizeMode(_DATE, QHeaderView.ResizeMode.Stretch)
        rows.setMinimumSectionSize(round(1.3 * line))
        rows.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.setMinimumHeight(TOP_PLACES * rows.minimumSectionSize())
        self.column.setContentsMargins(GAP, GAP, GAP, GAP)
        self.column.addWidget(heading(title))
        self.column.addSpacing(4)
        self.column.addWidget(table, 1)

    def show_games(self, games: Sequence[GameSummary]) -> None:
        for row in range(TOP_PLACES):
            game = games[row] if row < len(games) else None
            texts = (self._spell(game), day_of(game.finished_at)) if game else (NO_FIGURE, "")
            for column, text in enumerate((number(row + 1), *texts)):
                cell = QTableWidgetItem(text)
                cell.setToolTip(rules_name(game.rules) if game else "")
                self._table.setItem(row, column, cell)
        figures = _width_of(map(self._spell, games), bold(self.font()))
        dates = _width_of((day_of(game.finished_at) for game in games), self.font())
        self._table.setColumnWidth(_FIGURE, figures)
        self._table.setMinimumWidth(self._table.columnWidth(_PLACE) + figures + dates)


def _width_of(texts: Iterable[str], font: QFont) -> int:
    return max(map(QFontMetrics(font).horizontalAdvance, (NO_FIGURE, *texts))) + 2 * _PADDING


class _CellPainter(QStyledItemDelegate):
    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        tones, cell = tones_of(option.palette), QRectF(option.rect)
        row, column = index.row(), index.column()
        is_taken = index.sibling(row, _FIGURE).data() != NO_FIGURE
        painter.save()
        if row:
            painter.fillRect(QRectF(cell.left(), cell.top(), cell.width(), 1), tones.line)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(tones.win)
            painter.drawRoundedRect(cell.adjusted(0.5, 1.5, -0.5, -0.5), 3, 3)
        ink = tones.muted
        if is_taken and column == _FIGURE:
            ink = tones.text
            painter.setFont(bold(option.font))
        elif is_taken and column == _PLACE and row < len(_MEDALS):
            ink, radius = QColor(DEEP_TEAL), 0.55 * option.fontMetrics.height()
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(_MEDALS[row])
            painter.drawEllipse(cell.center(), radius, radius)
        painter.setPen(ink)
        alignment = (Qt.AlignmentFlag.AlignCenter, LEFT, RIGHT)[column]
        painter.drawText(cell.adjusted(_PADDING, 0, -_PADDING, 0), alignment, index.data())
        painter.restore()
