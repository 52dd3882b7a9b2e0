"""Looks up daily deals for the calendar, so that it can tell of a day before it is played."""

from datetime import date
from functools import partial
from typing import ClassVar

from PySide6.QtCore import QObject, Signal

from pyramide_qt._control.worker import Worker
from pyramide_qt._engine.task import Task
from pyramide_qt._modes.daily import daily_game
from pyramide_qt._solver.jobs import DailyJob, FactsJob
from pyramide_qt._store.deals import DealBook, Facts
from pyramide_qt._store.record import GameRecord


class Almanac(QObject):
    """Has the solver find the chosen day's feat, then its facts, and then the other days' feats."""

    found = Signal()
    # A new try of each day that has been found. They never change, so they outlast the calendar.
    tries: ClassVar[dict[date, GameRecord]] = {}

    def __init__(self, deals: DealBook, parent: QObject) -> None:
        super().__init__(parent)
        self._deals = deals
        self._days: list[date] = []
        self._worker = Worker(self)

    def look_up(self, chosen: date, others: list[date]) -> None:
        self._days = [chosen, *others]
        self._go_on()

    def facts(self, day: date) -> Facts | None:
        return self._deals.facts(self.tries[day].game) if day in self.tries else None

    def close(self) -> None:
        self._worker.close()

    def _go_on(self) -> None:
        chosen = self.tries.get(self._days[0])
        if chosen and not self._deals.facts(chosen.game):
            job = FactsJob(chosen.game.rules, chosen.game.deal)
            self._worker.run(job, lambda found: self._keep_facts(chosen, Facts(*found)))
        elif day := next((day for day in self._days if day not in self.tries), None):
            self._worker.run(DailyJob(day), partial(self._keep_day, day))
        else:
            self._worker.stop()

    def _keep_day(self, day: date, found: tuple[int, Task]) -> None:
        self.tries[day] = daily_game(found[0], day, found[1])
        self._go_on()
        self.found.emit()

    def _keep_facts(self, record: GameRecord, facts: Facts) -> None:
        self._deals.note_facts(record.game, facts)
        if self._deals.facts(record.game):  # or it would ask for ever of a store that can't write
            self._go_on()
        self.found.emit()
