"""A lost race is found only where a plain search finds no win."""

import random

import pytest

from pyramide_qt._engine.rules import LEGAL_RULES, Rules
from pyramide_qt._solver.races import lost_race
from tests.solver.plain_puzzles import PlainPuzzle
from tests.solver.positions import position_of, random_small_position


@pytest.mark.parametrize("rules", [each for each in LEGAL_RULES if each.rounds == 1], ids=str)
def test_no_position_that_can_be_won_has_a_lost_race(rules):
    rng, races = random.Random(str(rules)), 0
    for _ in range(60):
        plain = PlainPuzzle(random_small_position(rules, rng))
        for position in plain.within_reach()[:20]:
            for after in plain.moves(position).values():
                if lost_race(after):
                    races += 1
                    assert not plain.can_win(after), after
    assert races


def test_another_round_wins_the_race():
    position = position_of(Rules(rounds=2), "4h", waste="9d 5d")
    assert lost_race(position) is None
    assert lost_race(position._replace(round=2)).wanted == position.waste[:1]
