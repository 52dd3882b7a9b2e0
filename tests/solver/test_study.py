import random

import pytest

from pyramide_qt._engine.rules import Rules
from pyramide_qt._solver.jobs import Judgement, Study, Verdict
from pyramide_qt._solver.reasons import ReasonKind
from pyramide_qt._solver.review import review, study
from pyramide_qt._solver.search import solve
from tests.samples import UNWINNABLE_DEAL, careless_game, won_game

CLOSED = Rules.parse("closed-3")


def test_a_game_without_a_losing_move_gives_no_exercise():
    assert study(won_game()) == Study(Judgement.WON)
    assert study(won_game().at(9)) == Study(Judgement.STILL_WINNABLE)
    assert study(careless_game(UNWINNABLE_DEAL)) == Study(Judgement.NEVER_WINNABLE)


@pytest.mark.parametrize("number", [1, 11, 15])
def test_it_agrees_with_the_review(number):
    game = careless_game(number)
    *_, whole = review(game)
    assert study(game) == (whole.judgement, whole.reason.kind, whole.losing_index)


def test_the_move_of_an_exercise_loses_however_the_unseen_cards_lie():
    game, rng = careless_game(10), random.Random(1)
    index = study(game).exercise
    position, unseen = game.positions[index], game.at(index).unseen
    for _ in range(10):
        order = tuple(rng.sample(position.stock[-unseen:], unseen))
        other = position._replace(stock=position.stock[:-unseen] + order)
        assert solve(other.play(game.moves[index])).verdict is Verdict.UNWINNABLE


def test_bad_luck_gives_no_exercise():
    found = study(careless_game(6, CLOSED))
    assert found == Study(Judgement.BAD_LUCK, ReasonKind.NO_SHORT_REASON)


def test_nor_does_a_position_where_another_move_loses_by_the_unseen_cards():
    found = study(careless_game(12, CLOSED))
    assert found == Study(Judgement.MISTAKE_ON_THE_ODDS, ReasonKind.NO_PARTNER)


def test_if_the_player_may_know_more_only_a_reason_that_needs_no_order_counts():
    plain, subtle = (study(careless_game(n)._replace(may_know_more=True)) for n in (5, 6))
    assert plain.exercise == 16
    assert subtle == Study(Judgement.LOST_BY_A_MOVE, ReasonKind.NO_SHORT_REASON)
