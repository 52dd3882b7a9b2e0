"""What a review finds: plain values that are light to import and can be pickled."""

from enum import Enum, auto
from typing import NamedTuple

from pyramide_qt._engine.position import Move
from pyramide_qt._solver.verdict import Verdict


class Judgement(Enum):
    WON = auto()
    STILL_WINNABLE = auto()
    NEVER_WINNABLE = auto()
    MISTAKE_ALL_SEEN = auto()  # the order of the stock was known when the game was lost
    MISTAKE_ON_THE_ODDS = auto()  # another move was clearly better, or a king hid the way on
    BAD_LUCK = auto()  # no other move was demonstrably better
    UNDECIDED = auto()  # the review is still running, or the solver's budget was too small


class Chance(NamedTuple):
    """How a move fared over the orders of the unseen cards."""

    move: Move
    share: float  # of the orders, those in which the game was proven winnable after the move
    unknown: int = 0  # the number of orders that the solver could not decide


class Odds(NamedTuple):
    """The losing move beside the other choices, all tried on the same orders."""

    unseen: int  # the cards of the stock that the player had not seen
    orders: int
    exact: bool  # every possible order was tried, so there is no sampling error
    played: Chance
    alternatives: tuple[Chance, ...]  # best first, never empty

    @property
    def best_alternative(self) -> Chance:
        return self.alternatives[0]


class Review(NamedTuple):
    progress: float  # 0 to 1; only the last snapshot has 1
    verdicts: tuple[Verdict, ...]  # verdicts[n] is for the position after n moves
    judgement: Judgement
    losing_index: int | None = None  # of the move that lost the game, and the cursor before it
    saving_move: Move | None = None  # in its place, this would have kept the game winnable
    odds: Odds | None = None  # only if there were unseen cards
