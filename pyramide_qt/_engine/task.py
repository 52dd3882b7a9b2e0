"""What a challenge asks for beyond its rules. The player knows it as the goal."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

from pyramide_qt._engine.position import Move, Position, Removal
from pyramide_qt._engine.spots import Pile

if TYPE_CHECKING:
    from pyramide_qt._engine.game import Game


class Demand(Enum):
    """The values are what the journey's file says."""

    WIN = "win"
    FEW_MOVES = "moves"  # at most the task's number
    RANK_FIRST = "first"  # the pyramid's cards of that rank must go in the first round
    NO_WASTE = "no-waste"  # no pair may use the waste's card


class Task(NamedTuple):
    """A demand on the win. It forbids no move, but a win that misses it is a loss."""

    demand: Demand = Demand.WIN
    number: int = 0
    start: int = 0  # the moves that were made for the player, and can't be undone

    def is_missed(self, game: Game) -> bool:
        """Plainly, from what is on the table: this tells nothing of the stock's order."""
        positions = game.positions[self.start : game.cursor + 1]
        position = game.position
        match self.demand:
            case Demand.WIN:
                return False
            case Demand.FEW_MOVES:
                return self.moves_left(game) < _fewest_removals(position)
            case Demand.RANK_FIRST:
                is_round_spent = not position.stock and not position.removals()
                late = [each for each in positions if each.round > 1] or [position] * is_round_spent
                return any(map(self.cards_to_take, late))
            case Demand.NO_WASTE:
                return any(map(pairs_from_waste, positions, game.played[self.start :]))

    def moves_left(self, game: Game) -> int:
        return self.number - game.own_moves

    def cards_to_take(self, position: Position) -> int:
        return sum(card.rank == self.number for card in position.pyramid if card)


def pairs_from_waste(position: Position, move: Move) -> bool:
    cards = move.cards if isinstance(move, Removal) else ()
    return len(cards) == 2 and position.card_at(Pile.WASTE) in cards


def _fewest_removals(position: Position) -> int:
    kings = sum(card.is_king for card in position.pyramid if card)
    return kings + (position.cards_left - kings + 1) // 2
