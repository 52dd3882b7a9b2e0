"""What a game is worth: its grade, and a score that is computed and never accumulated."""

from enum import Enum, IntEnum
from typing import NamedTuple

from pyramide_qt._engine.position import Position

PENALTY_POINTS = 2
PENALTY_INTERVAL_SECONDS = 10
BONUS_SECONDS = 300


class Scoring(Enum):
    """The values are what the database holds."""

    TIMED = "timed"
    STANDARD = "standard"

    @property
    def counts_time(self) -> bool:
        match self:
            case Scoring.TIMED:
                return True
            case Scoring.STANDARD:
                return False


class Grade(IntEnum):
    """What a win was won without. Each grade has a streak, which stricter wins extend too."""

    ANY = 0
    UNAIDED = 1  # no help from the solver
    CLEAN = 2  # nor undo or restart


class Score(NamedTuple):
    card_points: int
    time_penalty: int = 0
    time_bonus: int = 0

    @property
    def total(self) -> int:
        return self.card_points - self.time_penalty + self.time_bonus


def score_of(position: Position, seconds: int, scoring: Scoring) -> Score:
    match scoring:
        case Scoring.STANDARD:
            return Score(position.points)
        case Scoring.TIMED:
            bonus = max(0, BONUS_SECONDS - seconds) if position.is_won else 0
            penalty = PENALTY_POINTS * (seconds // PENALTY_INTERVAL_SECONDS)
            # The cap keeps the total from going below 0, and the parts adding up to it.
            return Score(position.points, min(penalty, position.points + bonus), bonus)
