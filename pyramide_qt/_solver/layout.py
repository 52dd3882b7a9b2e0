"""A position as the searches see it: numbered places, bit masks and bytes.

A card is known by its *place*: its slot if it is in the pyramid, and else a number after the slots.

The *shape* of the pyramid has bit `n` set while slot `n` holds a card. Taking a free king never
does harm, so kings go at once, and no shape that is handed out has one free.

The *talon* is the waste from its bottom followed by the stock from its top, and the *gap* is where
the two meet. A turn only moves the gap, and a new round sets it back to 0. Its kings can be taken
whenever they show, so they are left out unless moves are counted.
"""

from collections import deque
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from pyramide_qt._engine.cards import ACE, KING, PAIR_SUM, Card
from pyramide_qt._engine.position import RECYCLE, TURN, Move, Position, Removal
from pyramide_qt._engine.rules import Goal, Rules
from pyramide_qt._engine.spots import COVERING_SLOTS, PYRAMID_SIZE

Rank = int
Place = int
Couple = tuple[Place, Place]  # the lower first; a king of the talon is a couple with itself
Shape = int
Talon = bytes  # of places
Ranks = bytes  # of a talon's cards

CLEARED: Shape = 0
PEAK: Place = 0
FAMILIES = tuple((rank, PAIR_SUM - rank) for rank in range(ACE, 7))  # the ranks that pair

_COVERS = tuple(sum(1 << cover for cover in covers) for covers in COVERING_SLOTS)


class Exits(NamedTuple):
    """The shapes that are one pair away from a shape."""

    by_pair: dict[Couple, Shape]  # by two cards of the pyramid
    by_rank: dict[Rank, dict[Place, Shape]]  # by the rank of a talon's card, and then by slot


class SearchLayout(dict[Shape, Exits]):
    """The cards of one position by place, and the exits from each shape as they are asked for."""

    def __init__(self, position: Position, *, with_kings: bool = False) -> None:
        self.position, self.rules = position, position.rules
        match self.rules.goal:
            case Goal.PYRAMID:
                self.talon_must_go = False
            case Goal.ALL:
                self.talon_must_go = True
        self.cards = {slot: card for slot, card in enumerate(position.pyramid) if card}
        self.pyramid: Shape = sum(1 << slot for slot in self.cards)  # with its free kings
        waste, stock = (
            [card for card in pile if with_kings or not card.is_king]
            for pile in (position.waste, position.stock)
        )
        self.cards.update(enumerate(waste + stock, PYRAMID_SIZE))
        self.talon: Talon = bytes(place for place in self.cards if place >= PYRAMID_SIZE)
        self.gap = len(waste)
        # Unlimited rounds count as one recycle that is never used up.
        rounds = self.rules.rounds
        self.recycles, self.recycle_cost = (
            (1, 0) if rounds is None else (rounds - position.round, 1)
        )
        self.ranks = {place: card.rank for place, card in self.cards.items()}
        # For `talon.translate`, which gives its ranks in one step.
        self.to_ranks = bytes.maketrans(bytes(self.ranks), bytes(self.ranks.values()))
        self.kings = self.slots_holding(KING)
        self.shape = self._without_kings(self.pyramid)

    def __missing__(self, shape: Shape) -> Exits:
        ranks, exits = self.ranks, Exits({}, {})
        for first, second in _couples(shape, self.rules.overlap):
            if ranks[first] + ranks[second] == PAIR_SUM:
                after = self._without_kings(shape - (1 << first) - (1 << second))
                exits.by_pair[first, second] = after
        for slot in free_slots(shape):
            after = self._without_kings(shape - (1 << slot))
            exits.by_rank.setdefault(PAIR_SUM - ranks[slot], {})[slot] = after
        self[shape] = exits
        return exits

    def slots_holding(self, *ranks: Rank) -> Shape:
        return sum(1 << slot for slot in places_in(self.pyramid) if self.ranks[slot] in ranks)

    def _without_kings(self, shape: Shape) -> Shape:
        while kings := free_mask(shape) & self.kings:
            shape -= kings
        return shape


def can_meet(rules: Rules, first: Place, second: Place) -> bool:
    """Whether the cards at two places, the lower first, could ever be playable together."""
    if first >= PYRAMID_SIZE:
        return rules.open_stock
    return not lies_behind(first, second) or (rules.overlap and second in COVERING_SLOTS[first])


@lru_cache(maxsize=4096)
def places_in(mask: int) -> tuple[Place, ...]:
    """List a mask's places, highest first, which is an order that a pyramid can be cleared in."""
    places = []
    while mask:
        places.append(mask.bit_length() - 1)
        mask -= 1 << places[-1]
    return tuple(places)


@cache
def lies_behind(slot: Place, other: Place) -> bool:
    """Whether `other` must go before `slot` is free."""
    return any(cover == other or lies_behind(cover, other) for cover in COVERING_SLOTS[slot])


# There are only 1,430 shapes, so these caches stay small and serve every deal.
@cache
def free_slots(shape: Shape) -> tuple[Place, ...]:
    return tuple(slot for slot in places_in(shape) if not shape & _COVERS[slot])


@cache
def free_mask(shape: Shape) -> int:
    return sum(1 << slot for slot in free_slots(shape))


@cache
def _couples(shape: Shape, overlap: bool) -> tuple[Couple, ...]:
    """List the slots that could pair: two free ones, or with overlap a card and its only cover."""
    free = free_slots(shape)
    couples = [(lower, higher) for higher, lower in combinations(free, 2)]
    for slot in places_in(shape) if overlap else ():
        couples += [(slot, cover) for cover in free if (shape & _COVERS[slot]) == (1 << cover)]
    return tuple(couples)


class Playout:
    """Spells out a win as the engine's moves, with the turns and the kings put back.

    It follows the cards without the engine, whose checks would cost more than the search.
    """

    def __init__(self, layout: SearchLayout, *, uses_waste: bool = True) -> None:
        self._layout = layout
        self._uses_waste = uses_waste  # for pairs
        self._moves: list[Move] = []
        # The search decides on these. The piles' other cards are kings.
        self._chosen = {layout.cards[place] for place in layout.talon}
        self._shape = layout.pyramid
        self._stock = deque(layout.position.stock)
        self._waste = list(layout.position.waste)

    def moves_for(self, couples: Iterable[Couple]) -> tuple[Move, ...]:
        cards = self._layout.cards
        self._take_pyramid_kings()
        for couple in couples:
            self._turn_to([cards[place] for place in couple if place >= PYRAMID_SIZE])
            self._take(*{cards[place] for place in couple})
            self._shape &= ~((1 << couple[0]) | (1 << couple[1]))
            self._take_pyramid_kings()
        while self._layout.talon_must_go and (self._take_pile_kings() or self._stock):
            self._advance()
        return tuple(self._moves)

    def _take(self, *cards: Card) -> None:
        self._moves.append(Removal.of(*cards))
        if self._stock and self._stock[0] in cards:
            self._stock.popleft()
        if self._waste and self._waste[-1] in cards:
            self._waste.pop()

    def _take_pyramid_kings(self) -> None:
        while kings := free_mask(self._shape) & self._layout.kings:
            slot = places_in(kings)[0]
            self._take(self._layout.cards[slot])
            self._shape -= 1 << slot

    def _turn_to(self, wanted: Sequence[Card]) -> None:
        """Turn the stock until all of `wanted` can be paired, taking any kings on the way."""
        while True:
            playable = self._take_pile_kings()
            if all(card in playable for card in wanted) and (
                self._uses_waste or not any(card in self._waste for card in wanted)
            ):
                return
            self._advance()

    def _take_pile_kings(self) -> list[Card]:
        """Take the kings that show on the piles, and return the piles' playable cards."""
        while True:
            playable = self._waste[-1:]
            if self._layout.rules.open_stock and self._stock:
                playable.insert(0, self._stock[0])
            kings = [card for card in playable if card not in self._chosen]
            if not kings:
                return playable
            self._take(kings[0])

    def _advance(self) -> None:
        if self._stock:
            self._moves.append(TURN)
            self._waste.append(self._stock.popleft())
        else:
            self._moves.append(RECYCLE)
            self._stock, self._waste = deque(self._waste), []
