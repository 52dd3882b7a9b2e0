"""The yardstick: an exhaustive search over single moves, with nothing clever in it."""

from functools import cache
from itertools import combinations

from pyramide_qt._engine.cards import KING, PAIR_SUM
from pyramide_qt._engine.position import POINTS_PER_CARD
from pyramide_qt._engine.rules import UNLIMITED, Goal
from pyramide_qt._engine.spots import COVERING_SLOTS
from pyramide_qt._solver.jobs import Verdict
from pyramide_qt._solver.search import Solution


def plain_search(position, budget=None):
    """Depth first, removals before turns, never the same position twice. It gives no moves."""
    ranks = ranks_of(position)
    seen = set()
    pending = [state_of(position)]
    while pending:
        state = pending.pop()
        if is_won(position.rules, state):
            return Solution(Verdict.WINNABLE, (), len(seen))
        if state not in seen:
            if len(seen) == budget:
                return Solution(Verdict.UNKNOWN, (), len(seen))
            seen.add(state)
            pending += successors(position.rules, ranks, state)
    return Solution(Verdict.UNWINNABLE, (), len(seen))


def ranks_of(position):
    return [card.rank if card else None for card in position.pyramid]


def state_of(position):
    """Slots as a bit mask and piles as ranks: the engine's positions would be ten times slower."""
    slots = sum(1 << slot for slot, card in enumerate(position.pyramid) if card)
    stock, waste = (bytes(card.rank for card in pile) for pile in (position.stock, position.waste))
    return slots, stock, waste, 1 if position.rules.rounds is UNLIMITED else position.round


def is_won(rules, state):
    slots, stock, waste, _ = state
    return not slots and (rules.goal is Goal.PYRAMID or not stock + waste)


def successors(rules, ranks, state):
    slots, stock, waste, round_ = state
    if stock:
        yield slots, stock[1:], waste + stock[:1], round_
    elif waste and rules.has_round_after(round_):
        yield slots, waste, b"", round_ + (rules.rounds is not UNLIMITED)

    # Each playable card is its rank, and what it takes from the slots, the stock and the waste.
    cards = [(ranks[slot], 1 << slot, 0, 0) for slot in free_slots(slots)]
    if stock and rules.open_stock:
        cards.append((stock[0], 0, 1, 0))
    if waste:
        cards.append((waste[-1], 0, 0, 1))
    removals = [[a, b] for a, b in combinations(cards, 2) if a[0] + b[0] == PAIR_SUM]
    removals += [[card] for card in cards if card[0] == KING]
    if rules.overlap:
        removals += [
            [(ranks[slot], 1 << slot, 0, 0), (ranks[under], 1 << under, 0, 0)]
            for slot in free_slots(slots)
            for under in free_slots(slots - (1 << slot))
            if slot in COVERING_SLOTS[under] and ranks[slot] + ranks[under] == PAIR_SUM
        ]
    for removal in removals:
        _, from_slots, from_stock, from_waste = map(sum, zip(*removal, strict=True))
        yield slots - from_slots, stock[from_stock:], waste[: len(waste) - from_waste], round_


@cache
def free_slots(slots):
    return [
        slot
        for slot, covers in enumerate(COVERING_SLOTS)
        if slots >> slot & 1 and not any(slots >> cover & 1 for cover in covers)
    ]


def plain_par(position):
    """Breadth first. None if there is no win."""
    ranks = ranks_of(position)
    seen, states = set(), {state_of(position)}
    moves = 0
    while states:
        if any(is_won(position.rules, state) for state in states):
            return moves
        seen |= states
        states = {new for old in states for new in successors(position.rules, ranks, old)} - seen
        moves += 1
    return None


def reachable(position):
    """Every state that play can lead to."""
    ranks = ranks_of(position)
    seen, states = set(), {state_of(position)}
    while states:
        seen |= states
        playing = (state for state in states if not is_won(position.rules, state))
        states = {new for old in playing for new in successors(position.rules, ranks, old)} - seen
    return seen


def plain_best_points(position):
    wins = (state for state in reachable(position) if is_won(position.rules, state))
    cards = position.cards_left + len(position.stock + position.waste)
    removed = (cards - len(stock + waste) for _, stock, waste, _ in wins)
    return max((position.points + POINTS_PER_CARD * count for count in removed), default=None)
