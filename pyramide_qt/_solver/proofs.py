"""Short proofs that a position is lost: a few cards that can't all be given partners.

A proof grants the player more than the rules do. The stock's cards are always at hand, and every
card that it doesn't name may leave without a partner. So it holds for every order of the stock,
and gives none of that order away.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, product
from typing import NamedTuple

from pyramide_qt._engine.cards import ACE, KING, PAIR_SUM, Card
from pyramide_qt._engine.position import Position
from pyramide_qt._engine.rules import Goal
from pyramide_qt._engine.spots import PYRAMID_SIZE
from pyramide_qt._solver.layout import can_meet, lies_behind
from pyramide_qt._solver.reasons import NO_SHORT_REASON, Cards, Link, Reason, ReasonKind

_MOST_TRIED = 4  # every set of up to this many cards is tried; a larger one is only trimmed
_LONGEST_CHAIN = 14  # in cards named, with repeats: more is too much to follow

Slots = int  # a bit for each

# For each slot, the slots that can't be freed before it has gone.
_BEHIND: tuple[Slots, ...] = tuple(
    sum(1 << slot for slot in range(cover) if lies_behind(slot, cover))
    for cover in range(PYRAMID_SIZE)
)


def why_lost(position: Position) -> Reason:
    """Explain a position that a search has shown to be lost, or return NO_SHORT_REASON."""
    return proof_of_loss(position) or NO_SHORT_REASON


def proof_of_loss(position: Position) -> Reason | None:
    """Find a short proof that the position is lost. None does not mean that it can be won."""
    pairing = _Pairing(position)
    reason = pairing.shortest_reason()
    if reason and reason.kind is ReasonKind.BLOCKED:
        chain = pairing.chain(reason)
        is_short = sum(len(link.named) for link in chain) <= _LONGEST_CHAIN
        return reason._replace(chain=chain) if is_short else None
    if reason is None and position.waste and not position.rules.has_round_after(position.round):
        return _reason_in_waste(position)
    return reason


def stranded(position: Position) -> Cards:
    """Find pyramid cards that can't all get partners, whatever the order of the piles."""
    rules = position.rules._replace(goal=Goal.PYRAMID)
    reason = _Pairing(position._replace(rules=rules)).shortest_reason()
    return reason.cards if reason else ()


def _reason_in_waste(position: Position) -> Reason | None:
    pairing = _Pairing(position)
    buried, in_the_way = {}, {}
    for card, partners in pairing.partners.items():
        too_deep, covers = _buried_for(card, position)
        buried[card] = [partner for partner in partners if partner in too_deep]
        in_the_way[card] = covers if buried[card] else ()
        pairing.partners[card] = [partner for partner in partners if partner not in too_deep]
    if reason := pairing.shortest_reason():
        needed = dict.fromkeys(partner for card in reason.cards for partner in buried[card])
        stuck = dict.fromkeys(cover for card in reason.cards for cover in in_the_way[card])
        return reason._replace(
            kind=ReasonKind.BURIED, out_of_reach=tuple(needed), in_the_way=tuple(stuck)
        )
    return None


def _buried_for(card: Card, position: Position) -> tuple[Cards, Cards]:
    """List the waste cards that can't be uncovered in the last round before `card` has gone.

    Then list the cards over them that have too few partners until then.
    """
    if card in position.waste:
        return position.waste, ()
    if card not in position.pyramid:
        return (), ()
    own = position.pyramid.index(card)
    waiting = _BEHIND[own] | (1 << own)
    takers = [
        other for slot, other in enumerate(position.pyramid) if other and not waiting & (1 << slot)
    ]
    if position.rules.open_stock:
        takers += position.stock
    left = Counter(taker.rank for taker in takers)
    too_deep: Cards = ()
    stuck: Cards = ()
    for depth, top in reversed(list(enumerate(position.waste))):
        if stuck and top.makes_13_with(card):
            break  # the stuck cards nearest to a partner are the ones to name
        left[PAIR_SUM - top.rank] -= 1
        if not top.is_king and left[PAIR_SUM - top.rank] < 0:
            too_deep = too_deep or position.waste[:depth]
            stuck = tuple(each for each in position.waste[depth:] if each.rank == top.rank)
    return too_deep, stuck


class _SlotPair(NamedTuple):
    """Two cards of the pyramid that are to be taken together."""

    slots: Slots
    behind: Slots


class _Pairing:
    """Works out the possible partners of each card that must go, and which cards lack one."""

    def __init__(self, position: Position) -> None:
        self._rules = position.rules
        self._behind = list(_BEHIND)
        # From the base up, so that a reason names the card that the player comes to first.
        self._slots = {c: slot for slot, c in reversed(list(enumerate(position.pyramid))) if c}
        # The stock is sorted, so that not even the order of a reason's cards tells how it lies.
        self._cards = (*position.waste, *sorted(position.stock), *self._slots)
        match self._rules.goal:
            case Goal.PYRAMID:
                must_go = tuple(self._slots)
            case Goal.ALL:
                must_go = self._cards[::-1]
        self.partners = {
            card: [other for other in self._cards if self._can_pair(card, other)]
            for card in must_go
            if not card.is_king
        }

    def shortest_reason(self) -> Reason | None:
        shortage = self._shortage()
        if len(shortage) == 1:
            return self._reason(ReasonKind.NO_PARTNER, shortage)
        deadlock = self._deadlock()
        if deadlock and len(deadlock) < (len(shortage) or PYRAMID_SIZE):
            return self._reason(ReasonKind.BLOCKED, deadlock)
        return self._reason(ReasonKind.TOO_FEW_PARTNERS, shortage) if shortage else None

    def chain(self, reason: Reason) -> tuple[Link, ...]:
        """Tell a deadlock a rank at a time, going on each time to the cards that are in the way."""
        covers, left = self._covers_that_matter(reason), list(reason.cards)
        links: list[Link] = []
        while left:
            cards = tuple(card for card in left if card.rank == left[0].rank)
            partners = self._partners_of(cards)
            held: dict[Cards, Cards] = {}
            for card in (*cards, *partners):
                if in_front := covers.pop(card, ()):
                    held[in_front] = (*held.get(in_front, ()), card)
            links.append(Link(cards, partners, tuple((held[each], each) for each in held)))
            in_the_way = {card for each in held for card in each}
            left = [card for card in left if card not in cards]
            left.sort(key=lambda card: in_the_way.isdisjoint((card, *self.partners[card])))
        return tuple(links)

    def _covers_that_matter(self, reason: Reason) -> dict[Card, Cards]:
        """Find what each card lies behind, leaving out all that the deadlock can do without."""
        slots = {c: self._slots[c] for c in reason.partners + reason.cards if c in self._slots}
        covers: dict[Card, Cards] = {}
        # What is tried last is kept, and a partner behind a blocked card is the easiest to see.
        for cover, card in product(slots, reversed(slots)):
            if lies_behind(slots[card], slots[cover]):
                self._behind[slots[cover]] ^= 1 << slots[card]
                if self._can_all_go(reason.cards):
                    self._behind[slots[cover]] ^= 1 << slots[card]
                    covers[card] = (*covers.get(card, ()), cover)
        self._behind = list(_BEHIND)
        return covers

    def _deadlock(self) -> Cards:
        """Find a small set of pyramid cards that can't all be removed, or an empty one."""
        scarce = cards = self._scarce()
        if self._can_all_go(scarce):
            return ()
        for card in reversed(scarce):
            others = tuple(other for other in cards if other != card)
            if not self._can_all_go(others):
                cards = others
        for size in range(2, min(len(cards), _MOST_TRIED) + 1):
            stuck = [group for group in combinations(scarce, size) if not self._can_all_go(group)]
            if stuck:
                return min(stuck, key=self._intricacy)
        return cards

    def _intricacy(self, cards: Cards) -> tuple[int, int]:
        """Rank a deadlock by how hard it is to see. Few partners near the base are the easiest."""
        return len(self._partners_of(cards)), -sum(self._slots[card] for card in cards)

    def _reason(self, kind: ReasonKind, cards: Cards) -> Reason:
        partners = self._partners_of(cards)
        ranks = {PAIR_SUM - card.rank for card in cards}
        useless = (c for c in self._cards if c.rank in ranks and c not in (*partners, *cards))
        return Reason(kind, cards, partners, tuple(useless))

    def _can_pair(self, card: Card, other: Card) -> bool:
        if not card.makes_13_with(other):
            return False
        first, second = sorted(self._slots.get(each, PYRAMID_SIZE) for each in (card, other))
        return can_meet(self._rules, first, second)

    def _partners_of(self, cards: Cards) -> Cards:
        return tuple(dict.fromkeys(other for card in cards for other in self.partners[card]))

    def _shortage(self) -> Cards:
        """Find the fewest cards of one rank that outnumber their partners."""
        by_rank = [[c for c in self.partners if c.rank == rank] for rank in range(ACE, KING)]
        groups = [
            group for same in by_rank for n in range(4) for group in combinations(same, n + 1)
        ]
        short = [group for group in groups if len(self._partners_of(group)) < len(group)]
        order = list(self.partners)
        return min(short, key=lambda group: (len(group), order.index(group[0])), default=())

    def _scarce(self) -> Cards:
        """List the pyramid cards that the piles have too few partners for, the worst off first."""
        rivals = Counter(card.rank for card in self._slots)
        scarce = [
            card
            for card, partners in self.partners.items()
            if card in self._slots
            and sum(partner not in self._slots for partner in partners) < rivals[card.rank]
        ]
        return tuple(sorted(scarce, key=lambda card: len(self.partners[card])))

    def _can_all_go(
        self, cards: Cards, used: Cards = (), pairs: tuple[_SlotPair, ...] = ()
    ) -> bool:
        """Whether each card can have a partner of its own, in pairs that can go in some order."""
        waiting = tuple(card for card in cards if card not in used)
        if not waiting:
            return True
        card = waiting[0]
        free = [partner for partner in self.partners[card] if partner not in used]
        # One from the piles is as good as another, and the deepest is the least use to the rest.
        in_piles = [partner for partner in free if partner not in self._slots]
        if in_piles and self._can_all_go(waiting, (*used, card, in_piles[0]), pairs):
            return True
        for partner in free[len(in_piles) :]:
            first, second = self._slots[card], self._slots[partner]
            behind = self._behind[first] | self._behind[second]
            pair = _SlotPair((1 << first) | (1 << second), behind)
            if not _waits_for_itself(pair, pairs) and self._can_all_go(
                waiting, (*used, card, partner), (*pairs, pair)
            ):
                return True
        return False


def _waits_for_itself(pair: _SlotPair, others: Sequence[_SlotPair]) -> bool:
    """Whether one of the pairs that must wait for `pair` also holds it up."""
    later, held_up = pair.behind, 0
    while waiting := [other for other in others if other.slots & later]:
        others = [other for other in others if other not in waiting]
        for other in waiting:
            held_up |= other.behind
        later |= held_up
    return bool(held_up & pair.slots)
