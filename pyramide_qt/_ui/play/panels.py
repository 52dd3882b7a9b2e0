"""The panels that lie on the table when there are no cards to see: the pause and the win."""

from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QAction, QColor, QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from pyramide_qt._engine.position import POINTS_PER_CARD, Removal
from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._store.record import GameRecord
from pyramide_qt._store.streaks import Tally
from pyramide_qt._ui import theme
from pyramide_qt._ui.actions import Actions
from pyramide_qt._ui.art.icons import icon
from pyramide_qt._ui.screen import press_on_enter
from pyramide_qt._ui.widgets import Button, label
from pyramide_qt._words import names
from pyramide_qt._words.language import translate


class Panel(QFrame):
    """Keeps itself across the middle of the table, at a share of the height that is to spare.

    `table` is the view's viewport: a screen reader sees no other child of the view.
    """

    def __init__(self, table: QWidget, headline: str, drop: float) -> None:
        super().__init__(table)
        self._table = table
        self._drop = drop
        self.setAccessibleName(headline)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(26, 14, 26, 18)
        self.column.setSpacing(6)
        self.add_line(label(headline, name="gold", size=2.1, bold=True))
        table.installEventFilter(self)

    def add_line(self, line: QLabel) -> None:
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.column.addWidget(line)

    def add_buttons(self, *offers: tuple[str, QAction]) -> None:
        row = QHBoxLayout()
        for index, (text, action) in enumerate(offers):
            button = Button(text, primary=index == 0)
            button.clicked.connect(action.trigger)
            row.addWidget(button)
        self.column.addSpacing(6)
        self.column.addLayout(row)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        press_on_enter(self, event)  # before the table under the panel takes the key

    def reveal(self) -> None:
        for first, second in pairwise([self._table, *self.findChildren(Button)]):
            self.setTabOrder(first, second)
        self._place()
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        self.adjustSize()
        spare = self._table.size() - self.size()
        self.move(QPointF(spare.width() / 2, max(0, spare.height() * self._drop)).toPoint())


def pause_panel(table: QWidget, actions: Actions) -> Panel:
    panel = Panel(table, translate("Play", "Paused"), drop=0.45)
    panel.add_line(label(translate("Play", "The clock stands still until you are back.")))
    panel.add_buttons((translate("Play", "Continue"), actions.pause))
    return panel


def win_panel(table: QWidget, actions: Actions, record: GameRecord, tally: Tally) -> Panel:
    panel = Panel(table, translate("Play", "You won!"), drop=0.74)
    panel.add_line(label(_effort(record), name="muted"))
    panel.column.addLayout(_breakdown(record))
    panel.column.addSpacing(4)
    panel.column.addLayout(_streak_row(record, tally))
    if record.daily_date:
        panel.add_line(label(translate("Play", "The day has its star in the calendar.")))
    new_game = translate("Play", "New game (Enter)")
    others = [(action.iconText(), action) for action in (actions.statistics, actions.review)]
    panel.add_buttons((new_game, actions.new_game), *others)
    return panel


def describe_win(record: GameRecord, tally: Tally) -> str:
    total = translate("Play", "Score")
    return " ".join(
        (translate("Play", "You won!"), f"{total}: {record.score.total}.", _streak(record, tally))
    )


def _effort(record: GameRecord) -> str:
    moves = translate("Play", "%n move(s)", "", record.game.cursor)
    parts = [names.duration(record.clock_ms // 1000), moves]
    return "  ·  ".join([*parts, translate("Play", "with help")] if record.helped else parts)


def _breakdown(record: GameRecord) -> QGridLayout:
    score = record.score
    removals = [move.cards for move in record.game.played if isinstance(move, Removal)]
    kings = sum(len(cards) == 1 for cards in removals)
    pairs = len(removals) - kings
    rows = [
        (translate("Play", "%n pair(s)", "", pairs), names.number(2 * POINTS_PER_CARD * pairs)),
        (translate("Play", "%n king(s)", "", kings), names.number(POINTS_PER_CARD * kings)),
    ]
    if record.scoring is Scoring.TIMED:
        rows.append((translate("Play", "Time used"), _signed("−", score.time_penalty)))
        rows.append((translate("Play", "Time bonus"), _signed("+", score.time_bonus)))
    grid = QGridLayout()
    grid.setContentsMargins(24, 4, 24, 0)
    grid.setVerticalSpacing(2)
    right = Qt.AlignmentFlag.AlignRight
    for row, (name, value) in enumerate(rows):
        grid.addWidget(label(name, size=1.1), row, 0)
        grid.addWidget(label(value, name="part", size=1.1), row, 1, right)
    rule = QFrame()
    rule.setObjectName("rule")
    rule.setFixedHeight(1)
    grid.addWidget(rule, len(rows), 0, 1, 2)
    grid.addWidget(label(translate("Play", "Score"), size=1.4, bold=True), len(rows) + 1, 0)
    total = label(names.number(score.total), name="total", size=1.4, bold=True)
    grid.addWidget(total, len(rows) + 1, 1, right)
    return grid


def _signed(sign: str, points: int) -> str:
    return (sign if points else "") + names.number(points)


def _streak_row(record: GameRecord, tally: Tally) -> QHBoxLayout:
    row = QHBoxLayout()
    row.addStretch()
    if record.side:
        row.addWidget(label(_streak(record, tally), name="muted"))
    else:
        text = label(_streak(record, tally), name="gold", size=1.2, bold=True)
        emblem = icon("trophy" if _is_record(tally) else "streak", QColor(theme.GOLD))
        picture = label()
        side = text.fontMetrics().height() + 4
        picture.setPixmap(emblem.pixmap(side, side))
        row.addWidget(picture)
        row.addWidget(text)
    row.addStretch()
    return row


def _streak(record: GameRecord, tally: Tally) -> str:
    if record.side:
        return translate("Play", "A practice game: the streak is as it was.")
    if _is_record(tally):
        text = translate("Play", "New record: {streak}!")
        return text.format(streak=names.wins_in_a_row(tally.current_streak))
    if tally.current_streak == 1:
        return translate("Play", "The start of a winning streak")
    return names.wins_in_a_row(tally.current_streak)


def _is_record(tally: Tally) -> bool:
    return tally.current_streak > max(1, tally.longest_earlier_streak)
