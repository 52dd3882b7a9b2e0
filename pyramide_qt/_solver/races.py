"""Proofs for a last round in full sight: a card loses the race for its partner in the piles.

They rest on the order of the stock, so only a puzzle may tell them.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations

from pyramide_qt._engine.cards import Card
from pyramide_qt._engine.position import Position
from pyramide_qt._solver.layout import can_meet, lies_behind
from pyramide_qt._solver.reasons import Barred, Cards, Hindrance, Need, Race


def lost_race(position: Position) -> Race | None:
    """Find the race that names the fewest cards. None does not mean that the game can be won."""
    return min(lost_races(position), key=lambda race: sum(map(_size, race.needs)), default=None)


def lost_races(position: Position) -> Iterable[Race]:
    """Give the lost races one at a time. Only the last round has any."""
    return () if position.rules.has_round_after(position.round) else _Races(position)


def need_of(cards: Cards, position: Position) -> Need:
    """Sort the partners of some cards of one rank into those that they can meet and the rest."""
    return _Races(position).need(cards, minds_rivals=False)


def _size(need: Need) -> int:
    return 2 * len(need.cards) + len(need.partners) + 2 * len(need.barred)


class _Races:
    def __init__(self, position: Position) -> None:
        self._rules = position.rules
        self._slots = {c: slot for slot, c in reversed(list(enumerate(position.pyramid))) if c}
        self._piles = position.waste + position.stock  # in the order that they were or are turned
        self._waste = position.waste

    def __iter__(self) -> Iterator[Race]:
        for cards in _groups(tuple(self._slots)):
            need = self.need(cards)
            in_piles = tuple(card for card in need.partners if card not in self._slots)
            if len(cards) == len(need.partners):  # every one of them is needed
                for card in in_piles:
                    yield from self._races(need, (card,))
            elif len(cards) == 1 and in_piles and in_piles == need.partners:
                yield from self._races(need, in_piles)

    def _races(self, need: Need, wanted: Cards) -> Iterator[Race]:
        """Yield the ways in which the cards that must go before the runner keep it waiting."""
        runner, piles = need._replace(partners=wanted), self._piles
        over = piles.index(wanted[-1]) + 1
        in_front = tuple(
            cover for cover in self._slots if all(self._lies_behind(c, cover) for c in need.cards)
        )
        on_top = self._waste[over:][::-1]  # of equal races, the one nearest to hand is told
        firsts = [self.need(cards, runner) for cards in _groups(in_front + on_top)]
        if stuck := [first for first in firsts if len(first.partners) < len(first.cards)]:
            yield from (Race(need, wanted, first) for first in stuck)
            return
        for wall in (self.need(cards, runner) for cards in _groups(piles[over:])):
            if len(wall.partners) < len(wall.cards):
                beyond = piles[piles.index(wall.cards[-1]) + 1 :]
                for first in firsts:
                    if sum(card not in beyond for card in first.partners) < len(first.cards):
                        yield Race(need, wanted, first, wall)

    def need(self, cards: Cards, runner: Need | None = None, *, minds_rivals: bool = True) -> Need:
        partners, barred = [], list[Barred]()
        for other in (*self._slots, *self._piles):
            if other.makes_13_with(cards[0]):
                bars = [self._bar(card, other, runner) for card in cards]
                if all(bars):
                    causes = list(dict.fromkeys(filter(None, bars)))
                    # Where a card lies too deep for one of them, it does for all.
                    barred += [each for each in causes if each.bar is Hindrance.UNDER] or causes
                elif minds_rivals and (rivals := self._rivals_for(other, cards)):
                    barred.append(Barred(other, Hindrance.NEEDED, rivals))
                else:
                    partners.append(other)
        return Need(cards, tuple(partners), tuple(barred))

    def _bar(self, card: Card, other: Card, runner: Need | None) -> Barred | None:
        """Say what keeps `other` from pairing with `card` while the runner waits, if anything."""
        if not self._can_meet(card, other):
            is_behind = self._lies_behind(other, card)
            return Barred(other, Hindrance.BEHIND if is_behind else Hindrance.IN_FRONT, (card,))
        if runner is None:
            return None
        if runner.partners == (other,):
            return Barred(other, Hindrance.NEEDED, runner.cards)
        if all(self._lies_behind(other, each) for each in runner.cards):
            return Barred(other, Hindrance.BEHIND, runner.cards)
        if card in self._waste and other in self._waste:
            return Barred(other, Hindrance.IN_WASTE, ())
        is_earlier = other in self._piles[: self._piles.index(runner.partners[0])]
        if is_earlier and (runner.partners[-1] in self._waste or card in self._piles):
            return Barred(other, Hindrance.UNDER, runner.partners)
        return None

    def _rivals_for(self, other: Card, cards: Cards) -> Cards:
        """Find pyramid cards, besides `cards`, that can't all go without `other`.

        The largest such group holds every smaller one, so one fact accounts for them all.
        """
        rivals = tuple(c for c in self._slots if c.rank == cards[0].rank and c not in cards)
        fitting = [card for card in (*self._slots, *self._piles) if card.rank == other.rank]
        for group in sorted(_groups(rivals), key=len, reverse=True):
            theirs = [each for each in fitting if any(self._can_meet(card, each) for card in group)]
            if other in theirs and len(theirs) <= len(group):
                return group
        return ()

    def _can_meet(self, card: Card, other: Card) -> bool:
        if card not in self._slots or other not in self._slots:
            return True
        return can_meet(self._rules, *sorted((self._slots[card], self._slots[other])))

    def _lies_behind(self, card: Card, cover: Card) -> bool:
        slots = self._slots
        return card in slots and cover in slots and lies_behind(slots[card], slots[cover])


def _groups(cards: Cards) -> Iterator[Cards]:
    """Yield every set of one rank among the cards. Kings need no partner, and are left out."""
    for rank in dict.fromkeys(card.rank for card in cards if not card.is_king):
        same = [card for card in cards if card.rank == rank]
        for size in range(len(same)):
            yield from combinations(same, size + 1)
