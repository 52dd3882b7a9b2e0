"""Finished games are reviewed in idle time, in short spells and only while the table is still."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from pyramide_qt._control.controller import Cause, Change, GameController, Hold
from pyramide_qt._control.facts import FactFinder
from pyramide_qt._control.worker import Worker
from pyramide_qt._solver.jobs import Judgement, StudyJob
from pyramide_qt._store.games import UnreadableGameError
from pyramide_qt._store.notices import Saving, StoreError
from pyramide_qt._store.record import GameRecord
from pyramide_qt._store.store import Store

if TYPE_CHECKING:
    from pyramide_qt._solver.hindsight import Review
    from pyramide_qt._store.findings import Finding

_AFTER_LAUNCH_MS = 15_000
_STILL_FOR_MS = 4_000  # no card is moving by then, even after a win
# The solver's time. The job that uses it up is finished, and no other is begun.
_LONG_SPELL_MS = 20_000
_SHORT_SPELL_MS = 3_000


class Reviewer(QObject):
    """Goes through the games that lack findings, newest first, a short spell at a time.

    It reads and stores only while the table is still, and so never holds up a frame.
    """

    progressed = Signal()  # a game's findings were stored, or the spell is over

    def __init__(self, store: Store, controller: GameController, finder: FactFinder) -> None:
        super().__init__()
        self._finder = finder
        self._asked_for_facts: str | None = None  # of the game with this uid
        self._store = store
        self._controller = controller
        self._allowance_ms = 0
        self._queue: list[str] | None = None  # None: to be read afresh
        self._answer: tuple[GameRecord, Review] | None = None  # yet to be stored
        self._stopwatch = QElapsedTimer()
        self._worker = Worker(self)
        self._worker.failed.connect(self._on_failure)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._go_on)
        finder.found.connect(self._on_facts)

    @property
    def is_at_work(self) -> bool:
        """Whether it works or waits for its turn. Otherwise it has no timer and no process."""
        return self._allowance_ms > 0 or self._answer is not None

    def begin(self) -> None:
        self._controller.changed.connect(self._on_change)
        self._controller.holds_changed.connect(self._wait_for_stillness)
        self.allow(_LONG_SPELL_MS, _AFTER_LAUNCH_MS)

    def allow(self, spell_ms: int = _LONG_SPELL_MS, after_ms: int = 0) -> None:
        """Let it work for so much of the solver's time, unless more than that is left already."""
        self._allowance_ms = max(self._allowance_ms, spell_ms)
        self._queue = None
        self._pause.start(after_ms)

    def close(self) -> None:
        self._allowance_ms, self._answer = 0, None
        self._pause.stop()
        self._worker.close()

    def _on_change(self, change: Change) -> None:
        if change.cause is Cause.DEAL:
            self._asked_for_facts = None  # the finder drops that for the new deal
        self._wait_for_stillness()
        if self._controller.record.finished or change.cause is Cause.DEAL:
            self.allow(_SHORT_SPELL_MS, max(_STILL_FOR_MS, self._pause.remainingTime()))

    def _wait_for_stillness(self) -> None:
        if self.is_at_work:
            self._pause.start(max(_STILL_FOR_MS, self._pause.remainingTime()))

    def _go_on(self) -> None:
        if self._pause.isActive() or self._worker.busy or self._finder.is_looking:
            return
        if self._controller.is_held_by(Hold.WATCHING):
            return  # cards move there too, and its end is a change of holds
        self._store_answer()
        can_work = self._allowance_ms > 0 and self._store.saving is Saving.WORKS
        if can_work and (record := self._next_game()):
            self._stopwatch.start()
            if self._store.deals.facts(record.game) or self._asked_for_facts == record.uid:
                self._asked_for_facts = None
                self._worker.run(StudyJob(record.game), partial(self._on_answer, record))
            else:
                self._asked_for_facts = record.uid
                self._finder.find(record.game)
        else:
            self._allowance_ms = 0
            self._worker.stop()
            self.progressed.emit()

    def _next_game(self) -> GameRecord | None:
        try:
            if self._queue is None:
                self._queue = self._store.findings.unreviewed()
            while self._queue:
                try:
                    return self._store.game(self._queue[0])
                except UnreadableGameError:
                    del self._queue[0]
        except StoreError:
            pass  # the store tells of that itself, and this can wait
        return None

    def _on_facts(self) -> None:
        """Go on to the review of the same game, so that no game is left half done."""
        if self.is_at_work:
            if self._asked_for_facts:
                self._allowance_ms = max(1, self._allowance_ms - self._stopwatch.restart())
            self._go_on()

    def _on_answer(self, record: GameRecord, answer: "Review") -> None:
        self._allowance_ms -= self._stopwatch.elapsed()
        self._answer = record, answer
        self._go_on()

    def _on_failure(self) -> None:
        """Pass over the game for the rest of this spell."""
        self._allowance_ms -= self._stopwatch.elapsed()
        self._queue = self._queue and self._queue[1:]
        self._pause.start(_STILL_FOR_MS)

    def _store_answer(self) -> None:
        if self._answer:
            (record, review), self._answer = self._answer, None
            self._store.findings.note(record, finding_of(review))
            self._queue = self._queue and [uid for uid in self._queue if uid != record.uid]
            self.progressed.emit()


def finding_of(review: "Review") -> "Finding":
    from pyramide_qt._store.findings import Ending, Finding  # not at launch

    match review.judgement:
        case Judgement.MISTAKE_ALL_SEEN | Judgement.MISTAKE_ON_THE_ODDS:
            reason = review.reason.kind.value if review.reason else None
            return Finding(Ending.MISTAKE, reason, review.losing_index)
        case Judgement.WON:
            return Finding(Ending.WON)
        case Judgement.BAD_LUCK:
            return Finding(Ending.BAD_LUCK)
        case Judgement.STILL_WINNABLE:
            return Finding(Ending.GIVEN_UP)
        case Judgement.NEVER_WINNABLE:
            return Finding(Ending.NEVER_WINNABLE)
        case Judgement.LOST_BY_A_MOVE | Judgement.GOAL_LOST | Judgement.UNDECIDED:
            return Finding(Ending.UNSETTLED)
