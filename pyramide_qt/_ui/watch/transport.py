"""Play, step and slide through a replay."""

from collections.abc import Callable
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QSlider, QToolButton

from pyramide_qt._control.replay import Replay
from pyramide_qt._solver.jobs import Verdict
from pyramide_qt._ui.art import theme
from pyramide_qt._ui.art.icons import icon
from pyramide_qt._ui.parts.screens import Bar, label, tool_button
from pyramide_qt._words.language import translate

_INSET = 14
_HANDLE_RADIUS = 8


class Timeline(QSlider):
    """A slider over the moves of a game, which shows where the game could still be won."""

    def __init__(self, start: int, moves: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setRange(start, moves)
        self.setPageStep(5)
        self.setMinimumSize(80, 32)
        self.verdicts: tuple[Verdict, ...] = ()
        self.losing_index: int | None = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            share = (event.position().x() - _INSET) / (self.width() - 2 * _INSET)
            self.setValue(self.minimum() + round(share * (self.maximum() - self.minimum())))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw(painter, 0, self.maximum(), _pen(QColor(253, 248, 234, 70), 4))
            if self.verdicts:
                self._draw_verdicts(painter)
            else:
                self._draw(painter, 0, self.value(), _pen(QColor(theme.GOLD), 4))
            handle = self._point(self.value())
            painter.setPen(QPen(QColor(theme.INK), 2))
            painter.setBrush(QColor(theme.IVORY))
            painter.drawEllipse(handle, _HANDLE_RADIUS, _HANDLE_RADIUS)
            if self.hasFocus():
                painter.setPen(QPen(QColor(theme.IVORY), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, 8)

    def _draw_verdicts(self, painter: QPainter) -> None:
        """Draw the line thick while the game could be won, and dotted after the losing move."""
        dotted = _pen(QColor(theme.CORAL), 5)
        dotted.setDashPattern([0.01, 1.8])
        pens = {Verdict.WINNABLE: _pen(QColor(theme.TURQUOISE), 9), Verdict.UNWINNABLE: dotted}
        start = 0
        for verdict, run in groupby(self.verdicts):
            end = start + len(list(run)) - 1
            if verdict in pens:
                self._draw(painter, max(0, start - 1), end, pens[verdict])
            start = end + 1
        if self.losing_index is not None:
            post = self._point(self.losing_index)
            painter.setPen(_pen(QColor(theme.CORAL), 3))
            painter.drawLine(post - QPointF(0, 13), post + QPointF(0, 13))

    def _draw(self, painter: QPainter, start: int, end: int, pen: QPen) -> None:
        painter.setPen(pen)
        painter.drawLine(self._point(start), self._point(end))

    def _point(self, cursor: int) -> QPointF:
        share = max(0, cursor - self.minimum()) / max(1, self.maximum() - self.minimum())
        return QPointF(_INSET + share * (self.width() - 2 * _INSET), self.height() / 2)


def _pen(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, c=Qt.PenCapStyle.RoundCap)


class Transport(Bar):
    """The buttons and the timeline under a replay."""

    def __init__(self, replay: Replay) -> None:
        super().__init__(lines=Bar.BOTTOM_LINES)
        self._replay = replay
        self._play = _button("play", "", replay.toggle)
        buttons = (
            _button("to-start", translate("Watch", "To the start"), lambda: replay.seek(0)),
            _button("step-back", translate("Watch", "One move back"), lambda: replay.step(-1)),
            self._play,
            _button("step-forward", translate("Watch", "One move forward"), lambda: replay.step(1)),
        )
        moves = len(replay.game.moves)
        self.timeline = Timeline(replay.game.start, moves)
        self.timeline.setAccessibleName(translate("Watch", "Moves"))
        self._count = label(name="muted")
        self._keep_room_for(_counted(moves, moves))

        row = QHBoxLayout(self)
        row.setContentsMargins(8, 1, 14, 1)
        row.setSpacing(2)
        for button in buttons:
            row.addWidget(button)
        row.addWidget(self.timeline, stretch=1)
        row.addWidget(self._count)

        self.timeline.valueChanged.connect(self._slide)
        replay.stepped.connect(self._refresh)
        replay.playing_changed.connect(self._refresh)
        self._refresh()

    def show_verdicts(self, verdicts: tuple[Verdict, ...], losing_index: int | None) -> None:
        self.timeline.verdicts, self.timeline.losing_index = verdicts, losing_index
        self.timeline.update()
        self._keep_room_for(_before(self.timeline.maximum()))
        self._refresh()

    def _keep_room_for(self, count: str) -> None:
        """Make the counter wide enough for `count`, so that the timeline holds still."""
        width = self._count.fontMetrics().horizontalAdvance(count) + 6
        self._count.setMinimumWidth(max(self._count.minimumWidth(), width))

    def _slide(self, cursor: int) -> None:
        if cursor != self._replay.game.cursor:
            self._replay.seek(cursor)

    def _refresh(self) -> None:
        game, playing = self._replay.game, self._replay.playing
        with QSignalBlocker(self.timeline):
            self.timeline.setMaximum(len(game.moves))
        self.timeline.setValue(game.cursor)
        is_at_loss = game.cursor == self.timeline.losing_index
        played, moves = game.own_moves, len(game.moves) - game.start
        self._count.setText(_before(played + 1) if is_at_loss else _counted(played, moves))
        self._play.setIcon(icon("pause" if playing else "play", QColor(theme.IVORY)))
        _name(self._play, translate("Watch", "Pause") if playing else translate("Watch", "Play"))


def _counted(cursor: int, moves: int) -> str:
    return translate("Watch", "Move {number} of {moves}").format(number=cursor, moves=moves)


def _before(number: int) -> str:
    return translate("Watch", "Before move {number}").format(number=number)


def _button(icon_name: str, name: str, action: Callable[[], None]) -> QToolButton:
    button = tool_button(icon_name)
    button.clicked.connect(action)
    _name(button, name)
    return button


def _name(button: QToolButton, name: str) -> None:
    button.setToolTip(name)
    button.setAccessibleName(name)
