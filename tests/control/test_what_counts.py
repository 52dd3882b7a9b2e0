from contextlib import closing
from datetime import date, timedelta

import pytest

from pyramide_qt._control.dealer import daily_game, imported_game, numbered_game, practice_game
from pyramide_qt._control.session import Session
from pyramide_qt._engine.cards import Card, Suit
from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.notation import parse_move
from pyramide_qt._engine.position import TURN
from pyramide_qt._engine.rules import DEFAULT_RULES, Rules
from pyramide_qt._engine.scoring import Grade, Scoring
from pyramide_qt._options import Felt
from pyramide_qt._store.record import Help
from tests.samples import WINNABLE_DEAL, everyday_game, won_game


def played_and_won(session):
    return session.store.figures.streaks()[:2]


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


@pytest.mark.parametrize(
    ("step", "grade"),
    [
        (lambda controller: controller.redo(), Grade.CLEAN),
        (lambda controller: controller.undo(), Grade.UNAIDED),
        (lambda controller: controller.restart(), Grade.UNAIDED),
        (lambda controller: controller.note_help(Help.HINT), Grade.ANY),
        (lambda controller: controller.note_help(Help.VERDICT), Grade.ANY),
        (lambda controller: controller.note_help(Help.REVIEW), Grade.ANY),
    ],
)
def test_each_step_leaves_its_grade_and_the_streaks_of_that_grade(session, controller, step, grade):
    controller.play(won_game().moves[0])
    step(controller)
    for move in won_game().moves[controller.game.cursor :]:
        controller.play(move)
    streaks = [session.store.current_streak(each) for each in Grade]
    assert (controller.record.grade, streaks) == (grade, [int(each <= grade) for each in Grade])


def test_help_with_a_copy_is_help_with_the_deal_even_in_other_suits(controller):
    swap = {Suit.HEARTS: Suit.SPADES, Suit.SPADES: Suit.HEARTS}
    copy = tuple(Card(rank, swap.get(suit, suit)) for rank, suit in controller.game.deal)
    controller.start(imported_game(Game.of(DEFAULT_RULES, copy, [TURN])))
    assert controller.waiting.grade is Grade.CLEAN
    controller.note_help(Help.REVIEW)
    controller.return_to_waiting()
    assert (controller.record.grade, controller.record.started) == (Grade.ANY, True)


def test_a_solution_is_remembered_for_a_deal_that_is_chosen_later(qapp, home):
    with closing(Session(home)) as first:
        first.controller.note_solution_of(won_game(2).deal)
    with closing(Session(home)) as second:
        second.controller.start(numbered_game(2, DEFAULT_RULES))
        assert (second.controller.record.grade, second.controller.record.side) == (Grade.ANY, True)
        second.controller.start(numbered_game(5, DEFAULT_RULES))
        assert second.controller.record.grade is Grade.CLEAN


@pytest.mark.parametrize("is_started", [False, True])
def test_a_deal_cannot_be_rehearsed_in_a_copy_and_then_won_clean(controller, is_started):
    if is_started:
        controller.advance()
    controller.start(imported_game(won_game().at(0).without_redo()))
    win(controller)
    controller.return_to_waiting()
    record = controller.record
    assert (record.side, record.restarts) == (not is_started, is_started)


def test_moves_from_a_file_or_from_a_game_with_help_earn_no_stars(session, controller):
    controller.note_help(Help.HINT)
    win(controller)
    almost = won_game().at(len(won_game().moves) - 1)
    for new in (practice_game(controller.record, almost), imported_game(almost.without_redo())):
        controller.start(new)
        controller.play(won_game().moves[-1])
        assert controller.position.is_won
    assert not any(session.store.deals.stars(almost.deal, DEFAULT_RULES))


def test_the_game_that_waits_follows_the_scoring(session, controller):
    controller.start(daily_game(2, date.today()))
    session.preferences.choose(scoring=Scoring.STANDARD)
    assert controller.waiting.scoring is Scoring.STANDARD


def test_practice_under_other_rules_makes_no_promise(session, controller):
    controller.start(practice_game(numbered_game(2, DEFAULT_RULES, DealKind.EASY)))
    session.preferences.choose(rules=Rules(False, 1))
    assert (controller.game.rules.rounds, controller.record.kind.can_be_won) == (1, False)


def test_the_game_waits_through_a_quit_and_the_side_game_resumes_on_the_table(qapp, home, time):
    with closing(Session(home, time)) as first:
        first.controller.advance()
        time.passes(3, first.controller)
        first.controller.start(daily_game(2, date.today()))
        first.controller.advance()
        time.passes(40, first.controller)
    with closing(Session(home, time)) as second:
        assert second.controller.record == first.controller.record
        second.controller.return_to_waiting()
        time.passes(1, second.controller)
    with closing(Session(home, time)) as third:
        record = third.controller.record
        assert (record.uid, record.clock_ms) == (first.controller.waiting.uid, 4000)
        assert (third.controller.waiting, played_and_won(third)) == (None, (0, 0))


def test_what_was_seen_of_the_stock_is_kept_through_undo_restart_and_resume(qapp, home):
    with closing(Session(home)) as first:
        for _ in range(10):
            first.controller.advance()
        first.controller.undo()
        first.controller.restart()
    with closing(Session(home)) as second:
        second.controller.advance()
        assert second.controller.game.unseen == 13


def test_a_new_felt_leaves_the_games_row_alone(session, controller, time):
    controller.advance()
    time.passes(3, controller)
    session.preferences.choose(felt=Felt.BLUE)
    assert session.store.game_in_progress(side=False).clock_ms == 0


def test_giving_up_is_a_loss_even_before_the_first_move(session, controller):
    controller.give_up()
    controller.advance()
    assert (played_and_won(session), controller.game.cursor) == ((1, 0), 0)


def test_a_deal_that_was_begun_or_finished_under_any_rules_is_practice(session, controller):
    controller.advance()
    controller.start(numbered_game(WINNABLE_DEAL, Rules(False, 1)))
    assert (controller.record.side, played_and_won(session)) == (True, (0, 0))
    controller.start(numbered_game(2, DEFAULT_RULES))
    controller.start(numbered_game(WINNABLE_DEAL, DEFAULT_RULES))
    win(controller)
    assert played_and_won(session) == (1, 0)


def test_only_a_whole_second_try_can_earn_the_day():
    today = daily_game(WINNABLE_DEAL, date.today())._replace(game=won_game())
    yesterday = today._replace(daily_date=date.today() - timedelta(days=1))
    assert practice_game(today).daily_date == date.today()
    assert practice_game(today, won_game().at(30)).daily_date is None
    assert practice_game(yesterday).daily_date == yesterday.daily_date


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
