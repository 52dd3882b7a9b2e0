"""A game together with all that is remembered about it: one row of the database."""

import os
import sys
import time
from collections.abc import Mapping
from datetime import date
from enum import Enum, Flag
from typing import NamedTuple

from pyramide_qt._engine.deals import DealKind, ranks_of
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.scoring import Grade, Score, Scoring, score_of
from pyramide_qt._engine.task import Demand, Task

# The store knows two modes by name, since it settles which games count. See `order`.
ORDINARY_NAME, PRACTICE_NAME = "ordinary", "practice"
PUZZLE_NAME = "puzzle"  # they are many, so the history lists them only when asked to


class Result(Enum):
    WON = "won"
    LOST = "lost"


class Help(Flag):
    """The ways in which the solver has told the player about a deal. The values are stored."""

    NONE = 0
    HINT = 1
    VERDICT = 2
    REVIEW = 4
    SOLUTION = 8
    ELSEWHERE = 16  # any of those, in another game of the same cards


def now_ms() -> int:
    """Return the milliseconds since 1970 in UTC, which is how every moment is stored."""
    return max(0, time.time_ns() // 1_000_000)


def today() -> date:
    """Return the player's local date, also if the time zone has changed since the launch."""
    if sys.platform != "win32":
        time.tzset()
    return date.fromtimestamp(now_ms() // 1000)


def new_uid() -> str:
    return os.urandom(12).hex()


class GameRecord(NamedTuple):
    """A game with what it is played for, its clock, the help that it had, and its result.

    Each thing that can happen to a game is a method, which gives the record after it.
    """

    uid: str
    game: Game
    kind: DealKind
    deal_number: int | None = None
    mode: str = ORDINARY_NAME
    entry: str | None = None  # which of the mode's deals it is a try of, such as a date
    feat: Task | None = None  # what the second star asks for; a game without one has no stars
    notes: Mapping[str, str] = {}  # whatever else the mode remembers
    waits: bool = False  # it is unfinished, and another game has the table
    clock_ms: int = 0
    total_ms: int = 0  # unlike the clock, not set back by a restart
    undos: int = 0
    restarts: int = 0
    hints: int = 0
    help: Help = Help.NONE
    started_at: int | None = None
    finished_at: int | None = None
    result: Result | None = None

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
    def grade(self) -> Grade:
        """The best grade that the game can still be won with."""
        if self.help:
            return Grade.ANY
        return Grade.UNAIDED if self.undos or self.restarts else Grade.CLEAN

    @property
    def has_missed_feat(self) -> bool:
        """Whether the feat is plainly out of reach. Only the solver can judge the best points."""
        if self.feat == Task(Demand.NO_UNDO):
            return self.undos > 0
        return self.game._replace(task=self.feat).has_missed_task

    @property
    def feat_to_aim_at(self) -> Task | None:
        """The feat, if it is one that hints can lead to."""
        is_aim = self.feat and self.feat.demand not in (Demand.NO_UNDO, Demand.BEST_POINTS)
        return self.feat if is_aim else None

    def score(self, scoring: Scoring) -> Score:
        return score_of(self.game.position, self.clock_ms // 1000, scoring)

    def has_cards_of(self, game: Game) -> bool:
        """Say whether the two have the same deal, whatever the suits and the rules."""
        return ranks_of(self.game.deal) == ranks_of(game.deal)

    def at_time(self, clock_ms: int) -> "GameRecord":
        return self._replace(clock_ms=clock_ms, total_ms=self.total_ms + clock_ms - self.clock_ms)

    def played_on(self, game: Game) -> "GameRecord":
        """Take the game after a move or a redo, and end it if the table is cleared."""
        record = self._begun()._replace(game=game)
        if not game.position.is_won:
            return record
        return record._ended(Result.WON if game.is_won else Result.LOST)

    def undone_to(self, cursor: int) -> "GameRecord":
        undos = self.undos + self.game.cursor - cursor
        return self._begun()._replace(game=self.game.back_to(cursor), undos=undos)

    def restarted(self) -> "GameRecord":
        """Set the cards and the clock back in the same game. The moves can still be redone."""
        restarts = self.restarts + self.started
        return self._replace(game=self.game.back_to(self.game.start), clock_ms=0, restarts=restarts)

    def after_help(self, kind: Help) -> "GameRecord":
        """Note help from the solver. This is the only way for a game to get any.

        Help starts the game, or a deal that can't be won could be left at no cost.
        """
        hints = self.hints + (kind is Help.HINT)
        return self._begun()._replace(help=self.help | kind, hints=hints)

    def noted(self, notes: Mapping[str, str]) -> "GameRecord":
        return self._begun()._replace(notes={**self.notes, **notes})

    def known_from_elsewhere(self) -> "GameRecord":
        """Note that the player has met these cards in another game, or in a file."""
        return self._replace(game=self.game._replace(may_know_more=True))

    def copied(self) -> "GameRecord":
        """Count a copy of this game as a restart, since it too takes moves and time back."""
        return self.known_from_elsewhere()._replace(restarts=self.restarts + self.started)

    def abandoned(self) -> "GameRecord":
        """End the game as a loss. The store forgets one that was never started."""
        return self if self.finished else self._ended(Result.LOST)

    def given_up(self) -> "GameRecord":
        """End the game as a loss that is remembered, even if it has no move."""
        return self._begun().abandoned()

    def _begun(self) -> "GameRecord":
        return self if self.started else self._replace(started_at=now_ms())

    def _ended(self, result: Result) -> "GameRecord":
        return self._replace(result=result, finished_at=now_ms(), waits=False)
