"""A game on a table of its own, so that the one being played is left as it is."""

from collections.abc import Iterable
from functools import reduce

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from pyramide_qt._control.replay import Replay
from pyramide_qt._control.worker import Worker
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.position import Move
from pyramide_qt._options import Options
from pyramide_qt._solver.jobs import Review, Verdict
from pyramide_qt._ui.reason_marks import mark_reason
from pyramide_qt._ui.speech import announce
from pyramide_qt._ui.table.motion import Motion
from pyramide_qt._ui.table.view import TableView
from pyramide_qt._ui.watch.review_panel import ReviewPanel
from pyramide_qt._ui.watch.transport import Transport
from pyramide_qt._ui.widgets import Bar, Button, Screen, label
from pyramide_qt._words.cards import describe_move, describe_piles
from pyramide_qt._words.language import translate
from pyramide_qt._words.review import consequence_headline


class _Heading(Bar):
    """A title over its details, both cut short where the buttons leave them too little room."""

    def __init__(self, title: str, details: str, buttons: Iterable[Button]) -> None:
        super().__init__(lines=Bar.TOP_LINES)
        self._texts = {label(name="gold", size=1.2, bold=True): title, label(name="muted"): details}
        texts = QVBoxLayout()
        texts.setSpacing(0)
        for line, text in self._texts.items():
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            line.setAccessibleName(text)
            texts.addWidget(line)
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 2, 10, 3)
        row.addLayout(texts, stretch=1)
        for button in buttons:
            row.addWidget(button)

    def arrange(self) -> None:
        for line, text in self._texts.items():
            line.setText(
                line.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, line.width())
            )


class WatchScreen(Screen):
    """A replay, a solution or a review."""

    closed = Signal()
    stock_shown = Signal()  # more of it than the game itself had shown
    retry_requested = Signal(object)  # the Game, with its cursor where the player wants to go on

    def __init__(
        self, title: str, subtitle: str, game: Game, options: Options, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.table = TableView(game.positions[max(game.cursor, game.start)], options, self)
        self.replay = Replay(game, self)
        self._game = game
        self._shows_consequence = False  # in place of the game's own last moves
        self.table.set_playable(False)
        self.transport = Transport(self.replay)
        self.review_panel: ReviewPanel | None = None
        self.retry_button = Button(translate("Watch", "Try again from here"))
        self.close_button = Button(translate("Watch", "Back"), primary=True)
        heading = _Heading(title, subtitle, (self.retry_button, self.close_button))
        self.lay_out(heading, self.table, self.transport)

        self.replay.stepped.connect(self._on_step)
        self.table.advanced.connect(self.transport.toggle)
        self.table.escaped.connect(self.closed)
        self.close_button.clicked.connect(self.closed)
        self.retry_button.clicked.connect(self._request_retry)
        self.retry_button.setEnabled(not game.position.is_won)

    def start_review(self, worker: Worker) -> None:
        self.review_panel = ReviewPanel(self.replay.game, worker)
        self.review_panel.timeline_found.connect(self._show_timeline)
        self.review_panel.changed.connect(self._show_findings)
        self.review_panel.follow_button.clicked.connect(self._toggle_consequence)
        self.column.insertWidget(self.column.indexOf(self.transport), self.review_panel)

    @property
    def _review(self) -> Review | None:
        return self.review_panel.review if self.review_panel else None

    def closeEvent(self, event: QCloseEvent) -> None:
        self.replay.set_playing(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        game = self.replay.game
        cursors: dict[int, int] = {
            Qt.Key.Key_Left: game.cursor - 1,
            Qt.Key.Key_Right: game.cursor + 1,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: len(game.moves),
        }
        if event.key() in cursors:
            self.replay.seek(cursors[event.key()])
        elif event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)

    def _on_step(self, move: Move | None) -> None:
        game = self.replay.game
        self.table.show_position(game.position, move or Motion.GLIDE, game.unseen)
        self.retry_button.setEnabled(not game.position.is_won)
        self._show_findings()
        if move:
            announce(
                self.table, describe_move(game.positions[game.cursor - 1], move, game.position)
            )
        else:
            announce(self.table, describe_piles(game.position))
        if self._shows_consequence and not game.can_redo:
            announce(self.table, consequence_headline(game))

    def _show_timeline(self, review: Review) -> None:
        self.transport.show_verdicts(review.verdicts, review.losing_index)
        if review.losing_index is not None or review.reason:
            self.replay.seek(review.losing_index or 0)

    def _toggle_consequence(self) -> None:
        """Play on from the losing move to a dead end, or go back to it."""
        review = self._review
        if review is None or review.losing_index is None:
            return
        index = review.losing_index
        self._shows_consequence = not self._shows_consequence
        if self._shows_consequence:
            line = reduce(Game.play, review.consequence, self._game.at(index + 1).without_redo())
            lost = (Verdict.UNWINNABLE,) * (len(line.moves) - index)
            self._show_line(line.at(index), review.verdicts[: index + 1] + lost)
            self.replay.set_playing(True)
            if line.unseen < self._game.unseen:
                self.stock_shown.emit()
        else:
            self._show_line(self._game.at(index), review.verdicts)

    def _show_line(self, game: Game, verdicts: tuple[Verdict, ...]) -> None:
        self.transport.show_verdicts(verdicts, self.transport.timeline.losing_index)
        self.replay.change_to(game, brisk=self._shows_consequence)

    def _show_findings(self) -> None:
        review, game = self._review, self.replay.game
        if review is None or self.review_panel is None:
            return
        index = review.losing_index
        if game.cursor == index:
            self.table.show_hint(review.saving_move)
            mark_reason(self.table, review.reason, wrong=game.moves[index])
        elif index is None or game.cursor > index:
            mark_reason(self.table, review.reason)
        self.review_panel.show_headline(review, game if self._shows_consequence else None)

    def _request_retry(self) -> None:
        self.replay.set_playing(False)
        game, review = self.replay.game, self._review
        if self._shows_consequence and review and review.losing_index is not None:
            game = self._game.at(min(game.cursor, review.losing_index))  # the rest wasn't played
        self.retry_requested.emit(game)
