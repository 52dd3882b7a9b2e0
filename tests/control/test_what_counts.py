from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from pyramide_qt._control.new_games import (
    daily_game,
    imported_game,
    numbered_game,
    practice_game,
)
from pyramide_qt._control.session import Session
from pyramide_qt._engine.notation import parse_move
from pyramide_qt._engine.rules import DEFAULT_RULES, Rules
from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._store.streaks import tally
from tests.samples import WINNABLE_DEAL, everyday_game, won_game


def played_and_won(session):
    return session.store.read(tally)[:2]


def win(controller):
    for move in won_game().moves:
        controller.play(move)


def test_a_game_without_a_move_is_not_counted(session, controller):
    controller.click(27)
    controller.restart()
    controller.start(numbered_game(2, DEFAULT_RULES))
    assert played_and_won(session) == (0, 0)


@pytest.mark.parametrize("then", ["undo", "restart"])
def test_a_game_stays_started_and_counts_once(session, controller, then):
    controller.advance()
    getattr(controller, then)()
    assert played_and_won(session) == (0, 0)
    controller.start(numbered_game(2, DEFAULT_RULES))
    controller.start(numbered_game(5, DEFAULT_RULES))
    assert played_and_won(session) == (1, 0)


def test_a_win_is_final(session, controller):
    win(controller)
    controller.undo()
    controller.give_up()
    assert controller.position.is_won
    controller.start(numbered_game(2, DEFAULT_RULES))
    assert played_and_won(session) == (1, 1)


def test_undo_is_ordinary_play_and_a_restart_is_help(session, controller):
    controller.advance()
    controller.undo()
    assert not controller.record.helped
    controller.restart()
    win(controller)
    assert controller.record.helped
    assert session.store.read(tally).current_streak == 1


def test_giving_up_is_a_loss_even_before_the_first_move(session, controller):
    controller.give_up()
    controller.advance()
    assert (played_and_won(session), controller.game.cursor) == ((1, 0), 0)


def test_a_deal_that_was_finished_under_any_rules_is_practice(session, controller):
    controller.advance()
    controller.start(numbered_game(WINNABLE_DEAL, Rules(False, 1)))
    assert controller.record.side
    controller.start(numbered_game(WINNABLE_DEAL, DEFAULT_RULES))
    win(controller)
    assert played_and_won(session) == (1, 0)


def test_only_a_whole_second_try_on_the_day_can_earn_the_day():
    today = replace(daily_game(WINNABLE_DEAL, date.today()), game=won_game())
    yesterday = replace(today, daily_date=date.today() - timedelta(days=1))
    assert practice_game(today).daily_date == date.today()
    assert practice_game(today, won_game().at(30)).daily_date is None
    assert practice_game(yesterday).daily_date is None


def test_after_a_finished_game_the_next_launch_deals_a_new_one(qapp, home):
    with closing(Session(home)) as first:
        first.controller.start(numbered_game(WINNABLE_DEAL, DEFAULT_RULES))
        win(first.controller)
    with closing(Session(home)) as second:
        assert not second.controller.record.started
        assert played_and_won(second) == (1, 1)


@pytest.mark.parametrize("seconds", [0, 200])
def test_pairing_and_undoing_gains_no_points_even_at_a_score_of_0(controller, time, seconds):
    controller.start(imported_game(everyday_game()))
    controller.play(parse_move("Kh"))
    time.passes(seconds, controller)
    before = controller.record.score.total
    for _ in range(100):
        controller.play(parse_move("4c+9d"))
        controller.undo()
    assert controller.record.score.total == before == (0 if seconds else 5)


def test_a_switch_of_scoring_applies_to_the_game_on_the_table(session, controller, time):
    controller.start(imported_game(everyday_game()))
    controller.play(parse_move("4c+9d"))
    time.passes(20, controller)
    assert controller.record.score.total == 6
    session.preferences.choose(scoring=Scoring.STANDARD)
    assert controller.record.score.total == 10
