"""Finding a deal's par, best points and difficulty in the background."""

from PySide6.QtCore import QObject, QTimer, Signal

from pyramide_qt._control.controller import Cause, Change, GameController
from pyramide_qt._control.worker import Worker
from pyramide_qt._engine.game import Game
from pyramide_qt._solver.jobs import FactsJob
from pyramide_qt._store.deals import Facts
from pyramide_qt._store.store import Store

_AFTER_MS = 1200  # the cards have been dealt by then, and the player has not asked for others


class FactFinder(QObject):
    """Has the solver look at the deal on the table, and at any that is asked for, and stores it."""

    found = Signal()  # it has finished looking, whatever came of it

    def __init__(self, store: Store, controller: GameController) -> None:
        super().__init__()
        self._store = store
        self._controller = controller
        self._worker = Worker(self)
        self._worker.failed.connect(self.found)
        self._delay = QTimer(self, singleShot=True, interval=_AFTER_MS)
        self._delay.timeout.connect(self._look_at_table)
        controller.changed.connect(self._on_change)

    @property
    def facts(self) -> Facts | None:
        """The facts of the game on the table, once they are known."""
        return self._store.deals.facts(self._controller.game)

    @property
    def is_looking(self) -> bool:
        return self._delay.isActive() or self._worker.busy

    def begin(self) -> None:
        self._worker.stop()
        self._delay.start()

    def find(self, game: Game) -> None:
        """Look at a game's deal at once, in place of any other."""
        self._worker.run(FactsJob(game.rules, game.deal), lambda it: self._keep(game, Facts(*it)))

    def close(self) -> None:
        self._delay.stop()
        self._worker.close()

    def _on_change(self, change: Change) -> None:
        if change.cause is Cause.DEAL:
            self.begin()

    def _look_at_table(self) -> None:
        if self.facts is None and not self._controller.game.task:  # they ignore a task
            self.find(self._controller.game)
        else:
            self.found.emit()

    def _keep(self, game: Game, facts: Facts) -> None:
        self._store.deals.note_facts(game, facts)
        self.found.emit()
        if not self._worker.busy:  # unless a listener has asked for the next deal
            self._worker.stop()
