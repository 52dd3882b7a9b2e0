"""A game on a table of its own, so that the one being played is left as it is."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QSizePolicy, QVBoxLayout, QWidget

from pyramide_qt._control.replay import Replay
from pyramide_qt._control.worker import Worker
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.position import Move
from pyramide_qt._options import Options
from pyramide_qt._solver.jobs import Review, ReviewJob
from pyramide_qt._ui.speech import announce
from pyramide_qt._ui.table.motion import Motion
from pyramide_qt._ui.table.view import TableView
from pyramide_qt._ui.watch.transport import Transport
from pyramide_qt._ui.widgets import Bar, Button, Screen, label
from pyramide_qt._words.cards import describe_move, describe_piles
from pyramide_qt._words.language import translate
from pyramide_qt._words.review import review_explanation, review_headline

_EXPLANATION_LINES = 2


class ReviewPanel(Bar):
    """Runs a review in the solver's process, and shows what it has found so far."""

    timeline_found = Signal(object)  # the first Review

    def __init__(self, game: Game, worker: Worker) -> None:
        super().__init__()
        self.review: Review | None = None
        self._game = game
        self._worker = worker
        self.headline = label(translate("Review", "Reviewing…"), name="gold", size=1.15, bold=True)
        self.headline.setWordWrap(True)
        self.explanation = label()
        self.explanation.setWordWrap(True)
        self.explanation.setMinimumHeight(_EXPLANATION_LINES * self.fontMetrics().lineSpacing())
        self.progress = QProgressBar(textVisible=False)
        self.progress.setFixedSize(110, 6)
        self.progress.setAccessibleName(self.headline.text())
        self.stop_button = Button(translate("Review", "Stop"))
        self.stop_button.clicked.connect(self._finish)

        texts = QVBoxLayout()
        texts.setSpacing(1)
        texts.addWidget(self.headline)
        texts.addWidget(self.explanation)
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 8, 14, 0)
        row.addLayout(texts, stretch=1)
        row.addWidget(self.progress)
        row.addWidget(self.stop_button)

        worker.failed.connect(self._finish)
        worker.run(ReviewJob(game), self._show)

    def _show(self, review: Review) -> None:
        is_first, self.review = self.review is None, review
        self.headline.setText(review_headline(review))
        self.explanation.setText(review_explanation(review, self._game))
        self.progress.setValue(round(100 * review.progress))
        if is_first:
            self.explanation.setVisible(review.losing_index is not None)
            self.timeline_found.emit(review)
        if review.progress == 1:
            self._finish()

    def _finish(self) -> None:
        self._worker.stop()
        self.progress.hide()
        self.stop_button.hide()
        if self.review is None:
            self.headline.setText(translate("Review", "The review was stopped."))
        announce(self, f"{self.headline.text()} {self.explanation.text()}")


class WatchScreen(Screen):
    """A replay, a solution or a review."""

    closed = Signal()
    retry_requested = Signal(object)  # the Game, with its cursor where the player wants to go on

    def __init__(
        self, title: str, subtitle: str, game: Game, options: Options, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.table = TableView(game.position, options, self)
        self.replay = Replay(game, self)
        self.table.set_playable(False)
        self.transport = Transport(self.replay)
        self.review_panel: ReviewPanel | None = None
        self.retry_button = Button(translate("Watch", "Try again from here"))
        self.close_button = Button(translate("Watch", "Back"), primary=True)
        self.lay_out(self._heading(title, subtitle), self.table, self.transport)

        self.replay.stepped.connect(self._on_step)
        self.table.advanced.connect(self.transport.toggle)
        self.table.escaped.connect(self.closed)
        self.close_button.clicked.connect(self.closed)
        self.retry_button.clicked.connect(self._request_retry)
        self.retry_button.setEnabled(not game.position.is_won)

    def start_review(self, worker: Worker) -> None:
        self.review_panel = ReviewPanel(self.replay.game, worker)
        self.review_panel.timeline_found.connect(self._show_timeline)
        self.column.insertWidget(self.column.indexOf(self.transport), self.review_panel)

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

    def _heading(self, title: str, subtitle: str) -> Bar:
        heading = Bar(self, Bar.TOP_LINES)
        details = label(subtitle, name="muted")
        details.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        texts = QVBoxLayout()
        texts.setSpacing(0)
        texts.addWidget(label(title, name="gold", size=1.2, bold=True))
        texts.addWidget(details)
        row = QHBoxLayout(heading)
        row.setContentsMargins(16, 2, 10, 3)
        row.addLayout(texts, stretch=1)
        row.addWidget(self.retry_button)
        row.addWidget(self.close_button)
        return heading

    def _on_step(self, move: Move | None) -> None:
        game = self.replay.game
        self.table.show_position(game.position, move or Motion.GLIDE)
        self.retry_button.setEnabled(not game.position.is_won)
        self._mark_saving_move()
        if move:
            announce(
                self.table, describe_move(game.positions[game.cursor - 1], move, game.position)
            )
        else:
            announce(self.table, describe_piles(game.position))

    def _show_timeline(self, review: Review) -> None:
        self.transport.timeline.show_verdicts(review.verdicts, review.losing_index)
        if review.losing_index is not None:
            self.replay.seek(review.losing_index)
            self._mark_saving_move()

    def _mark_saving_move(self) -> None:
        review = self.review_panel.review if self.review_panel else None
        if review and review.losing_index == self.replay.game.cursor:
            self.table.show_hint(review.saving_move)

    def _request_retry(self) -> None:
        self.replay.set_playing(False)
        self.retry_requested.emit(self.replay.game)
