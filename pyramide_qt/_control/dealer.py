"""Deals of the chosen kind, found ahead of time so that a new game never waits."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QObject, Signal

from pyramide_qt._control.new_games import daily_game, numbered_game
from pyramide_qt._control.preferences import Preferences
from pyramide_qt._control.worker import Worker
from pyramide_qt._engine.deals import KINDS_ON_OFFER, parse_deal_number
from pyramide_qt._engine.rules import RULE_SETS
from pyramide_qt._solver.jobs import DailyJob, DealJob
from pyramide_qt._store.record import GameRecord
from pyramide_qt._store.store import Store

Delivery = Callable[[GameRecord], object]

_READY_OF_THE_CHOSEN_KIND = 3


class Dealer(QObject):
    failed = Signal()

    def __init__(self, store: Store, preferences: Preferences) -> None:
        super().__init__()
        self._store = store
        self._preferences = preferences
        self._stocks_every_kind = False
        self._worker = Worker(self)
        self._worker.failed.connect(self._on_failure)
        self._has_customer = False

    def first_game(self) -> GameRecord:
        """For the launch, when there is no window yet that a search could hold up."""
        order = self._chosen()
        number = self._take_ready(order)
        if number is None:
            import random

            from pyramide_qt._solver.dealer import find_deal

            number = find_deal(order.rules, order.kind, random.Random())
        return numbered_game(number, *order)

    def deal(self, deliver: Delivery) -> None:
        """Deliver at once if a deal is ready, and else as soon as one is found."""
        order = self._chosen()
        number = self._take_ready(order)
        if number is None:
            self._order(order, lambda found: deliver(numbered_game(found, *order)))
        else:
            self.cancel()
            deliver(numbered_game(number, *order))

    def deal_daily(self, deliver: Delivery) -> None:
        today = date.today()
        self._order(DailyJob(today), lambda found: deliver(daily_game(found, today)))

    def cancel(self) -> None:
        """Forget a deal that was asked for and has not come yet."""
        if self._has_customer:
            self._has_customer = False
            self._worker.cancel()
        self.restock()

    def restock(self, *, every_kind: bool = False) -> None:
        """Find deals in the background until enough are ready, then end the worker."""
        self._stocks_every_kind |= every_kind
        if self._worker.busy:
            return
        if order := self._shortage():
            self._worker.run(order, lambda found: self._shelve(order, found))
        else:
            self._worker.stop()

    def close(self) -> None:
        self._worker.close()

    def _order(self, job: DealJob | DailyJob, deliver: Callable[[int], object]) -> None:
        def hand_over(number: int) -> None:
            self._has_customer = False
            self.restock()
            deliver(number)

        self._has_customer = True
        self._worker.run(job, hand_over)

    def _on_failure(self) -> None:
        if self._has_customer:
            self._has_customer = False
            self.failed.emit()

    def _chosen(self) -> DealJob:
        options = self._preferences.options
        return DealJob(options.rules, options.deal_kind)

    def _shortage(self) -> DealJob | None:
        if len(self._ready(self._chosen())) < _READY_OF_THE_CHOSEN_KIND:
            return self._chosen()
        if not self._stocks_every_kind:
            return None
        orders = (DealJob(rules, kind) for kind in KINDS_ON_OFFER for rules in RULE_SETS)
        return next((order for order in orders if not self._ready(order)), None)

    def _ready(self, order: DealJob) -> list[int]:
        words = self._store.settings.get(_shelf(order), "").split()
        return [number for word in words if (number := parse_deal_number(word))]

    def _take_ready(self, order: DealJob) -> int | None:
        ready = self._ready(order)
        if not ready:
            return None
        self._set_ready(order, ready[1:])
        return ready[0]

    def _shelve(self, order: DealJob, number: int) -> None:
        self._set_ready(order, [*self._ready(order), number])
        self.restock()

    def _set_ready(self, order: DealJob, numbers: list[int]) -> None:
        self._store.remember({_shelf(order): " ".join(map(str, numbers))})


def _shelf(order: DealJob) -> str:
    return f"ready.{order.rules}.{order.kind.value}"
