"""How hard a deal is, measured by how often a simulated player without foresight wins it."""

import random
from collections.abc import Iterator

from pyramide_qt._engine.deals import Deal, DealKind
from pyramide_qt._engine.notation import spell
from pyramide_qt._engine.rules import Rules
from pyramide_qt._engine.spots import PYRAMID_SIZE
from pyramide_qt._solver.shapes import CLEARED, Shapes

TRIES = 40

# The wins that make a deal easy. Each splits the deals that the player ever wins about in half.
EASY_WINS = {
    Rules(open_stock=True, rounds=3): 20,
    Rules(open_stock=True, rounds=2): 12,
    Rules(open_stock=True, rounds=1): 8,
    Rules(open_stock=False, rounds=3): 24,
    Rules(open_stock=False, rounds=2): 16,
    Rules(open_stock=False, rounds=1): 12,
}


def band(rules: Rules, wins: int) -> DealKind:
    """The difficulty of a winnable deal, from the player's wins in all of its tries."""
    if wins >= EASY_WINS[rules]:
        return DealKind.EASY
    return DealKind.MEDIUM if wins else DealKind.HARD


def tries(rules: Rules, deal: Deal) -> Iterator[bool]:
    """Whether the simulated player wins each of its tries. A deal always gives the same."""
    rng = random.Random(spell(deal))
    shapes = Shapes(deal[:PYRAMID_SIZE])
    stock = [card.rank for card in reversed(deal[PYRAMID_SIZE:]) if not card.is_king]
    for _ in range(TRIES):
        yield _plays_to_a_win(rules, shapes, stock.copy(), rng)


def _plays_to_a_win(rules: Rules, shapes: Shapes, stock: list[int], rng: random.Random) -> bool:
    """Take any pair with a pyramid card, at random, or else turn. The piles have their top last."""
    shape, recycles = shapes.start, rules.rounds - 1
    waste: list[int] = []
    while shape != CLEARED:
        by_pair, by_rank = shapes[shape]
        choices: list[tuple[int, list[int] | None]] = [(after, None) for after in by_pair.values()]
        for pile in (stock, waste) if rules.open_stock else (waste,):
            if pile and pile[-1] in by_rank:
                choices += [(after, pile) for after in by_rank[pile[-1]].values()]
        if choices:
            # Only `random` itself is promised to give the same numbers in every Python.
            shape, source = choices[int(rng.random() * len(choices))]
            if source:
                source.pop()
        elif stock:
            waste.append(stock.pop())
        elif recycles:
            stock, waste, recycles = waste[::-1], [], recycles - 1
        else:
            return False
    return True
