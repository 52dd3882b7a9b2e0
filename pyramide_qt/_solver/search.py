"""The exact search for a win: depth first, from pair to pair, the earliest pair first.

Turns and new rounds are no steps of their own: a step is "go on to this card and pair it".
docs/solver.md follows the search through a small position.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator

from pyramide_qt._engine.cards import PACK, PAIR_SUM
from pyramide_qt._engine.position import Position
from pyramide_qt._solver.jobs import Solution, Verdict
from pyramide_qt._solver.layout import Couple, Layout, Ranks, Shape, Talon, moves_for
from pyramide_qt._solver.pruning import (
    MUST_GO,
    Agenda,
    Burial,
    Pair,
    Partners,
    RelaxedGame,
    Tally,
    tally,
)

# In positions: many times what the worst measured deal takes, and under 200 MB if all spent.
APP_BUDGET = 750_000

# How many more cards can be turned before the rounds run out, counting each round to come as
# longer than any talon. Of two positions with the same cards, that with more time is the better.
TimeLeft = int
_ROUND: TimeLeft = len(PACK)

# A pair, the shape after it, the start and end of its cards in the talon, and the recycles left.
# A plain tuple, since a search makes millions.
Step = tuple[Pair, Shape, int, int, int]
Steps = Callable[[Layout, Partners, Shape, Talon, int, int], Iterator[Step]]


def solve(position: Position, budget: int | None = None) -> Solution:
    """Decide a position, visiting at most `budget` positions.

    The moves have no pointless turns: they turn the stock, or start a new round, only where
    no king can be taken and every pair on offer would lose the game.
    """
    layout = Layout(position)
    search = Search(layout, budget, steps_from)
    try:
        couples = search.run()
    except BudgetSpentError:
        return Solution(Verdict.UNKNOWN, (), search.visited)
    if couples is None:
        return Solution(Verdict.UNWINNABLE, (), search.visited)
    return Solution(Verdict.WINNABLE, moves_for(position, layout, couples), search.visited)


class BudgetSpentError(Exception):
    """A search has visited as many positions as it may."""


class Search:
    """One search, with all that it has learnt. `hand` is always the tally of `talon`."""

    """One search for a win, over the steps that it is given."""

    def __init__(self, layout: Layout, budget: int | None, steps: Steps) -> None:
        self.visited = 0
        self._steps = steps
        self._layout = layout
        self._budget = budget
        self._talon_must_go = layout.talon_must_go
        self._partners = Partners(layout)
        self._relaxed = RelaxedGame(layout)
        self._burial = Burial(layout)
        # The first win ends the search, so whatever is on record here has lost.
        self._tried: defaultdict[Shape, dict[Ranks, TimeLeft]] = defaultdict(dict)
        self._way_back: list[Couple] = []  # from the win

    def run(self) -> list[Couple] | None:
        """The pairs of a win, in order."""
        layout, agenda = self._layout, self._partners.agenda
        hand = tally(layout.talon.translate(layout.to_ranks))
        won = self._partners.suffice(agenda) and self._wins(
            layout.shape, layout.talon, hand, layout.gap, layout.recycles, agenda
        )
        return self._way_back[::-1] if won else None

    def _wins(
        self, shape: Shape, talon: Talon, hand: Tally, gap: int, recycles: int, agenda: Agenda
    ) -> bool:
        if not agenda & MUST_GO:
            return True
        ranks = talon.translate(self._layout.to_ranks)
        time = time_left(self._layout, len(talon) - gap, recycles)
        tried = self._tried[shape]
        if tried.get(ranks, -1) >= time:
            return False
        tried[ranks] = time

        # Forgetting buried cards merges positions, and shows the relaxed game what is missing.
        if not recycles and (buried := self._burial.buried(shape, ranks, gap, hand)):
            if self._talon_must_go:
                return False
            hand -= tally(ranks[:buried])
            talon, ranks, gap = talon[buried:], ranks[buried:], gap - buried
            if tried.get(ranks, -1) >= time:
                return False
            tried[ranks] = time

        return self._relaxed.can_win(shape, hand) and self._has_winning_step(
            shape, talon, hand, gap, recycles, agenda
        )

    def _has_winning_step(
        self, shape: Shape, talon: Talon, hand: Tally, gap: int, recycles: int, agenda: Agenda
    ) -> bool:
        if self.visited == self._budget:
            raise BudgetSpentError
        self.visited += 1

        have_partners = self._partners
        steps = self._steps(self._layout, have_partners, shape, talon, gap, recycles)
        for pair, after, start, end, left in steps:
            if not agenda & pair.bit:
                continue
            rest = agenda & pair.spares
            if have_partners[rest & pair.family] and self._wins(
                after, talon[:start] + talon[end:], hand - pair.from_talon, start, left, rest
            ):
                self._way_back.append(pair.couple)
                return True
            # Taking a pair sooner never does harm, so one that loses now would lose later too.
            agenda -= pair.bit
            if not have_partners[agenda & pair.family]:
                return False
        return False


def steps_from(
    layout: Layout, partners: Partners, shape: Shape, talon: Talon, gap: int, recycles: int
) -> Iterator[Step]:
    """Every pair that turning alone leads to, the earliest first."""
    pairs, ranks = partners.pairs, talon.translate(layout.to_ranks)
    by_pair, by_rank = layout[shape]
    for couple, after in by_pair.items():
        yield pairs[couple], after, gap, gap, recycles

    # This round from the top of the waste on, and then the next as far as the gap.
    stretches = [(gap - 1 if gap else 0, len(talon), recycles)]
    if recycles:
        stretches.append((0, gap, recycles - layout.recycle_cost))
    open_stock = layout.rules.open_stock
    for start, end, left in stretches:
        previous = 0
        for index in range(start, end):
            rank = ranks[index]
            if rank in by_rank:
                for slot, after in by_rank[rank].items():
                    yield pairs[slot, talon[index]], after, index, index + 1, left
            # Neighbours meet as the tops of the waste and of an open stock.
            if previous + rank == PAIR_SUM and open_stock:
                yield pairs[talon[index - 1], talon[index]], shape, index - 1, index + 1, left
            previous = rank


def time_left(layout: Layout, stock: int, recycles: int) -> TimeLeft:
    """With unlimited rounds every gap leads to every other, so time plays no part."""
    return recycles * _ROUND + stock if layout.recycle_cost else 0
