from contextlib import closing
from datetime import date, timedelta

import pytest

from pyramide_qt._control.session import Session
from pyramide_qt._engine.cards import Card, Suit
from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.notation import parse_move
from pyramide_qt._engine.position import TURN
from pyramide_qt._engine.rules import DEFAULT_RULES, Rules
from pyramide_qt._engine.scoring import Grade, Scoring
from pyramide_qt._modes.daily import DAILY, daily_game
from pyramide_qt._modes.journey import challenge_game, challenges
from pyramide_qt._modes.ordinary import ORDINARY, numbered_game
from pyramide_qt._modes.practice import PRACTICE, from_the_middle, imported_game
from pyramide_qt._modes.registry import new_try_of
from pyramide_qt._options import Felt
from pyramide_qt._store.record import Help, Result
from tests.samples import WINNABLE_DEAL, everyday_game, won_game
from tests.store.records import backup_holding, results


def played_and_won(session):
    return session.store.figures.streaks()[:2]


def win(controller):
    for move in won_game().moves:
        controller.play(move)


def test_a_game_without_a_move_is_not_counted(session, controller):
    controller.pick(27)
    controller.restart()
    controller.start(numbered_game(2, DEFAULT_RULES))
    assert played_and_won(session) == (0, 0)


@pytest.mark.parametrize("then", ["undo", "restart"])
def test_a_game_stays_started_and_counts_once(session, controller, then):
    controller.play(TURN)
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
    controller.start(controller.waiting)
    assert (controller.record.grade, controller.record.started) == (Grade.ANY, True)


def test_a_solution_is_remembered_for_a_deal_that_is_chosen_later(qapp, home):
    with closing(Session(home)) as first:
        first.controller.note_solution_of(won_game(2))
    with closing(Session(home)) as second:
        second.controller.start(numbered_game(2, DEFAULT_RULES))
        assert second.controller.mode is PRACTICE
        assert not second.controller.record.help
        second.controller.start(numbered_game(5, DEFAULT_RULES))
        assert second.controller.mode is ORDINARY


@pytest.mark.parametrize("is_started", [False, True])
def test_a_deal_cannot_be_rehearsed_in_a_copy_and_then_won_clean(controller, is_started):
    if is_started:
        controller.play(TURN)
    controller.start(imported_game(won_game().at(0).without_redo()))
    win(controller)
    controller.start(controller.waiting)
    assert controller.mode is (ORDINARY if is_started else PRACTICE)
    assert controller.record.restarts == is_started


def test_help_with_a_copy_is_saved_with_the_game_that_waits(session, controller):
    controller.play(TURN)
    controller.start(imported_game(won_game().at(2)))
    controller.note_help(Help.HINT)
    assert session.store.game(controller.waiting.uid).help == Help.ELSEWHERE


def test_help_in_another_game_does_not_reach_a_try(session, controller):
    controller.start(daily_game(2, date.today()))
    controller.play(TURN)
    controller.note_solution_of(won_game(2))
    controller.start(imported_game(won_game(2).at(2)))
    controller.note_help(Help.HINT)
    assert not controller.unfinished(DAILY.name).help


def test_each_mode_and_entry_keeps_its_unfinished_game_through_a_quit(qapp, home):
    yesterday = date.today() - timedelta(days=1)
    games = [
        numbered_game(WINNABLE_DEAL, DEFAULT_RULES),
        daily_game(2, date.today()),
        challenge_game(challenges()["rosetta"]),
        imported_game(everyday_game()),
        daily_game(5, yesterday),
    ]
    with closing(Session(home)) as first:
        for game in games:
            first.controller.start(game)
            first.controller.play(TURN)
        first.controller.start(first.controller.unfinished(DAILY.name, str(date.today())))
    with closing(Session(home)) as second:
        assert second.controller.record.uid == games[1].uid
        assert not second.store.history.any_listed()
        for game in games:
            second.controller.start(second.controller.unfinished(game.mode, game.entry))
            assert second.controller.record.uid == game.uid
            assert second.controller.game.own_moves == 1


def test_a_new_practice_game_ends_the_one_that_waits(session, controller):
    old = imported_game(everyday_game())
    controller.start(old)
    controller.play(TURN)
    controller.start(controller.waiting)
    controller.start(imported_game(won_game(2).at(2)))
    assert session.store.game(old.uid).result is Result.LOST
    assert played_and_won(session) == (0, 0)


@pytest.mark.parametrize("is_daily", [False, True])
def test_undo_straight_after_a_restart_takes_it_back_whole(session, controller, time, is_daily):
    if is_daily:
        controller.start(daily_game(2, date.today()))
    for _ in range(5):
        controller.play(TURN)
    time.passes(7, controller)
    before = controller.record
    controller.restart()
    controller.restart()
    assert controller.record.clock_ms == 0
    controller.undo()
    assert controller.record == before
    assert session.store.game(before.uid) == before
    assert not session.store.history.any_listed()


def test_a_move_makes_a_restart_final(controller):
    controller.play(TURN)
    controller.play(TURN)
    controller.restart()
    controller.play(TURN)
    controller.undo()
    assert controller.game.cursor == 0
    assert controller.record.restarts == 1


def test_a_restart_of_a_try_is_a_new_try_without_help_or_moves_to_redo(session, controller):
    controller.start(daily_game(2, date.today()))
    controller.play(TURN)
    controller.note_help(Help.HINT)
    controller.restart()
    assert not controller.record.help
    assert not controller.game.can_redo
    controller.play(TURN)
    (ended,) = session.store.history.tries(DAILY.name)
    assert ended.hints == 1
    assert not ended.won


def test_practice_under_other_rules_makes_no_promise(session, controller):
    controller.start(new_try_of(numbered_game(2, DEFAULT_RULES, DealKind.EASY)))
    session.preferences.choose(rules=Rules(False, 1))
    assert (controller.game.rules.rounds, controller.record.kind.can_be_won) == (1, False)


def test_the_game_waits_through_a_quit_and_the_side_game_resumes_on_the_table(qapp, home, time):
    with closing(Session(home, time)) as first:
        first.controller.play(TURN)
        time.passes(3, first.controller)
        first.controller.start(daily_game(2, date.today()))
        first.controller.play(TURN)
        time.passes(40, first.controller)
    with closing(Session(home, time)) as second:
        assert second.controller.record == first.controller.record
        second.controller.start(second.controller.waiting)
        time.passes(1, second.controller)
    with closing(Session(home, time)) as third:
        record = third.controller.record
        assert (record.uid, record.clock_ms) == (first.controller.waiting.uid, 4000)
        assert (third.controller.waiting, played_and_won(third)) == (None, (0, 0))


def test_what_was_seen_of_the_stock_is_kept_through_undo_restart_and_resume(qapp, home):
    with closing(Session(home)) as first:
        for _ in range(10):
            first.controller.play(TURN)
        first.controller.undo()
        first.controller.restart()
    with closing(Session(home)) as second:
        second.controller.play(TURN)
        assert second.controller.game.unseen == 13


def test_a_new_felt_leaves_the_games_row_alone(session, controller, time):
    controller.play(TURN)
    time.passes(3, controller)
    session.preferences.choose(felt=Felt.BLUE)
    assert session.store.unfinished("ordinary").clock_ms == 0


def test_giving_up_is_a_loss_even_before_the_first_move(session, controller):
    controller.give_up()
    controller.play(TURN)
    assert (played_and_won(session), controller.game.cursor) == ((1, 0), 0)


def test_a_deal_that_was_begun_or_finished_under_any_rules_is_practice(session, controller):
    controller.play(TURN)
    controller.start(numbered_game(WINNABLE_DEAL, Rules(False, 1)))
    assert controller.mode is PRACTICE
    assert played_and_won(session) == (0, 0)
    controller.start(numbered_game(2, DEFAULT_RULES))
    controller.start(numbered_game(WINNABLE_DEAL, DEFAULT_RULES))
    win(controller)
    assert played_and_won(session) == (1, 0)


def test_a_try_from_the_middle_is_practice_and_starting_over_leads_back_to_the_day():
    daily = daily_game(WINNABLE_DEAL, date.today())._replace(game=won_game())
    middle = from_the_middle(daily, won_game().at(30))
    assert middle.mode == PRACTICE.name
    assert middle.feat is None
    again = new_try_of(from_the_middle(middle, won_game().at(20)))
    assert again.entry == daily.entry
    assert again.feat == daily.feat
    assert again.game.moves == ()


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
    before = controller.record.score(Scoring.TIMED).total
    for _ in range(100):
        controller.play(parse_move("4c+9d"))
        controller.undo()
    assert controller.record.score(Scoring.TIMED).total == before == (0 if seconds else 5)


def test_a_switch_of_scoring_changes_no_game(session, controller, time):
    controller.play(won_game().moves[0])
    time.passes(20, controller)
    before = controller.record
    session.preferences.choose(scoring=Scoring.STANDARD)
    assert controller.record == before


@pytest.mark.parametrize("is_waiting", [False, True])
def test_a_game_that_was_finished_elsewhere_is_let_go_without_a_loss(
    qtbot, session, controller, tmp_path, is_waiting
):
    session.begin()
    controller.play(TURN)
    ordinary = controller.record
    backup = backup_holding(tmp_path / "other", ordinary.played_on(won_game()))
    if is_waiting:
        controller.start(daily_game(2, date.today()))
    with qtbot.waitSignal(session.noticed):
        session.store.restore(backup)
        session.store.flush()
    assert controller.waiting is None
    assert controller.record.uid != ordinary.uid
    assert controller.mode is (DAILY if is_waiting else ORDINARY)
    controller.start(numbered_game(5, DEFAULT_RULES))
    assert results(session.store) == "W"
