"""Checks a reason by playing it out on the engine's cards. It shares no code with the finder.

The game played is an easier one. Only the reason's cards need partners: any other card may leave
alone once it is free. The piles lie spread out, except that a buried card must be dug out.
"""

import re
from functools import cache
from itertools import product

from pyramide_qt._engine.notation import parse_card
from pyramide_qt._engine.rules import Goal
from pyramide_qt._engine.spots import COVERING_SLOTS


def can_all_go(position, cards, barred=()):
    """Whether some order of removals gives each of the cards a partner, without a barred pair."""
    families = {rank for card in cards for rank in (card.rank, 13 - card.rank)}
    piles = set(position.stock + position.waste)
    slots = {card: slot for slot, card in enumerate(position.pyramid) if card}
    matter = frozenset(card for card in (*slots, *piles) if card.rank in families)
    covers = {card: in_front(position, card) & matter for card in matter}

    def go_together(first, second, left):
        if first.rank + second.rank != 13 or {first, second} in barred:
            return False
        if first in piles and second in piles:
            return position.rules.open_stock
        for card, other in ((first, second), (second, first)):
            over = covers[card] & left
            lies_on_it = over == {other} and slots[other] in COVERING_SLOTS[slots[card]]
            if over and not (lies_on_it and position.rules.overlap):
                return False
        return True

    @cache
    def wins(left):
        needy = left & set(cards)
        if not needy:
            return True
        pairs = [{c, other} for c in needy for other in left if go_together(c, other, left)]
        alone = [{card} for card in left - needy - piles if not covers[card] & left]
        return any(wins(left - gone) for gone in pairs + alone)

    return wins(matter)


def in_front(position, card):
    """The cards that must leave before this one is free."""
    found, waiting = set(), [card] if card in position.pyramid else []
    while waiting:
        new = set(position.covering(position.pyramid.index(waiting.pop()))) - found
        found |= new
        waiting += new
    return found


def can_be_dug_out(position, buried, card):
    """Whether all that lies on a card of the waste can go, while `card` still waits for it."""
    if card in position.waste:
        return False  # two cards of the waste never show at once
    spare = [c for c in position.pyramid if c and c != card and card not in in_front(position, c)]
    spare += position.stock if position.rules.open_stock else ()
    ranks = [other.rank for other in spare]
    for top in position.waste[position.waste.index(buried) + 1 :]:
        if top.rank != 13:
            if 13 - top.rank not in ranks:
                return False
            ranks.remove(13 - top.rank)
    return True


def can_meet(position, card, other):
    """Whether two cards could ever be taken together."""
    if card.rank + other.rank != 13:
        return False
    if card not in position.pyramid and other not in position.pyramid:
        return position.rules.open_stock
    return all(
        over not in in_front(position, under)
        or (position.rules.overlap and over in position.covering(position.pyramid.index(under)))
        for under, over in ((card, other), (other, card))
    )


def confirm(position, reason):
    """Raise AssertionError unless all that the reason says is true."""
    kind, cards = reason.kind.value, reason.cards
    left = [card for card in position.pyramid + position.stock + position.waste if card]
    must_go = left if position.rules.goal is Goal.ALL else position.pyramid
    assert cards
    assert all(card in must_go and card.rank != 13 for card in cards)

    meetings = [
        (card, other) for card in cards for other in left if can_meet(position, card, other)
    ]
    buried = []
    if kind == "buried":
        assert position.round == position.rules.rounds
        assert can_all_go(position, cards), "a simpler reason would do"
        in_waste = [(card, other) for card, other in meetings if other in position.waste]
        buried = [(c, other) for c, other in in_waste if not can_be_dug_out(position, other, c)]
        assert set(reason.out_of_reach) == {other for _, other in buried}
        assert bool(reason.in_the_way) == any(card in position.pyramid for card, _ in buried)
        for cover in reason.in_the_way:
            assert any(position.waste.index(cover) > position.waste.index(b) for _, b in buried)
    barred = list(map(set, buried))
    assert not can_all_go(position, cards, barred)
    assert all(can_all_go(position, set(cards) - {card}, barred) for card in cards), "too many"

    partners = {other for card, other in meetings if (card, other) not in buried}
    assert set(reason.partners) == partners
    if kind in ("no-partner", "too-few-partners"):
        assert len({card.rank for card in cards}) == 1
        assert len(partners) == len(cards) - 1
        assert (kind == "no-partner") == (not partners)
        mates = {other for other in left if other.rank + cards[0].rank == 13}
        assert set(reason.out_of_reach) == mates - partners
    elif kind == "blocked":
        assert len(cards) > 1
        assert sorted(card for link in reason.chain for card in link.cards) == sorted(cards)
        confirm_chain(position, reason.chain)


def confirm_chain(position, chain):
    """Raise AssertionError unless each step is true, and the steps alone leave no way out."""
    left = [card for card in position.pyramid + position.stock + position.waste if card]
    needs, behind = {}, set()
    for cards, partners, waits in chain:
        usable = {other for card in cards for other in left if can_meet(position, card, other)}
        assert set(partners) == usable
        needs |= {card: [p for p in partners if can_meet(position, card, p)] for card in cards}
        behind |= {each for held, covers in waits for each in product(held, covers)}
    assert all(cover in in_front(position, card) for card, cover in behind)
    assert not has_way_out(needs, behind)
    assert all(has_way_out(needs, behind - {each}) for each in behind), "a step says too much"


def cards_named(english):
    """The cards that a text names, in its order."""
    names = re.findall(r"(\w+) of (clubs|diamonds|hearts|spades)", english)
    return tuple(parse_card(rank.replace("10", "T")[0].upper() + suit[0]) for rank, suit in names)


def chain_told(english):
    """Read a chain back from its sentences, so that what is checked is what the player is told."""
    chain = []
    for sentence in english.split(". "):
        need, *clauses = re.split(r", (?=which|but|and the)", sentence)
        cards, partners = map(cards_named, re.split(" needs | must share ", need))
        waits = []
        for clause in clauses:
            held, covers = map(cards_named, clause.split(" behind "))
            waits.append((held or (partners if clause.startswith("which") else cards), covers))
        chain.append((cards, partners, waits))
    return chain


def has_way_out(needs, behind):
    """Whether the cards can take partners, and the pairs go in some order, by these facts alone."""
    for choice in product(*needs.values()):
        pairs = set(map(frozenset, zip(needs, choice, strict=True)))
        if len(set().union(*pairs)) < 2 * len(pairs):
            continue  # a card is in two pairs
        while free := {
            pair
            for pair in pairs
            if not any(behind & set(product(pair, other)) for other in pairs - {pair})
        }:
            pairs -= free
        if not pairs:
            return True
    return False
