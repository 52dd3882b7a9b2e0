import pytest

from pyramide_qt._control.reviewer import finding_of
from pyramide_qt._engine.rules import Rules
from pyramide_qt._solver.jobs import Judgement
from pyramide_qt._solver.review import review, study
from tests.samples import UNWINNABLE_DEAL, careless_game, won_game

CLOSED = Rules.parse("closed-3")


def test_a_game_without_a_losing_move_is_judged_too():
    assert study(won_game()).judgement is Judgement.WON
    assert study(won_game().at(9)).judgement is Judgement.STILL_WINNABLE
    assert study(careless_game(UNWINNABLE_DEAL)).judgement is Judgement.NEVER_WINNABLE


@pytest.mark.parametrize("number", [1, 11, 15])
def test_it_agrees_with_the_review(number):
    game = careless_game(number)
    *_, whole = review(game)
    assert finding_of(study(game)) == finding_of(whole)


def test_bad_luck_gives_no_exercise():
    found = study(careless_game(6, CLOSED))
    assert found.judgement is Judgement.BAD_LUCK
    assert finding_of(found).exercise is None


def test_if_the_player_may_know_more_only_a_reason_that_needs_no_order_counts():
    plain, subtle = (study(careless_game(n)._replace(may_know_more=True)) for n in (5, 6))
    assert finding_of(plain).exercise == 16
    assert subtle.judgement is Judgement.LOST_BY_A_MOVE
