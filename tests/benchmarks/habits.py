"""Measures which rules of thumb win games, and which kinds of move lose them.

python -m tests.benchmarks.habits --help
"""

import argparse
import random
from collections import Counter

from pyramide_qt._engine.deals import numbered_deal
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.position import Position, Removal
from pyramide_qt._engine.rules import DEFAULT_RULES
from pyramide_qt._engine.spots import Pile
from pyramide_qt._solver.jobs import Verdict
from pyramide_qt._solver.layout import lies_behind
from pyramide_qt._solver.review import last_winnable
from pyramide_qt._solver.search import solve
from tests.benchmarks.solver import print_heading, print_row

# A habit narrows the pairs on offer to those that the player would take. None looks at the order
# of the stock: what is left in the piles follows from the cards on the table and those removed.


def skip_pile_pairs(position, pairs):
    return [pair for pair in pairs if slots_of(position, pair)]


def prefer_pyramid_pairs(position, pairs):
    return best_by(pairs, lambda pair: len(slots_of(position, pair)))


def prefer_the_waste(position, pairs):
    return best_by(pairs, lambda pair: position.card_at(Pile.WASTE) in pair.cards)


def free_the_most(position, pairs):
    def free_after(pair):
        return sum(isinstance(spot, int) for spot in position.play(pair).playable().values())

    return best_by(pairs, lambda pair: free_after(pair) + len(slots_of(position, pair)))


def strand_no_card(position, pairs):
    return [pair for pair in pairs if not has_stranded_card(position.play(pair))]


HABITS = {
    "None: any pair at random": [],
    "Skip stock + waste pairs": [skip_pile_pairs],
    "Prefer two pyramid cards, then one": [prefer_pyramid_pairs],
    "Prefer the waste's card": [prefer_the_waste],
    "Prefer the pair that frees most cards": [free_the_most],
    "Never take a pyramid card's last possible partner": [strand_no_card],
    "Skip stock + waste, and prefer two pyramid cards": [skip_pile_pairs, prefer_pyramid_pairs],
    "Those two, and never take a last partner": [
        strand_no_card,
        skip_pile_pairs,
        prefer_pyramid_pairs,
    ],
}


def best_by(pairs, merit):
    best = max(map(merit, pairs), default=None)
    return [pair for pair in pairs if merit(pair) == best]


def slots_of(position, pair):
    return [slot for slot, card in enumerate(position.pyramid) if card in pair.cards]


def has_stranded_card(position):
    """Whether all the partners of some pyramid card are gone, cover it or lie behind it."""
    in_piles = position.stock + position.waste
    cards = {slot: card for slot, card in enumerate(position.pyramid) if card and not card.is_king}
    return not all(
        any(card.makes_13_with(other) for other in in_piles)
        or any(
            card.makes_13_with(other) and not lies_behind(*sorted((slot, other_slot)))
            for other_slot, other in cards.items()
        )
        for slot, card in cards.items()
    )


def play(rules, deal, habits, rng):
    """Take kings, then any pair that the habits allow, and else turn, until nothing is left."""
    game = Game.of(rules, deal)
    while True:
        position = game.position
        moves = position.legal_moves()
        removals = [move for move in moves if isinstance(move, Removal)]
        kings = [move for move in removals if len(move.cards) == 1]
        if not kings:
            for habit in habits:
                removals = habit(position, removals)
        choices = kings or removals or [move for move in moves if not isinstance(move, Removal)]
        if not choices:
            return game
        game = game.play(rng.choice(choices))


def kind_of(position, move):
    if not isinstance(move, Removal) or len(move.cards) == 1:
        return None  # without habits, these are made only when they can't lose
    spots = map(position.playable().get, move.cards)
    return " + ".join(sorted("pyramid" if isinstance(s, int) else s.name.lower() for s in spots))


def measure_habits(deals):
    print_heading("Habit", "Games won")
    for name, habits in HABITS.items():
        rng = random.Random(1)
        wins = sum(play(DEFAULT_RULES, deal, habits, rng).position.is_won for deal in deals)
        print_row(name, f"{wins / len(deals):.0%}")


def measure_losing_moves(deals):
    rng = random.Random(1)
    played, lost = Counter(), Counter()
    for deal in deals:
        game = play(DEFAULT_RULES, deal, [], rng)
        while_winnable = game.moves[: last_winnable(game, budget=None) + 1]
        kinds = list(map(kind_of, game.positions, while_winnable))
        played.update(kinds)
        if not game.position.is_won:
            lost[kinds[-1]] += 1
    print_heading("Pair", "Share of the losing moves", "Such pairs that lost a winnable game")
    for kind, count in lost.most_common():
        print_row(kind, f"{count / lost.total():.0%}", f"{count / played[kind]:.1%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=1500, help="play deal numbers 1 to this")
    deals = [
        deal
        for deal in map(numbered_deal, range(1, parser.parse_args().deals + 1))
        if solve(Position.dealt(DEFAULT_RULES, deal)).verdict is Verdict.WINNABLE
    ]
    print(f"One game on each of {len(deals):,} winnable deals, under the default rules.")
    measure_habits(deals)
    measure_losing_moves(deals)


if __name__ == "__main__":
    main()
