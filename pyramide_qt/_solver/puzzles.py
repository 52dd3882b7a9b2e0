"""Finds puzzles: last rounds of real deals, where every way to win passes a pair that loses.

Only a pair with a card of the pyramid counts, since one from the two piles tempts few.
docs/methods.md gives the method and the figures.
"""

import random
from collections.abc import Iterator
from functools import reduce
from itertools import combinations
from math import log2

from pyramide_qt._engine.cards import KING, PAIR_SUM
from pyramide_qt._engine.deals import DEAL_NUMBERS, numbered_deal
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.position import RECYCLE, TURN, Position, Removal
from pyramide_qt._engine.spots import COVERING_SLOTS, PYRAMID_SIZE
from pyramide_qt._solver.jobs import PUZZLE_RULES, Idea, Puzzle
from pyramide_qt._solver.judging import next_decision
from pyramide_qt._solver.search import solve

TWO_TRAPS_FROM = 4  # the level from which every win passes two losing pairs
_SHORT_REASONS_TO = 2  # the level up to which the first of them has a short reason
_FEWEST_CARDS, _MOST_CARDS = 7, 9  # in the pyramid. Both rise with the level.
_DEAL_BUDGET = 70  # there are always more deals, so a slow one is passed over
_UNTEMPTING = 0.15  # the pull of a turn or of a pair from the piles, where other pairs have 1

# The pyramid's slots, the waste from its bottom followed by the stock, and where those two meet.
_State = tuple[frozenset[int], tuple[int, ...], int]
_Taken = tuple[int, ...]  # the cards that a move removes, by their places in the deal


def find_puzzle(level: int, rng: random.Random, unlike: Idea | None = None) -> Puzzle:
    """Find a puzzle, and a second if the first has the idea `unlike`. More would be slow."""
    while True:
        if puzzle := puzzle_in(rng.choice(DEAL_NUMBERS), level):
            return find_puzzle(level, rng) if puzzle.idea is unlike else puzzle


def puzzle_in(number: int, level: int) -> Puzzle | None:
    """Follow a win of the deal into its last round, and look there for a choice of this level."""
    start = Game.of(PUZZLE_RULES, numbered_deal(number))
    moves = solve(start.position, _DEAL_BUDGET).moves
    if RECYCLE not in moves:
        return None
    game = Game.of(start.rules, start.deal, moves).at(moves.index(RECYCLE) + 1)
    while game.position.cards_left > _MOST_CARDS + level:
        game = game.at(game.cursor + 1)
    maze = _Maze(game)
    for state, way in maze.choices(maze.state_of(game.position), _FEWEST_CARDS + level // 2):
        if int(-log2(maze.chance(state))) != level or maze.habit_wins(state):
            continue
        if maze.fewest_traps(state) < (2 if level >= TWO_TRAPS_FROM else 1):
            continue
        lead = (Removal.of(*(game.deal[n] for n in taken)) if taken else TURN for taken in way)
        puzzle = reduce(Game.play, lead, game)
        decision = next_decision(puzzle.position, in_pyramid=True)
        if decision.trap and (decision.reason.cards or level > _SHORT_REASONS_TO):
            return Puzzle(number, puzzle, level, decision.idea)
    return None


def _tempts(taken: _Taken) -> bool:
    return bool(taken) and taken[0] < PYRAMID_SIZE


class _Maze:
    """Every way through the last round of one deal. The engine would be ten times slower."""

    def __init__(self, game: Game) -> None:
        self._places = {card: place for place, card in enumerate(game.deal)}
        self._ranks = [card.rank for card in game.deal]
        self._free: dict[frozenset[int], list[int]] = {}
        self._chances: dict[_State, float] = {}
        self._ways: dict[_State, set[frozenset[_Taken]]] = {}

    def state_of(self, position: Position) -> _State:
        slots = frozenset(self._places[card] for card in position.pyramid if card)
        piles = tuple(self._places[card] for card in position.waste + position.stock)
        return slots, piles, len(position.waste)

    def choices(self, start: _State, fewest: int) -> Iterator[tuple[_State, tuple[_Taken, ...]]]:
        """Yield the states that can be won and offer a pair, nearest first, with the way there."""
        ways: dict[_State, tuple[_Taken, ...]] = {start: ()}
        reached = [start]
        for state in reached:  # the list grows as it is read
            moves = self._kings_first(state)
            if any(len(taken) == 2 and _tempts(taken) for taken in moves):
                yield state, ways[state]
            for taken, after in moves.items():
                if after not in ways and len(after[0]) >= fewest and self.chance(after):
                    ways[after] = (*ways[state], taken)
                    reached.append(after)

    def chance(self, state: _State) -> float:
        """Work out how often a simulated player wins, who takes any king and else any pair.

        Now and then that player makes a duller move, so the chance is 0 only where nobody can win.
        """
        if not state[0]:
            return 1.0
        if state not in self._chances:
            moves = self._kings_first(state)
            weights = {taken: 1 if _tempts(taken) else _UNTEMPTING for taken in moves}
            won = sum(weight * self.chance(moves[taken]) for taken, weight in weights.items())
            self._chances[state] = won and won / sum(weights.values())
        return self._chances[state]

    def habit_wins(self, state: _State) -> bool:
        """Say whether it is enough to take the pair that clears, and then frees, the most cards.

        Of equal pairs, habit takes the waste's card, since that uncovers another.
        """
        if not state[0] or not self.chance(state):
            return not state[0]
        gains = {
            after: (-len(after[0]), len(self._free_in(after[0])), len(taken), -after[2])
            for taken, after in self._kings_first(state).items()
        }
        return all(self.habit_wins(after) for after in gains if gains[after] == max(gains.values()))

    def fewest_traps(self, state: _State) -> int:
        """Count the different losing pairs that the kindest win passes: 0, 1, or 2 for more."""
        return min(map(len, self._kind_ways(state)), default=2)

    def _kind_ways(self, state: _State) -> set[frozenset[_Taken]]:
        """For each win that passes fewer than two losing pairs, give those that it passes."""
        if not state[0]:
            return {frozenset()}
        if state not in self._ways:
            moves = dict(self._moves(state))
            here = {taken for taken in moves if _tempts(taken) and not self.chance(moves[taken])}
            onward = [after for after in moves.values() if self.chance(after)]
            ways = (way | here for after in onward for way in self._kind_ways(after))
            self._ways[state] = {way for way in ways if len(way) < 2}
        return self._ways[state]

    def _kings_first(self, state: _State) -> dict[_Taken, _State]:
        moves = dict(self._moves(state))
        return next(({taken: moves[taken]} for taken in moves if len(taken) == 1), moves)

    def _free_in(self, slots: frozenset[int]) -> list[int]:
        if slots not in self._free:
            self._free[slots] = [slot for slot in slots if slots.isdisjoint(COVERING_SLOTS[slot])]
        return self._free[slots]

    def _moves(self, state: _State) -> Iterator[tuple[_Taken, _State]]:
        slots, piles, gap = state
        tops = piles[max(0, gap - 1) : gap + 1]
        ranks, cards = self._ranks, sorted((*self._free_in(slots), *tops))
        removals: list[_Taken] = [(card,) for card in cards if ranks[card] == KING]
        removals += [(a, b) for a, b in combinations(cards, 2) if ranks[a] + ranks[b] == PAIR_SUM]
        for taken in removals:
            left = tuple(card for card in piles if card not in taken)
            from_waste = gap > 0 and piles[gap - 1] in taken
            yield taken, (slots.difference(taken), left, gap - from_waste)
        if gap < len(piles):
            yield (), (slots, piles, gap + 1)
