"""The journey's challenges, as resources/journey/pick.py wrote them. They are read when needed."""

from functools import cache
from typing import NamedTuple

from pyramide_qt._engine.deals import numbered_deal
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.notation import parse_moves
from pyramide_qt._engine.rules import Rules
from pyramide_qt._engine.task import Demand, Task
from pyramide_qt._paths import RESOURCES

CHALLENGES_FILE = RESOURCES / "journey" / "challenges.tsv"
STOPS_PER_STAGE = 6


class Challenge(NamedTuple):
    """One stop on the journey. A released one never changes, since stored games name its id."""

    id: str
    number: int  # from 1, upstream
    place: str
    rules: Rules
    deal_number: int
    task: Task
    star_moves: int  # the most that earn the third star
    proof: str  # the given moves, and then a way to the goal that earns every star

    @property
    def stage(self) -> int:
        """From 0."""
        return (self.number - 1) // STOPS_PER_STAGE

    @property
    def proven_game(self) -> Game:
        """With its cursor where the player begins, and the proof to redo."""
        game = Game.of(self.rules, numbered_deal(self.deal_number), parse_moves(self.proof))
        return self.set_for(game).at(self.task.start)

    def set_for(self, game: Game) -> Game:
        """A game whose rules say it all has no task, and is advised and reviewed like any other."""
        return game._replace(task=None if self.task == Task() else self.task)


@cache
def challenges() -> dict[str, Challenge]:
    """By id, in the order of the journey."""
    lines = CHALLENGES_FILE.read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    return {row[0]: _challenge(number, *row) for number, row in enumerate(rows, 1)}


def _challenge(number: int, *row: str) -> Challenge:
    id_, place, rules, deal, demand, demanded, start, star_moves, proof = row
    task = Task(Demand(demand), int(demanded), int(start))
    return Challenge(
        id_, number, place, Rules.parse(rules), int(deal), task, int(star_moves), proof
    )
