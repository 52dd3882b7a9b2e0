"""Finds puzzles: last rounds of real deals, where every way to win passes a pair that loses.

Only a pair with a card of the pyramid counts, since one from the two piles tempts few.
docs/methods.md gives the method and the figures.
"""

import random
from functools import cache
from math import log2

from pyramide_qt._engine.deals import DEAL_NUMBERS, numbered_deal
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.position import RECYCLE
from pyramide_qt._solver.jobs import PUZZLE_LEVELS, PUZZLE_RULES, Puzzle
from pyramide_qt._solver.judging import has_clear_proof, next_decision
from pyramide_qt._solver.maze import Maze, State, tempts
from pyramide_qt._solver.search import solve

TWO_TRAPS_FROM = 4  # the level from which every win passes two losing pairs
_FEWEST_CARDS, _MOST_CARDS = 7, 10  # in the pyramid. The second rises with the level.
_WORTH_A_LOOK = range(8, 18)  # cards that are left after the first round
_DEAL_BUDGET = 70  # there are always more deals, so a slow one is passed over


def find_puzzle(level: int, rng: random.Random) -> Puzzle:
    while True:
        if puzzle := puzzle_in(rng.choice(DEAL_NUMBERS), level):
            return puzzle


def puzzle_in(number: int, level: int) -> Puzzle | None:
    """Play the deal's first round, and look in its last for a choice of this level."""
    deal = numbered_deal(number)
    maze = Maze(deal)
    start, first_round = maze.first_round()
    if not (start[2] and start[0].bit_count() in _WORTH_A_LOOK):
        return None
    if not solve(maze.position(start), _DEAL_BUDGET).moves:  # much quicker than the maze
        return None

    @cache
    def is_explained(state: State) -> bool:
        return all(has_clear_proof(maze.position(lost)) for lost in maze.mistakes(state).values())

    for state, way in maze.within_reach(start, _FEWEST_CARDS):
        if (
            state[0].bit_count() <= _MOST_CARDS + level
            and _is_puzzle(maze, state, level)
            and all(is_explained(later) for later, _ in maze.within_reach(state))
        ):
            moves = (*map(maze.move, first_round), RECYCLE, *map(maze.move, way))
            game = Game.of(PUZZLE_RULES, deal, moves)
            decision = next_decision(game.position, in_pyramid=True)
            if decision.trap:
                return Puzzle(number, game, level, decision.idea)
    return None


def _is_puzzle(maze: Maze, state: State, level: int) -> bool:
    """Say whether a state offers a pair, has this level, and takes thought."""
    return (
        min(int(-log2(maze.chance(state))), PUZZLE_LEVELS[-1]) == level
        and any(tempts(taken) and taken.bit_count() == 2 for taken in maze.choices(state))
        and not any(maze.habit_wins(state, digs=digs) for digs in (False, True))
        and maze.fewest_traps(state) >= (2 if level >= TWO_TRAPS_FROM else 1)
    )
