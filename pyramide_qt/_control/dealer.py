"""Where new games come from. Deals are found ahead of time, so that a new game never waits."""

import random
from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QObject, Signal

from pyramide_qt._control.worker import Worker
from pyramide_qt._engine.deals import KINDS_ON_OFFER, DealKind, numbered_deal, parse_deal_number
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.rules import DEFAULT_RULES, RULE_SETS, Rules
from pyramide_qt._options import Options
from pyramide_qt._solver.jobs import DailyJob, DealJob
from pyramide_qt._store.challenges import Challenge, challenges
from pyramide_qt._store.record import GameRecord, new_uid
from pyramide_qt._store.store import Store

_READY_OF_THE_CHOSEN_KIND = 3


def numbered_game(number: int, rules: Rules, kind: DealKind = DealKind.NUMBERED) -> GameRecord:
    return GameRecord(new_uid(), Game.of(rules, numbered_deal(number)), kind, number)


def daily_game(number: int, day: date) -> GameRecord:
    game = Game.of(DEFAULT_RULES, numbered_deal(number))
    return GameRecord(new_uid(), game, DealKind.DAILY, number, day, side=True)


def challenge_game(challenge: Challenge, from_where: Game | None = None) -> GameRecord:
    """A new try. To go on from the middle of an earlier one is an undo."""
    game = challenge.proven_game
    is_under_way = from_where is not None and from_where.cursor > game.start
    if from_where and is_under_way:
        game = challenge.set_for(from_where)
    record = GameRecord(
        new_uid(), game.without_redo(), DealKind.CHALLENGE, challenge=challenge.id, side=True
    )
    return record._replace(undos=int(is_under_way))


def imported_game(game: Game) -> GameRecord:
    """Moves that come with it may be anyone's, the solver's too, and so earn no stars."""
    record = GameRecord(
        new_uid(), game, DealKind.IMPORTED, side=True, helped_elsewhere=game.can_undo
    )
    return record.known_from_elsewhere()


def practice_game(record: GameRecord, from_where: Game | None = None) -> GameRecord:
    """The same deal again: from the start, or from the cursor of a game of it."""
    if record.challenge:
        new = challenge_game(challenges()[record.challenge], from_where)
        return new._replace(helped_elsewhere=record.helped and new.undos > 0)
    game = (from_where or record.game.at(0)).without_redo()
    day = record.daily_date if game.cursor == 0 else None  # only a whole game earns anything
    new = GameRecord(new_uid(), game, record.kind, record.deal_number, day, side=True)
    return new._replace(helped_elsewhere=record.helped and game.can_undo)


class Dealer(QObject):
    """Keeps a few deals of the chosen rules and kind ready in the store's settings."""

    failed = Signal()

    def __init__(self, store: Store, options: Options) -> None:
        super().__init__()
        self.chosen = DealJob(options.rules, options.deal_kind)
        self._store = store
        self._expects_another_choice = False
        self._is_player_waiting = False
        self._worker = Worker(self)
        self._worker.failed.connect(self._on_failure)

    def deal_now(self) -> GameRecord:
        """For when the table has no game at all. If no deal is ready, it searches right here."""
        number = self._take_ready()
        if number is None:
            from pyramide_qt._solver.dealer import find_deal

            number = find_deal(*self.chosen, random.Random())
        return numbered_game(number, *self.chosen)

    def deal(self, deliver: Callable[[GameRecord], object]) -> None:
        """Deliver at once if a deal is ready, and else as soon as one is found."""
        chosen, number = self.chosen, self._take_ready()
        if number is None:
            self._find(chosen, lambda found: deliver(numbered_game(found, *chosen)))
        else:
            self.cancel()
            deliver(numbered_game(number, *chosen))

    def deal_daily(self, day: date, deliver: Callable[[GameRecord], object]) -> None:
        self._find(DailyJob(day), lambda found: deliver(daily_game(found, day)))

    def cancel(self) -> None:
        """Forget a deal that was asked for and has not come yet."""
        if self._is_player_waiting:
            self._is_player_waiting = False
            self._worker.cancel()
        self.restock()

    def expect_another_choice(self) -> None:
        """From now on, also keep a deal ready for each choice that is one step away."""
        self._expects_another_choice = True
        self.restock()

    def restock(self) -> None:
        """Find deals in the background until enough are ready, then end the worker."""
        if self._worker.busy:
            return
        if job := self._shortage():
            self._worker.run(job, lambda found: self._keep(job, found))
        else:
            self._worker.stop()

    def close(self) -> None:
        self._worker.close()

    def _find(self, job: DealJob | DailyJob, deliver: Callable[[int], object]) -> None:
        def hand_over(number: int) -> None:
            self._is_player_waiting = False
            self.restock()
            deliver(number)

        self._is_player_waiting = True
        self._worker.run(job, hand_over)

    def _on_failure(self) -> None:
        if self._is_player_waiting:
            self._is_player_waiting = False
            self.failed.emit()

    def _shortage(self) -> DealJob | None:
        if len(self._ready(self.chosen)) < _READY_OF_THE_CHOSEN_KIND:
            return self.chosen
        if not self._expects_another_choice:
            return None
        nearby = [self.chosen._replace(kind=kind) for kind in KINDS_ON_OFFER]
        nearby += [self.chosen._replace(rules=rules) for rules in RULE_SETS]
        return next((job for job in nearby if not self._ready(job)), None)

    def _ready(self, job: DealJob) -> list[int]:
        words = self._store.settings.get(_setting_for(job), "").split()
        return [number for word in words if (number := parse_deal_number(word))]

    def _take_ready(self) -> int | None:
        ready = self._ready(self.chosen)
        self._set_ready(self.chosen, ready[1:])
        return ready[0] if ready else None

    def _keep(self, job: DealJob, number: int) -> None:
        self._set_ready(job, [*self._ready(job), number])
        self.restock()

    def _set_ready(self, job: DealJob, numbers: list[int]) -> None:
        self._store.remember({_setting_for(job): " ".join(map(str, numbers))})


def _setting_for(job: DealJob) -> str:
    return f"ready.{job.rules}.{job.kind.value}"
