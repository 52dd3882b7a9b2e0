"""Positions and games for the solver's tests."""

from hypothesis import strategies as st

from pyramide_qt._engine.cards import KING, PACK, PAIR_SUM
from pyramide_qt._engine.deals import numbered_deal
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.notation import parse_card
from pyramide_qt._engine.position import Position
from pyramide_qt._engine.rules import DEFAULT_RULES
from pyramide_qt._engine.spots import COVERING_SLOTS, PYRAMID_SIZE


def name_of(rules):
    return f"{rules.stock_word}_{rules.rounds}"


def dealt(number, rules=DEFAULT_RULES):
    return Position.dealt(rules, numbered_deal(number))


def position_of(rules, pyramid, stock="", waste="", round=1):
    """The pyramid is given from its peak, with `-` for an empty slot."""
    cards = [None if name == "-" else parse_card(name) for name in pyramid.split()]
    cards += [None] * (PYRAMID_SIZE - len(cards))
    stock, waste = (tuple(map(parse_card, pile.split())) for pile in (stock, waste))
    return Position(rules, tuple(cards), stock, waste, round=round)


def game_from(position, moves=()):
    game = Game((), (), 0, (position,))
    for move in moves:
        game = game.play(move)
    return game


def greedy_game(number, rules=DEFAULT_RULES):
    """Played to its end by taking the first legal move, which is a removal if there is one."""
    game = Game.of(rules, numbered_deal(number))
    while moves := game.position.legal_moves():
        game = game.play(moves[0])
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
    gap = rng.randint(0, len(talon))
    round_ = rng.randint(1, rules.rounds)
    return Position(rules, tuple(pyramid), talon[gap:], talon[:gap], round=round_)


def small_positions(rules):
    # A seed costs far less to draw than 24 cards, so many more positions fit in the same time.
    return st.randoms(use_true_random=True).map(lambda rng: random_small_position(rules, rng))
