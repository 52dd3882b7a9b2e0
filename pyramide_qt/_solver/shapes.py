"""The pyramid as a bit mask, and what can be taken from each of its shapes.

A shape has bit `n` set while slot `n` holds a card. Taking a free king never does harm, so
kings go at once, and no shape that is handed out has one free.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from pyramide_qt._engine.cards import ACE, KING, PAIR_SUM, Card
from pyramide_qt._engine.spots import COVERING_SLOTS

CLEARED = 0
PEAK = 0  # its slot
FAMILIES = tuple((rank, PAIR_SUM - rank) for rank in range(ACE, 7))  # the ranks that pair

_COVERS = tuple(sum(1 << cover for cover in covers) for covers in COVERING_SLOTS)


class Exits(NamedTuple):
    """The shapes that are one pair away from a shape."""

    by_pair: dict[tuple[int, int], int]  # by two slots, the lower first
    by_rank: dict[int, dict[int, int]]  # by the rank of a card from the piles, and then by slot


class Shapes(dict[int, Exits]):
    """The exits from each shape of one pyramid, worked out when first asked for."""

    def __init__(self, pyramid: Sequence[Card | None]) -> None:
        self.ranks = {slot: card.rank for slot, card in enumerate(pyramid) if card}
        self._kings = self.holding(KING)
        self.start = self._without_kings(sum(1 << slot for slot in self.ranks))

    def __missing__(self, shape: int) -> Exits:
        ranks, free = self.ranks, _free_slots(shape)
        by_pair = {
            (second, first): self._without_kings(shape ^ 1 << first ^ 1 << second)
            for first, second in combinations(free, 2)
            if ranks[first] + ranks[second] == PAIR_SUM
        }
        by_rank: dict[int, dict[int, int]] = {}
        for slot in free:
            after = self._without_kings(shape ^ 1 << slot)
            by_rank.setdefault(PAIR_SUM - ranks[slot], {})[slot] = after
        exits = self[shape] = Exits(by_pair, by_rank)
        return exits

    def holding(self, *ranks: int) -> int:
        """The mask of the slots with any of these ranks."""
        return sum(1 << slot for slot, rank in self.ranks.items() if rank in ranks)

    def _without_kings(self, shape: int) -> int:
        while kings := _free_mask(shape) & self._kings:
            shape ^= kings
        return shape


@lru_cache(maxsize=4096)
def slots_in(mask: int) -> tuple[int, ...]:
    """From the bottom row up, which is an order that cards can be taken in."""
    slots = []
    while mask:
        slots.append(mask.bit_length() - 1)
        mask ^= 1 << slots[-1]
    return tuple(slots)


@cache
def lies_behind(slot: int, other: int) -> bool:
    """Whether `other` must go before `slot` is free, so that the two can never pair."""
    return any(cover == other or lies_behind(cover, other) for cover in COVERING_SLOTS[slot])


# There are only 1,430 shapes, so these caches stay small and serve every deal.
@cache
def _free_slots(shape: int) -> tuple[int, ...]:
    return tuple(slot for slot in slots_in(shape) if not shape & _COVERS[slot])


@cache
def _free_mask(shape: int) -> int:
    return sum(1 << slot for slot in _free_slots(shape))
