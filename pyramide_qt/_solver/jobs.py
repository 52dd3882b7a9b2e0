"""What the app can ask of the solver, and what it answers: plain values that can be pickled.

The window imports this at launch, so it must not import the search.
"""

from datetime import date
from enum import Enum, auto
from typing import Any, NamedTuple

from pyramide_qt._engine.deals import Deal, DealKind
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.position import Move, Position
from pyramide_qt._engine.rules import Rules
from pyramide_qt._engine.task import Task
from pyramide_qt._solver.reasons import Reason


class Verdict(Enum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"  # the budget was spent first


class Judgement(Enum):
    WON = auto()
    STILL_WINNABLE = auto()
    NEVER_WINNABLE = auto()
    MISTAKE_ALL_SEEN = auto()  # the order of the stock was known when the game was lost
    MISTAKE_ON_THE_ODDS = auto()  # it loses on every order, or another move was clearly better
    BAD_LUCK = auto()  # no other move was demonstrably better
    LOST_BY_A_MOVE = auto()  # the player may have seen more than the game records
    GOAL_LOST = auto()  # a challenge's goal, though the pyramid may yet be cleared
    UNDECIDED = auto()  # the review is still running, or the solver's budget was too small


class MoveVerdict(NamedTuple):
    move: Move
    verdict: Verdict  # of the position after it
    reason: Reason | None  # only if that is unwinnable


class Advice(NamedTuple):
    position: Position
    verdict: Verdict
    # The game played on to a win, with its cursor on the last position that can be won.
    way_to_win: Game | None
    reason: Reason | None = None  # only if it is unwinnable
    trap: MoveVerdict | None = None  # a pair on offer that would lose a winnable game

    @property
    def move(self) -> Move | None:
        """The move to give as a hint, or None if the position is not known to be winnable."""
        game = self.way_to_win
        if game and game.can_redo and self.verdict is Verdict.WINNABLE:
            return game.moves[game.cursor]
        return None


class Idea(Enum):
    """What the first choice of a puzzle turns on. The values are stored."""

    LAST_PARTNER = "last-partner"
    AVOID_BLOCK = "avoid-block"
    WHICH_TWIN = "which-twin"
    TURN_INSTEAD = "turn-instead"
    DIG_OUT = "dig-out"


PUZZLE_RULES = Rules(rounds=2)
PUZZLE_LEVELS = range(1, 8)


class Puzzle(NamedTuple):
    number: int  # of its deal
    game: Game  # with its cursor on the puzzle
    level: int
    idea: Idea


class _GameJob(NamedTuple):
    """The base of the jobs that take only a game. A subclass imports faster than a NamedTuple."""

    game: Game


class AdviceJob(NamedTuple):
    """Asks whether the game can be won, and how. The answer is an Advice.

    While the feat can be had, the advice aims at it, and its way to win has it as its task.
    """

    game: Game
    feat: Task | None = None


class SolutionJob(_GameJob):
    """Asks for a shortest win. The answer is an Advice, with any win if the budget ran out."""


class ReviewJob(_GameJob):
    """Asks what lost the game. The answers are Reviews, each more complete than the last."""


class StudyJob(_GameJob):
    """Asks only for a game's judgement. The answer is the first Review that has it."""


class FactsJob(NamedTuple):
    """Asks for a deal's par, best points and difficulty, which are the answer in that order."""

    rules: Rules
    deal: Deal


class PuzzleJob(NamedTuple):
    """Asks for a new puzzle. The answer is the number of a deal that holds it."""

    level: int


class DealJob(NamedTuple):
    """Asks for a new deal of this kind. The answer is its number."""

    rules: Rules
    kind: DealKind


class DailyJob(NamedTuple):
    """Asks for a day's daily deal. The answer is its number and its feat."""

    day: date


Job = AdviceJob | SolutionJob | ReviewJob | StudyJob | FactsJob | PuzzleJob | DealJob | DailyJob


class Answer(NamedTuple):
    content: Any
    is_last: bool = True


HEADER_BYTES = 4


def framed(message: Job | Answer | None) -> bytes:
    """Pack a message for the pipe, whose ends are both ours. None is a ping or its echo."""
    import pickle  # here, as the launch needs the jobs but sends none before its first paint

    body = pickle.dumps(message)
    return len(body).to_bytes(HEADER_BYTES, "big") + body


def unframed(body: bytes | bytearray) -> Any:
    import pickle

    return pickle.loads(body)


def body_length(header: bytes | bytearray) -> int:
    return int.from_bytes(header[:HEADER_BYTES], "big")
