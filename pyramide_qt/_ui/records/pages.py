"""The pages of Statistics. Each is built afresh from the chosen games, of which there is one
at least. All the figures on a card come from the same games, and the card names them."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from pyramide_qt._store import trends
from pyramide_qt._store.figures import RANKINGS, TOP_PLACES, Best, Figures, Ranking, Totals
from pyramide_qt._store.history import GameFilter, GameSummary
from pyramide_qt._ui.records.calendar import Calendar
from pyramide_qt._ui.records.history_table import LEFT, RIGHT, Index, style_as_list
from pyramide_qt._ui.records.plots import Plot, StreakPlot, WinningTimePlot, WinRatePlot
from pyramide_qt._ui.theme import DEEP_TEAL, GOLD, bold, tones_of
from pyramide_qt._ui.widgets import GAP, Caption, Surface, heading
from pyramide_qt._words.formats import (
    NO_FIGURE,
    day_of,
    duration,
    hours_and_minutes,
    number,
    percent,
    ranked_value,
)
from pyramide_qt._words.language import translate
from pyramide_qt._words.names import ranking_name, rules_name, scoring_name

_ACROSS = 4  # cards in a row
_PLACE, _VALUE, _DATE = range(3)  # the columns of a top ten
_MEDALS = (QColor(GOLD), QColor("#c9ced4"), QColor("#dfa273"))
_PADDING = 3


def pages() -> dict[str, Callable[[Figures, GameFilter], QWidget]]:
    """Each tab's title, and what builds its page."""
    return {
        translate("Statistics", "&Overview"): _overview,
        translate("Statistics", "Streaks and t&imes"): _streaks_and_times,
        translate("Statistics", "&Calendar"): Calendar,
        translate("Statistics", "&Top ten"): _top_tens,
    }


def _overview(figures: Figures, chosen: GameFilter) -> QWidget:
    totals = figures.totals(chosen)
    average = translate("Statistics", "Average score, {scoring}")
    games = FigureCard(
        (translate("Statistics", "Win rate"), percent(totals.won / totals.played)),
        (translate("Statistics", "Games played"), number(totals.played)),
        (translate("Statistics", "Games won"), number(totals.won)),
        (translate("Statistics", "Time played"), hours_and_minutes(totals.seconds_played)),
        *(
            (average.format(scoring=scoring_name(scoring).lower()), number(round(score)))
            for scoring, score in totals.average_scores.items()
        ),
    )
    games.column.setSpacing(6)
    games.column.addStretch()
    points = trends.win_rates(figures.line(chosen))
    if points[-1].first == 1:
        note = translate("Statistics", "Each point covers all games until then")
    else:
        note = translate(
            "Statistics", "Each point looks back over %Ln game(s)", "", points[-1].played
        )
    bests = figures.bests(chosen)
    cards = [_best_card(each, bests[each]) for each in _rankings(totals)]
    return _page_of(cards, above=(games, _plot_card(WinRatePlot(points), note)))


def _best_card(ranking: Ranking, best: Best) -> QWidget:
    if ranking.counts_time:
        games = translate("Statistics", "%Ln win(s) without help or restart", "", best.wins)
    else:
        games = translate("Statistics", "%Ln win(s) without help", "", best.wins)
    return FigureCard(
        (ranking_name(ranking), ranked_value(ranking, best.value)),
        (translate("Statistics", "Average win"), ranked_value(ranking, best.average)),
        games=games,
    )


def _streaks_and_times(figures: Figures, chosen: GameFilter) -> QWidget:
    runs, seconds = figures.runs(chosen), figures.winning_seconds(chosen)
    bars = trends.stretches(runs)
    if len(bars) == len(runs):
        note = translate("Statistics", "Wins in a row above the line, losses below")
    else:
        note = translate("Statistics", "The longest of each stretch: wins above, losses below")
    streaks = _plot_card(
        StreakPlot(bars),
        note,
        (translate("Statistics", "Most wins in a row"), number(max(bar.wins for bar in bars))),
        (translate("Statistics", "Most losses in a row"), number(max(bar.losses for bar in bars))),
    )
    average = duration(round(sum(seconds) / len(seconds))) if seconds else NO_FIGURE
    times = _plot_card(
        WinningTimePlot(trends.time_bins(seconds)),
        translate("Statistics", "Number of wins, by time on the clock"),
        (translate("Statistics", "Games won"), number(len(seconds))),
        (translate("Statistics", "Average time"), average),
    )
    return _page_of([streaks, times])


def _top_tens(figures: Figures, chosen: GameFilter) -> QWidget:
    rankings = _rankings(figures.totals(chosen))
    return _page_of([_top_ten(each, figures.top_ten(chosen, each)) for each in rankings])


def _rankings(totals: Totals) -> list[Ranking]:
    return [each for each in RANKINGS if each.scoring in (None, *totals.average_scores)]


def _page_of(cards: Sequence[QWidget], above: tuple[QWidget, QWidget] | None = None) -> QWidget:
    """Cards of one width. Above them may stand another, and beside that a wide one."""
    page = QWidget()
    grid = QGridLayout(page)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(GAP)
    if above:
        grid.addWidget(above[0], 0, 0)
        grid.addWidget(above[1], 0, 1, 1, min(len(cards), _ACROSS) - 1)
        grid.setRowStretch(0, 1)
    for n, card in enumerate(cards):
        grid.addWidget(card, 1 + n // _ACROSS, n % _ACROSS)
        grid.setColumnStretch(n % _ACROSS, 1)
    return page


def _plot_card(plot: Plot, note: str, *figures: tuple[str, str]) -> Surface:
    card = Surface()
    card.column.addWidget(heading(plot.accessibleName()))
    card.column.addWidget(Caption(note))
    card.column.addWidget(plot, 1)
    for name, value in figures:
        card.column.addLayout(Figure(name, value).beside_its_name())
    return card


class Figure(QLabel):
    """A value that Tab stops at, so that a screen reader says it with its name."""

    def __init__(self, name: str, value: str) -> None:
        super().__init__(value)
        self._name = name
        said = translate("Statistics", "none yet") if value == NO_FIGURE else value
        self.setAccessibleName(f"{name}: {said}")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def beside_its_name(self) -> QHBoxLayout:
        row = QHBoxLayout()
        row.setSpacing(6)
        row.addWidget(Caption(self._name), 1)
        row.addWidget(self)
        return row

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setPen(QPen(tones_of(self.palette()).win, 4))
                painter.drawLine(self.rect().bottomLeft(), self.rect().bottomRight())
        super().paintEvent(event)


class FigureCard(Surface):
    """One large figure over a few small ones, each a name and a value."""

    def __init__(self, main: tuple[str, str], *others: tuple[str, str], games: str = "") -> None:
        super().__init__()
        large = Figure(*main)
        large.setFont(bold(self.font(), 2))
        large.setAccessibleDescription(games)
        self.column.addWidget(heading(main[0]))
        if games:
            self.column.addWidget(Caption(games, wrap=True), 1, Qt.AlignmentFlag.AlignTop)
        self.column.addWidget(large, 0, Qt.AlignmentFlag.AlignLeft)
        for name, value in others:
            self.column.addLayout(Figure(name, value).beside_its_name())


def _top_ten(ranking: Ranking, wins: Sequence[tuple[int, GameSummary]]) -> Surface:
    title, table = ranking_name(ranking), QTableWidget(TOP_PLACES, 3)
    if ranking.counts_time:
        games = translate("Statistics", "Without help or restart")
    else:
        games = translate("Statistics", "Without help")
    style_as_list(table)
    table.setItemDelegate(_PlacePainter(table))
    table.setAccessibleName(title)
    table.setAccessibleDescription(games)
    titles = [translate("Statistics", "Place"), title, translate("Statistics", "Date")]
    table.setHorizontalHeaderLabels(titles)
    lines = [(ranked_value(ranking, value), day_of(game.finished_at)) for value, game in wins]
    lines += [(NO_FIGURE, "")] * (TOP_PLACES - len(wins))
    for row, texts in enumerate(lines):
        for column, text in enumerate((number(row + 1), *texts)):
            cell = QTableWidgetItem(text)
            cell.setData(Qt.ItemDataRole.AccessibleTextRole, f"{titles[column]}: {text}")
            cell.setToolTip(rules_name(wins[row][1].rules) if row < len(wins) else "")
            table.setItem(row, column, cell)
    metrics = QFontMetrics(bold(table.font()))
    values, dates = (max(map(metrics.horizontalAdvance, each)) for each in zip(*lines, strict=True))
    columns, rows = table.horizontalHeader(), table.verticalHeader()
    columns.hide()
    columns.setMinimumSectionSize(metrics.height())
    columns.resizeSection(_PLACE, round(1.6 * metrics.height()))
    columns.resizeSection(_VALUE, values + 2 * _PADDING)
    columns.setSectionResizeMode(_DATE, QHeaderView.ResizeMode.Stretch)
    rows.setMinimumSectionSize(round(1.3 * metrics.height()))
    rows.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    width = table.columnWidth(_PLACE) + table.columnWidth(_VALUE) + dates
    table.setMinimumSize(width, TOP_PLACES * rows.minimumSectionSize())
    card = Surface()
    card.column.addWidget(heading(title))
    card.column.addWidget(Caption(games))
    card.column.addSpacing(4)
    card.column.addWidget(table, 1)
    return card


class _PlacePainter(QStyledItemDelegate):
    """Medals for the first three."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        tones, cell = tones_of(option.palette), QRectF(option.rect)
        row, column = index.row(), index.column()
        is_taken = index.sibling(row, _VALUE).data() != NO_FIGURE
        painter.save()
        if row:
            painter.fillRect(QRectF(cell.left(), cell.top(), cell.width(), 1), tones.line)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(tones.win)
            painter.drawRoundedRect(cell.adjusted(0.5, 1.5, -0.5, -0.5), 3, 3)
        ink = tones.muted
        if is_taken and column == _VALUE:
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
