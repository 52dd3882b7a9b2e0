"""Shows a game on a table of its own, so that the one being played is left as it is."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from pyramide_qt._control.replay import Replay
from pyramide_qt._control.worker import Worker
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.position import Move
from pyramide_qt._options import Options
from pyramide_qt._ui.parts.screens import Button, Screen
from pyramide_qt._ui.parts.speech import announce
from pyramide_qt._ui.table.motion import Motion
from pyramide_qt._ui.table.view import TableView
from pyramide_qt._ui.watch.bars import TitleBar
from pyramide_qt._ui.watch.review_panel import ReviewPanel
from pyramide_qt._ui.watch.transport import Transport
from pyramide_qt._words.cards import describe_move, describe_piles
from pyramide_qt._words.language import translate


class WatchScreen(Screen):
    """A replay, a solution or a review."""

    closed = Signal()
    retry_requested = Signal(object)  # the Game, with its cursor where the player wants to go on

    def __init__(self, game: Game, options: Options, parent: QWidget) -> None:
        super().__init__(parent)
        self.replay = Replay(game, self)
        self.table = TableView(self.replay.game.position, options, self)
        self.table.set_playable(False)
        self.transport = Transport(self.replay)
        self.review_panel: ReviewPanel | None = None
        self._retry_button = Button(translate("Watch", "Try again from here"))
        self._retry_button.setEnabled(not game.position.is_won)
        self.heading = TitleBar(self._retry_button)
        self.lay_out(self.heading, self.table, self.transport)

        self.replay.stepped.connect(self._on_step)
        self.table.advanced.connect(self.replay.toggle)
        self.table.escaped.connect(self.closed)
        self.heading.back_button.clicked.connect(self.closed)
        self._retry_button.clicked.connect(self._request_retry)

    def start_review(self, worker: Worker) -> ReviewPanel:
        self.review_panel = ReviewPanel(self.replay, self.table, self.transport, worker)
        self.column.insertWidget(self.column.indexOf(self.transport), self.review_panel)
        return self.review_panel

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
        self._retry_button.setEnabled(not game.position.is_won)
        if move:
            before = game.positions[game.cursor - 1]
            announce(self.table, describe_move(before, move, game.position))
        else:
            announce(self.table, describe_piles(game.position))

    def _request_retry(self) -> None:
        self.replay.set_playing(False)
        panel = self.review_panel
        self.retry_requested.emit(panel.game_to_retry if panel else self.replay.game)
