"""Par, best points and difficulty, found in the background while the player plays."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from pyramide_qt._control.controller import Cause, Change, GameController
from pyramide_qt._control.worker import Worker
from pyramide_qt._engine.game import Game
from pyramide_qt._solver.jobs import DealFacts, FactsJob
from pyramide_qt._store.stars import Facts
from pyramide_qt._store.store import Store

_AFTER_MS = 1200  # the cards have been dealt by then, and the player has not asked for others


def note_facts(store: Store, game: Game, found: DealFacts) -> None:
    facts = Facts(found.par, found.best_points, found.difficulty)
    store.deals.note_facts(game.deal, game.rules, facts)


class FactFinder(QObject):
    """Has the solver look at each deal once, and stores what it finds."""

    found = Signal()  # also when the solver failed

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
        """Of the game on the table, once they are known."""
        game = self._controller.game
        return self._store.deals.facts(game.deal, game.rules)

    @property
    def is_looking(self) -> bool:
        return self._delay.isActive() or self._worker.busy

    def begin(self) -> None:
        self._worker.stop()
        self._delay.start()

    def find(self, game: Game) -> None:
        """Now. The game on the table has its turn when nobody asks for another."""
        self._delay.stop()
        self._worker.run(FactsJob(game.rules, game.deal), partial(self._keep, game))

    def close(self) -> None:
        self._delay.stop()
        self._worker.close()

    def _on_change(self, change: Change) -> None:
        if change.cause is Cause.DEAL:
            self.begin()

    def _look_at_table(self) -> None:
        if self.facts is None and not self._controller.record.challenge:  # it has its own stars
            self.find(self._controller.game)
        else:
            self._worker.stop()

    def _keep(self, game: Game, found: DealFacts) -> None:
        note_facts(self._store, game, found)
        self.found.emit()
        if not self.is_looking:
            self._look_at_table()
