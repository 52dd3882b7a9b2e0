"""The pairs of cards that a search may still take, as a bit mask.

A card is known by its *place*: its slot if it is in the pyramid, and else a number after the slots.
"""

from collections import defaultdict
from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from pyramide_qt._engine.cards import PAIR_SUM
from pyramide_qt._engine.spots import PYRAMID_SIZE
from pyramide_qt._solver.shapes import FAMILIES, lies_behind, slots_in
from pyramide_qt._solver.tally import Tally, tally

Pairs = int


class Pair(NamedTuple):
    bit: Pairs
    rivals: Pairs  # all that share a card with it, itself included
    from_hand: Tally
    family_pairs: Pairs
    family_slots: int


class Pairings(dict[tuple[int, int], Pair]):
    """Every pair that the cards can make, by its two places, the lower first."""

    def __init__(self, ranks: Mapping[int, int]) -> None:
        self._with_card: defaultdict[int, Pairs] = defaultdict(int)
        self._served: dict[tuple[int, Pairs], bool] = {}
        for family in FAMILIES:
            self._add_family({place: rank for place, rank in ranks.items() if rank in family})
        self.every_pair: Pairs = (1 << len(self)) - 1

    def can_clear(self, shape: int, pairs: Pairs, changed: Pair) -> bool:
        """Whether each of the shape's cards in the family of `changed` still has a pair."""
        key = slots, pairs = shape & changed.family_slots, pairs & changed.family_pairs
        if key not in self._served:
            self._served[key] = all(pairs & self._with_card[slot] for slot in slots_in(slots))
        return self._served[key]

    def _add_family(self, ranks: Mapping[int, int]) -> None:
        couples = [
            (first, second)
            for first, second in combinations(sorted(ranks), 2)
            if ranks[first] + ranks[second] == PAIR_SUM
            and not (second < PYRAMID_SIZE and lies_behind(first, second))
        ]
        bits = {couple: 1 << number for number, couple in enumerate(couples, start=len(self))}
        for (first, second), bit in bits.items():
            self._with_card[first] |= bit
            self._with_card[second] |= bit
        family_pairs = sum(bits.values())
        family_slots = sum(1 << place for place in ranks if place < PYRAMID_SIZE)
        for couple, bit in bits.items():
            rivals = self._with_card[couple[0]] | self._with_card[couple[1]]
            from_hand = tally(ranks[place] for place in couple if place >= PYRAMID_SIZE)
            self[couple] = Pair(bit, rivals, from_hand, family_pairs, family_slots)
