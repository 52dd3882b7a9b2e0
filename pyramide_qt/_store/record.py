"""A game together with all that is remembered about it: one row of the database."""

import os
import sys
import time
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.scoring import Grade, Score, Scoring, score_of


class Result(Enum):
    WON = "won"
    LOST = "lost"


class Help(Enum):
    """The ways in which the solver can tell the player something about a deal."""

    HINT = auto()
    VERDICT = auto()
    REVIEW = auto()
    SOLUTION = auto()
    ELSEWHERE = auto()


def now_ms() -> int:
    """Milliseconds since 1970 in UTC, which is how every moment is stored."""
    return max(0, time.time_ns() // 1_000_000)


def today() -> date:
    """The player's local date, also if the time zone has changed since the launch."""
    if sys.platform != "win32":
        time.tzset()
    return date.fromtimestamp(now_ms() // 1000)


def new_uid() -> str:
    return os.urandom(12).hex()


class GameRecord(NamedTuple):
    """A game with its clock, the help that it had, and its result.

    Each thing that can happen to a game is a method, which gives the record after it.
    """

    uid: str
    game: Game
    kind: DealKind
    deal_number: int | None = None
    daily_date: date | None = None
    challenge: str | None = None  # its id
    side: bool = False  # played beside the ordinary game, and in no figure
    scoring: Scoring = Scoring.TIMED
    clock_ms: int = 0
    total_ms: int = 0  # unlike the clock, not set back by a restart
    undos: int = 0
    restarts: int = 0
    hints: int = 0
    saw_verdict: bool = False
    reviewed: bool = False
    saw_solution: bool = False
    helped_elsewhere: bool = False  # in a copy of this game, or by the deal's solution
    started_at: int | None = None
    finished_at: int | None = None
    result: Result | None = None
    on_the_day: bool = False  # a daily deal that was finished before its day was over

    @property
    def started(self) -> bool:
        return self.started_at is not None

    @property
    def finished(self) -> bool:
        return self.result is not None

    @property
    def is_under_way(self) -> bool:
        return self.started and not self.finished

    @property
    def helped(self) -> bool:
        seen = (self.saw_verdict, self.reviewed, self.saw_solution, self.helped_elsewhere)
        return self.hints > 0 or any(seen)

    @property
    def grade(self) -> Grade:
        """The best that it can still be won with."""
        if self.helped:
            return Grade.ANY
        return Grade.UNAIDED if self.undos or self.restarts else Grade.CLEAN

    @property
    def score(self) -> Score:
        return score_of(self.game.position, self.clock_ms // 1000, self.scoring)

    def at_time(self, clock_ms: int) -> "GameRecord":
        return self._replace(clock_ms=clock_ms, total_ms=self.total_ms + clock_ms - self.clock_ms)

    def played_on(self, game: Game) -> "GameRecord":
        """After a move or a redo."""
        record = self._begun()._replace(game=game)
        if not game.position.is_won:
            return record
        return record._ended(Result.WON if game.is_won else Result.LOST)

    def undone_to(self, cursor: int) -> "GameRecord":
        undos = self.undos + self.game.cursor - cursor
        return self._begun()._replace(game=self.game.back_to(cursor), undos=undos)

    def restarted(self) -> "GameRecord":
        """The moves can still be redone, in case it was a slip."""
        restarts = self.restarts + self.started
        return self._replace(game=self.game.back_to(self.game.start), clock_ms=0, restarts=restarts)

    def after_help(self, kind: Help) -> "GameRecord":
        """Help starts the game, or a deal that can't be won could be left at no cost."""
        record = self._begun()
        match kind:
            case Help.HINT:
                return record._replace(hints=self.hints + 1)
            case Help.VERDICT:
                return record._replace(saw_verdict=True)
            case Help.REVIEW:
                return record._replace(reviewed=True)
            case Help.SOLUTION:
                return record._replace(saw_solution=True)._ended(Result.LOST)
            case Help.ELSEWHERE:
                return record._replace(helped_elsewhere=True)

    def known_from_elsewhere(self) -> "GameRecord":
        """The player has met these cards in another game, or in a file."""
        return self._replace(game=self.game._replace(may_know_more=True))

    def copied(self) -> "GameRecord":
        """Playing on in a copy is a way to take moves and time back, and so a restart."""
        return self.known_from_elsewhere()._replace(restarts=self.restarts + self.started)

    def left(self) -> "GameRecord":
        """Left for another deal. That is a loss, but the store forgets a game never started."""
        return self if self.finished else self._ended(Result.LOST)

    def _begun(self) -> "GameRecord":
        return self if self.started else self._replace(started_at=now_ms())

    def _ended(self, result: Result) -> "GameRecord":
        on_the_day = self.daily_date is not None and today() <= self.daily_date
        return self._replace(result=result, finished_at=now_ms(), on_the_day=on_the_day)
