"""The panels that lie on the table when there are no cards to play: the pause and the win."""

from itertools import pairwise

from PySide6.QtCore import QEvent, QLocale, QObject, QPointF, Qt
from PySide6.QtGui import QAction, QColor, QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from pyramide_qt._control.session import Session
from pyramide_qt._engine.position import POINTS_PER_CARD, Removal
from pyramide_qt._engine.scoring import Grade
from pyramide_qt._store.figures import Measure, NewRecord, Ranking
from pyramide_qt._store.record import GameRecord
from pyramide_qt._ui import theme
from pyramide_qt._ui.art.icons import icon
from pyramide_qt._ui.commands import Commands
from pyramide_qt._ui.widgets import Button, label, press_on_enter
from pyramide_qt._words import formats, names
from pyramide_qt._words.language import translate

_HONOUR_CHARACTERS = 50  # longer lines wrap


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


class PausePanel(Panel):
    def __init__(self, table: QWidget, commands: Commands) -> None:
        super().__init__(table, translate("Play", "Paused"), drop=0.45)
        self.setAccessibleDescription(self.accessibleName())
        self.add_line(label(translate("Play", "The clock stands still until you are back.")))
        self.add_buttons((translate("Play", "Continue"), commands.pause))


class WinPanel(Panel):
    """The score and how it adds up, the grade, the streak, and every record that was set."""

    def __init__(self, table: QWidget, commands: Commands, session: Session) -> None:
        super().__init__(table, translate("Play", "You won!"), drop=0.74)
        record, figures = session.controller.record, session.store.figures
        score = translate("Play", "Score")
        self._told = [self.accessibleName(), f"{score}: {record.score.total}."]
        self.add_line(label(_effort(record), name="muted"))
        self.column.addLayout(_breakdown(record))
        self.column.addSpacing(4)
        if record.daily_date:
            self._add_honour("daily", translate("Play", "The day has its star in the calendar."))
        elif record.side:
            self._add_note(translate("Play", "A practice game: the streak is as it was."))
        else:
            grade = session.preferences.options.streak
            if record.grade < grade:
                grade = Grade.ANY  # it ended the chosen streak, but still extends this one
            self._add_honour("streak", _streak(grade, figures.current_streak(grade)))
            if records := figures.records_set_by(record):
                self._add_honour("trophy", _new_records(records))
            if record.restarts and not record.helped:
                self._add_note(
                    translate("Play", "The restart set the clock back, so the time is no record.")
                )
        onward = translate("Play", "{command} (Enter)").format(command=commands.onward.iconText())
        others = [(each.iconText(), each) for each in (commands.statistics, commands.review)]
        self.add_buttons((onward, commands.onward), *others)
        self.setAccessibleDescription(" ".join(self._told))

    def _add_note(self, text: str) -> None:
        self.add_line(label(text, name="muted"))
        self._told.append(text)

    def _add_honour(self, icon_name: str, text: str) -> None:
        words = label(text, name="gold", size=1.15, bold=True)
        metrics = words.fontMetrics()
        words.setWordWrap(True)
        widest = _HONOUR_CHARACTERS * metrics.averageCharWidth()
        words.setFixedWidth(min(metrics.horizontalAdvance(text) + 4, widest))
        words.setFixedHeight(words.heightForWidth(words.width()))
        emblem, side = label(), metrics.height() + 4
        emblem.setPixmap(icon(icon_name, QColor(theme.GOLD)).pixmap(side, side))
        row = QHBoxLayout()
        row.addStretch()
        row.addWidget(emblem)
        row.addWidget(words)
        row.addStretch()
        self.column.addLayout(row)
        self._told.append(text if text.endswith((".", "!")) else f"{text}.")


def _effort(record: GameRecord) -> str:
    moves = translate("Play", "%n move(s)", "", record.game.cursor)
    return "  ·  ".join(
        [formats.duration(record.clock_ms // 1000), moves, names.grade_name(record.grade)]
    )


def _breakdown(record: GameRecord) -> QGridLayout:
    score = record.score
    removals = [move.cards for move in record.game.played if isinstance(move, Removal)]
    kings = sum(len(cards) == 1 for cards in removals)
    pairs = len(removals) - kings
    rows = [
        (translate("Play", "%n pair(s)", "", pairs), formats.number(2 * POINTS_PER_CARD * pairs)),
        (translate("Play", "%n king(s)", "", kings), formats.number(POINTS_PER_CARD * kings)),
    ]
    if record.scoring.counts_time:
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
    total = label(formats.number(score.total), name="total", size=1.4, bold=True)
    grid.addWidget(total, len(rows) + 1, 1, right)
    return grid


def _signed(sign: str, points: int) -> str:
    return (sign if points else "") + formats.number(points)


def _streak(grade: Grade, wins: int) -> str:
    if wins == 1:
        return translate("Play", "The start of a winning streak")
    match grade:
        case Grade.ANY:
            return names.wins_in_a_row(wins)
        case Grade.UNAIDED:
            return translate("Play", "%Ln unaided win(s) in a row", "", wins)
        case Grade.CLEAN:
            return translate("Play", "%Ln clean win(s) in a row", "", wins)


def _new_records(records: list[NewRecord]) -> str:
    listed = QLocale().createSeparatedList([_record_name(record) for record in records])
    return translate("Play", "New record(s): {records}", "", len(records)).format(records=listed)


def _record_name(record: NewRecord) -> str:
    value = formats.number(record.value)
    match record.of:
        case Grade.ANY:
            name = translate("Play", "longest streak")
        case Grade.UNAIDED:
            name = translate("Play", "longest unaided streak")
        case Grade.CLEAN:
            name = translate("Play", "longest clean streak")
        case Ranking(measure):
            name, value = {
                Measure.TIME: (translate("Play", "best time"), formats.duration(record.value)),
                Measure.MOVES: (translate("Play", "fewest moves"), value),
                Measure.SCORE: (translate("Play", "top score"), value),
            }[measure]
    return f"{name}\u00a0({value})"
