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
from pyramide_qt._engine.rules import Goal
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


class Layout(dict[Shape, Exits]):
    """The cards of one position by place, and the exits from each shape as they are asked for."""

    def __init__(self, position: Position, *, with_kings: bool = False) -> None:
        self.rules = position.rules
        self.cards = {slot: card for slot, card in enumerate(position.pyramid) if card}
        whole: Shape = sum(1 << slot for slot in self.cards)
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
        self.shape = self._without_kings(whole)

    def __missing__(self, shape: Shape) -> Exits:
        ranks = self.ranks
        couples = _overlapping_couples(shape) if self.rules.overlap else _free_couples(shape)
        by_pair = {
            (first, second): self._without_kings(shape - (1 << first) - (1 << second))
            for first, second in couples
            if ranks[first] + ranks[second] == PAIR_SUM
        }
        by_rank: dict[Rank, dict[Place, Shape]] = {}
        for slot in _free_slots(shape):
            after = self._without_kings(shape - (1 << slot))
            by_rank.setdefault(PAIR_SUM - ranks[slot], {})[slot] = after
        exits = self[shape] = Exits(by_pair, by_rank)
        return exits

    @property
    def talon_must_go(self) -> bool:
        match self.rules.goal:
            case Goal.PYRAMID:
                return False
            case Goal.ALL:
                return True

    def slots_holding(self, *ranks: Rank) -> Shape:
        slots = (place for place, rank in self.ranks.items() if rank in ranks)
        return sum(1 << slot for slot in slots if slot < PYRAMID_SIZE)

    def can_pair(self, first: Place, second: Place) -> bool:
        """Whether two cards, the lower place first, could ever be taken together."""
        if self.ranks[first] + self.ranks[second] != PAIR_SUM:
            return False
        if first >= PYRAMID_SIZE:
            return self.rules.open_stock
        if self.rules.overlap and second in COVERING_SLOTS[first]:
            return True
        return not lies_behind(first, second)

    def _without_kings(self, shape: Shape) -> Shape:
        while kings := _free_mask(shape) & self.kings:
            shape -= kings
        return shape


@lru_cache(maxsize=4096)
def places_in(mask: int) -> tuple[Place, ...]:
    """The highest first. In the pyramid that is an order that cards can be taken in."""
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
def _free_slots(shape: Shape) -> tuple[Place, ...]:
    return tuple(slot for slot in places_in(shape) if not shape & _COVERS[slot])


@cache
def _free_mask(shape: Shape) -> int:
    return sum(1 << slot for slot in _free_slots(shape))


@cache
def _free_couples(shape: Shape) -> tuple[Couple, ...]:
    return tuple((lower, higher) for higher, lower in combinations(_free_slots(shape), 2))


@cache
def _overlapping_couples(shape: Shape) -> tuple[Couple, ...]:
    """The free couples, and each free card with those that it alone covers."""
    return _free_couples(shape) + tuple(
        (slot, cover)
        for slot in places_in(shape)
        for cover in COVERING_SLOTS[slot]
        if (shape & _COVERS[slot]) == (1 << cover) and cover in _free_slots(shape)
    )


def moves_for(position: Position, layout: Layout, couples: Iterable[Couple]) -> tuple[Move, ...]:
    """Spell out a win as the engine's moves, with the turns and the kings put back."""
    playout = _Playout(position, chosen={layout.cards[place] for place in layout.talon})
    for couple in couples:
        playout.turn_to([layout.cards[place] for place in couple if place >= PYRAMID_SIZE])
        playout.take(*{layout.cards[place] for place in couple})
    playout.take_pyramid_kings()
    if layout.talon_must_go:
        playout.take_last_kings()
    return tuple(playout.moves)


class _Playout:
    """Follows the cards without the engine, whose checks would cost more than the search."""

    def __init__(self, position: Position, chosen: set[Card]) -> None:
        self.moves: list[Move] = []
        self._chosen = chosen  # the search decides on these; the piles' other cards are kings
        self._open_stock = position.rules.open_stock
        self._slots = {card: slot for slot, card in enumerate(position.pyramid) if card}
        self._shape: Shape = sum(1 << slot for slot in self._slots.values())
        self._kings = [card for card in reversed(self._slots) if card.is_king]
        self._stock = deque(position.stock)
        self._waste = list(position.waste)

    def take(self, *cards: Card) -> None:
        self.moves.append(Removal.of(*cards))
        for card in cards:
            if card in self._slots:
                self._shape -= 1 << self._slots[card]
            elif self._stock and self._stock[0] == card:
                self._stock.popleft()
            else:
                self._waste.pop()

    def take_pyramid_kings(self) -> None:
        for king in self._kings:
            if _free_mask(self._shape) & (1 << self._slots[king]):
                self.take(king)

    def turn_to(self, wanted: Sequence[Card]) -> None:
        """Go on until all of `wanted` are playable, taking the kings that show on the way."""
        self.take_pyramid_kings()
        while True:
            playable = self._take_pile_kings()
            if all(card in playable for card in wanted):
                return
            self._advance()

    def take_last_kings(self) -> None:
        while self._take_pile_kings() or self._stock:
            self._advance()

    def _take_pile_kings(self) -> list[Card]:
        """Returns the piles' cards that are playable afterwards."""
        while True:
            playable = self._waste[-1:]
            if self._open_stock and self._stock:
                playable.insert(0, self._stock[0])
            kings = [card for card in playable if card not in self._chosen]
            if not kings:
                return playable
            self.take(kings[0])

    def _advance(self) -> None:
        if self._stock:
            self.moves.append(TURN)
            self._waste.append(self._stock.popleft())
        else:
            self.moves.append(RECYCLE)
            self._stock, self._waste = deque(self._waste), []
