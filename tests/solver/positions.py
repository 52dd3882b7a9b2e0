"""Positions and games for the solver's tests."""

import random
from collections import Counter
from functools import cache
from itertools import islice

import pytest

from pyramide_qt._engine.cards import KING, PACK, PAIR_SUM
from pyramide_qt._engine.deals import numbered_deal
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.notation import parse_card
from pyramide_qt._engine.position import Position
from pyramide_qt._engine.rules import DEFAULT_RULES, LEGAL_RULES, RULE_SETS, Goal
from pyramide_qt._engine.spots import COVERING_SLOTS, PYRAMID_SIZE


def name_of(rules):
    """As the reference deals name their columns."""
    return str(rules).replace("-", "_")


each_legal_rule_set = pytest.mark.parametrize("rules", LEGAL_RULES, ids=str)
each_rule_set_on_offer = pytest.mark.parametrize("rules", RULE_SETS, ids=str)


def dealt(number, rules=DEFAULT_RULES):
    return Position.dealt(rules, numbered_deal(number))


def position_of(rules, pyramid, stock="", waste="", round=1):
    """The pyramid is given from its peak, with `-` for an empty slot."""
    cards = [None if name == "-" else parse_card(name) for name in pyramid.split()]
    cards += [None] * (PYRAMID_SIZE - len(cards))
    stock, waste = (tuple(map(parse_card, pile.split())) for pile in (stock, waste))
    return Position(rules, tuple(cards), stock, waste, round=round)


def game_from(position, moves=()):
    game = Game.starting_at(position)
    for move in moves:
        game = game.play(move)
    return game


@cache
def greedy_game(number, rules=DEFAULT_RULES):
    """Played to its end by taking the first legal move, which is a removal if there is one."""
    game = Game.of(rules, numbered_deal(number))
    while (moves := game.position.legal_moves()) and not (
        game.position.round > 3 and game.is_dead_end
    ):
        game = game.play(moves[0])
    return game


def careless_game(number, rules, rng):
    """Played to its end by taking any king, or else any pair at random, and else turning."""
    game = Game.of(rules, numbered_deal(number))
    while (moves := game.position.legal_moves()) and not (
        game.position.round > 3 and game.is_dead_end
    ):
        removals = game.position.removals()
        kings = [removal for removal in removals if len(removal.cards) == 1]
        game = game.play(rng.choice(kings or removals or moves))
    return game


def random_small_position(rules, rng):
    """Up to 12 pyramid cards and 12 in the piles, of so few ranks that both verdicts are common."""
    low_ranks = rng.sample(range(1, 7), rng.randint(2, 4))
    ranks = {KING, *low_ranks, *(PAIR_SUM - rank for rank in low_ranks)}
    cards = [card for card in PACK if card.rank in ranks]
    rng.shuffle(cards)

    pyramid = [None] * PYRAMID_SIZE
    for _ in range(rng.randint(1, 12)):
        # A card can lie only where both of those that it would cover still do.
        open_slots = [
            slot
            for slot in range(PYRAMID_SIZE)
            if not pyramid[slot]
            and all(pyramid[above] for above in range(slot) if slot in COVERING_SLOTS[above])
        ]
        pyramid[rng.choice(open_slots)] = cards.pop()

    talon = tuple(cards[: 12 - min(rng.randint(0, 12), rng.randint(0, 12))])
    if rules.goal is Goal.ALL:
        talon = with_every_partner(pyramid, cards, rng)
    gap = rng.randint(0, len(talon))
    round_ = rng.randint(1, rules.rounds or 3)
    return Position(rules, tuple(pyramid), talon[gap:], talon[:gap], round=round_)


def with_every_partner(pyramid, spare, rng):
    """A talon that leaves as many of each rank as of its partner, as in any real game."""
    counts = Counter(card.rank for card in pyramid if card)
    wanted = {KING: counts[KING] + rng.randint(0, 2)}
    for rank in range(1, 7):
        most = max(counts[rank], counts[PAIR_SUM - rank]) + rng.choice((0, 0, 1, 2))
        wanted[rank] = wanted[PAIR_SUM - rank] = most
    talon = []
    for card in spare:
        if counts[card.rank] < wanted[card.rank]:
            counts[card.rank] += 1
            talon.append(card)
    rng.shuffle(talon)
    return tuple(talon)


def small_positions(rules, count):
    """The same ones in every run."""
    rng = random.Random(str(rules))
    positions = iter(lambda: random_small_position(rules, rng), None)
    return list(islice((each for each in positions if len(each.stock + each.waste) <= 12), count))


def endgame(number, rules, cards=18):
    """A numbered deal, played greedily until so few cards are left or nothing more can be done."""
    *earlier, last = greedy_game(number, rules).positions
    return next((each for each in earlier if len(each.removed) >= len(PACK) - cards), last)
