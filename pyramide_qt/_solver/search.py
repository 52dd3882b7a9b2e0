"""The exact search: depth first, from pair to pair, the earliest pair first.

The *talon* is the waste from its bottom followed by the stock from its top, as places, and the
*gap* is where the two meet. The *hand* is the talon's tally. A turn only moves the gap and a new
round sets it back to 0, so neither is a step of its own: a step is "go on to this card and pair
it". Kings are left out, since they can be taken whenever they show.
"""

from collections import defaultdict
from collections.abc import Iterator

from pyramide_qt._engine.cards import PAIR_SUM
from pyramide_qt._engine.position import Position
from pyramide_qt._engine.spots import PYRAMID_SIZE
from pyramide_qt._solver.burial import Burial
from pyramide_qt._solver.pairings import Pair, Pairings, Pairs
from pyramide_qt._solver.playout import Step, moves_along, talon_of
from pyramide_qt._solver.relaxed import RelaxedGame
from pyramide_qt._solver.shapes import CLEARED, Shapes
from pyramide_qt._solver.tally import Tally, tally
from pyramide_qt._solver.verdict import Solution, Verdict

# In positions: many times what the worst measured deal takes, and under 200 MB if all spent.
APP_BUDGET = 750_000

# A time is the gap, less this for each recycle in hand. It is longer than any talon.
_ROUND = 25
_NEVER = _ROUND  # later than any time


def solve(position: Position, budget: int | None = None) -> Solution:
    """Decide a position, visiting at most `budget` positions.

    The moves have no pointless turns: they turn the stock, or start a new round, only where
    no king can be taken and every pair on offer would lose the game.
    """
    search = _Search(position, budget)
    try:
        steps = search.run()
    except _BudgetSpentError:
        return Solution(Verdict.UNKNOWN, (), search.visited)
    if steps is None:
        return Solution(Verdict.UNWINNABLE, (), search.visited)
    return Solution(Verdict.WINNABLE, moves_along(position, steps), search.visited)


class _BudgetSpentError(Exception):
    pass


class _Search:
    def __init__(self, position: Position, budget: int | None) -> None:
        self.visited = 0
        self._position = position
        self._budget = budget
        self._open_stock = position.rules.open_stock
        self._shapes = Shapes(position.pyramid)
        self._talon = dict(enumerate((card.rank for card in talon_of(position)), PYRAMID_SIZE))
        self._to_ranks = bytes.maketrans(bytes(self._talon), bytes(self._talon.values()))
        self._pairings = Pairings(self._shapes.ranks | self._talon)
        self._relaxed = RelaxedGame(self._shapes)
        self._burial = Burial(self._shapes, self._open_stock)
        self._earliest: defaultdict[int, dict[bytes, int]] = defaultdict(dict)
        self._steps_back: list[Step] = []  # from the win

    def run(self) -> list[Step] | None:
        """The steps to a win, beginning with the position itself."""
        position = self._position
        talon, hand = bytes(self._talon), tally(self._talon.values())
        gap = sum(not card.is_king for card in position.waste)
        recycles = position.rules.rounds - position.round
        won = self._wins(self._shapes.start, talon, hand, gap, recycles, self._pairings.every_pair)
        return self._steps_back[::-1] if won else None

    def _wins(
        self, shape: int, talon: bytes, hand: Tally, gap: int, recycles: int, pairs: Pairs
    ) -> bool:
        # With the same ranks, an earlier time can do all that a later one can, by turning.
        # Whatever is on record has lost, since the first win ends the search.
        ranks = talon.translate(self._to_ranks)
        earliest, time = self._earliest[shape], gap - _ROUND * recycles
        if earliest.get(ranks, _NEVER) <= time:
            return False
        earliest[ranks] = time

        # Forgetting buried cards merges positions, and shows the relaxed game what is missing.
        if not recycles and (buried := self._burial.buried(shape, ranks, gap, hand)):
            hand -= tally(ranks[:buried])
            talon, ranks, gap, time = talon[buried:], ranks[buried:], gap - buried, time - buried
            if earliest.get(ranks, _NEVER) <= time:
                return False
            earliest[ranks] = time

        won = shape == CLEARED or (
            self._relaxed.can_win(shape, hand)
            and self._has_winning_step(shape, talon, hand, gap, recycles, pairs)
        )
        if won:
            self._steps_back.append(Step(shape, len(talon) - gap))
        return won

    def _has_winning_step(
        self, shape: int, talon: bytes, hand: Tally, gap: int, recycles: int, pairs: Pairs
    ) -> bool:
        if self.visited == self._budget:
            raise _BudgetSpentError
        self.visited += 1

        can_clear = self._pairings.can_clear
        for pair, after, start, end, left in self._steps(shape, talon, gap, recycles):
            if not pairs & pair.bit:
                continue
            others = pairs & ~pair.rivals
            if can_clear(after, others, pair) and self._wins(
                after, talon[:start] + talon[end:], hand - pair.from_hand, start, left, others
            ):
                return True
            # Taking a pair sooner never does harm, so one that loses now would lose later too.
            pairs ^= pair.bit
            if not can_clear(shape, pairs, pair):
                return False
        return False

    def _steps(
        self, shape: int, talon: bytes, gap: int, recycles: int
    ) -> Iterator[tuple[Pair, int, int, int, int]]:
        """Each pair, the shape after it, the slice it takes of the talon, and the recycles left."""
        pairings, ranks = self._pairings, talon.translate(self._to_ranks)
        by_pair, by_rank = self._shapes[shape]
        for slots, after in by_pair.items():
            yield pairings[slots], after, gap, gap, recycles

        # This round from the top of the waste on, and then the next as far as the gap.
        stretches = [(gap - 1 if gap else 0, len(talon), recycles)]
        if recycles:
            stretches.append((0, gap, recycles - 1))
        for start, end, left in stretches:
            previous = 0
            for index in range(start, end):
                rank = ranks[index]
                if rank in by_rank:
                    for slot, after in by_rank[rank].items():
                        yield pairings[slot, talon[index]], after, index, index + 1, left
                # Neighbours meet as the tops of the waste and of an open stock.
                if previous + rank == PAIR_SUM and self._open_stock:
                    pair = pairings[talon[index - 1], talon[index]]
                    yield pair, shape, index - 1, index + 1, left
                previous = rank
