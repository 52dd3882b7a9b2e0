"""A game counts for the same on every screen, and nothing is taken by a slip or unannounced."""

from datetime import date

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableView

from pyramide_qt._engine.notation import game_text
from pyramide_qt._engine.position import Removal
from pyramide_qt._engine.rules import DEFAULT_RULES, UNLIMITED, Goal, Rules
from pyramide_qt._engine.scoring import Grade, Scoring
from pyramide_qt._engine.task import Demand, Task
from pyramide_qt._modes.daily import daily_game
from pyramide_qt._modes.journey import challenge_game, challenges
from pyramide_qt._options import Pace
from pyramide_qt._solver.par import shortest_win
from pyramide_qt._solver.search import solve
from pyramide_qt._store.record import today
from tests.player import button_in, texts_in, wait_until
from tests.samples import UNWINNABLE_DEAL, WINNABLE_DEAL, every_turn, numbered, won_game
from tests.store.records import win
from tests.ui.readings import (
    calendar,
    dialog_of,
    history,
    journey_map,
    statistics,
    win_panel,
    win_text,
)
from tests.ui.test_daily import is_marked
from tests.ui.test_streak_questions import paste


@pytest.fixture(autouse=True)
def on_the_17th_without_animation(player, travel):
    travel("05-17T12:00")
    player.session.preferences.choose(pace=Pace.INSTANT)


def begin_daily(player, day=17):
    record = daily_game(WINNABLE_DEAL, date(2027, 5, day), Task(Demand.NO_UNDO))
    player.commands.dealing.take_up(record)


def play_to_win(player):
    player.play(won_game().moves[player.controller.game.cursor :])


def take_hint(player):
    player.keys("H")
    wait_until(lambda: player.session.adviser.hint)
    player.keys("Esc")


def choose_scoring(player, name):
    with dialog_of(player, "Ctrl+,"):
        player.press_button(name)


def retry_after_a_review(player):
    """From the position after two moves."""
    player.keys("A")
    wait_until(lambda: player.window.watching.screen.review_panel.review)
    player.keys("Home", "Right", "Right")
    player.press_button("Try again from here")
    assert player.controller.game.cursor == 2


def test_a_daily_try_from_the_middle_is_practice_without_stars_on_every_screen(player):
    begin_daily(player)
    player.play(won_game().moves[:5])
    player.controller.give_up()
    retry_after_a_review(player)
    assert player.window.play.notice_bar.badge.text() == "Practice"
    play_to_win(player)
    assert "A try that starts in the middle earns no stars." in win_text(player)
    assert history(player, "Mode", "Stars") == [("Daily deal, 17 May", ""), ("Practice", "")]
    assert calendar(player)[17] == "Today’s deal is waiting"


def test_a_retry_from_the_middle_after_a_review_has_had_help(player):
    play_to_win(player)
    retry_after_a_review(player)
    assert player.window.play.notice_bar.grade.text() == "With help"
    play_to_win(player)
    assert history(player, "Result", "Help") == [("Clean win", ""), ("Win with help", "Review")]


def test_a_restarted_daily_deal_is_the_same_new_try_with_or_without_earlier_hints(player):
    stars = []
    for day, hints in ((16, 3), (17, 0)):
        begin_daily(player, day)
        player.keys("Space")
        if hints:
            player.keys("H")
            player.press_button("Take help")
        for _ in range(hints):
            take_hint(player)
            player.keys("Space")
        player.keys("Ctrl+R")
        play_to_win(player)
        wait_until(lambda: player.session.fact_finder.facts)
        assert "Clean win" not in win_text(player)
        assert "Unaided win" not in win_text(player)
        stars.append(win_panel(player).stars)
    assert stars[0] == stars[1]
    assert stars[0].won
    assert history(player, "Result", "Help") == [
        *(("Not won", "3 hints"), ("Win", "")),
        *(("Not won", ""), ("Win", "")),
    ]


def test_a_paste_of_the_won_daily_deal_forfeits_no_later_star(player):
    begin_daily(player)
    player.play([*every_turn(2)[:25], *won_game().moves])
    wait_until(lambda: player.session.fact_finder.facts)
    assert not win_panel(player).stars.few_moves
    player.keys("Ctrl+C", "Ctrl+V")
    assert player.window.watching.screen or player.dialog
    while player.dialog:  # the ordinary game waits with the same cards
        player.press_button("Take help")
    player.keys("Esc", "Ctrl+R")
    player.play(shortest_win(player.controller.position).moves)
    assert win_panel(player).stars.few_moves
    stars = sum(win_panel(player).stars)
    assert calendar(player)[17] == f"Won on the day, {stars} of 3 stars"


def test_a_daily_try_begun_before_midnight_counts_for_its_day(player, travel):
    travel("05-17T22:59:00")
    begin_daily(player)
    player.play(won_game().moves[:1])
    travel("05-17T23:00:10")
    play_to_win(player)
    assert "1 day in a row" in win_text(player)
    assert today().day == 18
    assert calendar(player)[17].startswith("Won on the day")


def test_the_mark_comes_back_at_midnight_in_a_window_that_stays_active(player, travel):
    begin_daily(player)
    play_to_win(player)
    player.session.look_at_date()
    assert not is_marked(player)
    travel("05-17T23:00:10")
    player.session._flushing.setInterval(1)  # rather than wait ten seconds
    wait_until(lambda: is_marked(player))


def test_a_restarted_daily_try_has_nothing_to_redo_and_shares_its_own_time(player, time):
    begin_daily(player)
    player.play(won_game().moves[:-1])
    time.passes(100, player.controller)
    player.keys("Ctrl+R", "Ctrl+Y")
    assert player.moves == ""
    player.play(won_game().moves[:1])
    time.passes(42, player.controller)
    play_to_win(player)
    player.keys("Ctrl+Shift+C")
    assert QGuiApplication.clipboard().text().splitlines()[1].endswith("0:42")


def test_a_switch_of_scoring_before_giving_up_hides_no_loss(player, time):
    player.deal(UNWINNABLE_DEAL)
    player.play(every_turn())
    timed = player.window.play.top_bar.score.value.text()
    choose_scoring(player, "Standard")
    player.controller.give_up()
    choose_scoring(player, "Timed")
    assert {"Games played: 1", f"Average score, timed: {timed}"} <= set(statistics(player))


def test_a_switch_of_scoring_before_the_winning_move_forfeits_no_record(player, time):
    player.play(won_game().moves[:-1])
    time.passes(60, player.controller)
    choose_scoring(player, "Standard")
    play_to_win(player)
    choose_scoring(player, "Timed")
    timed = player.controller.record.score(Scoring.TIMED).total
    assert timed > player.controller.position.points
    assert f"Top score, timed: {timed}" in statistics(player)


def test_the_scoring_changes_the_score_on_four_screens_and_nothing_else(player, time):
    def without_scores(figures):
        return [each for each in figures if "score" not in each]

    player.play(won_game().moves[:-1])
    time.passes(60, player.controller)
    play_to_win(player)
    record, store = player.controller.record, player.session.store
    figures, stored = statistics(player), store.game(record.uid)
    scores = {each: str(record.score(each).total) for each in Scoring}
    assert len(set(scores.values())) == 2
    for scoring in (Scoring.STANDARD, Scoring.TIMED):
        score = scores[scoring]
        choose_scoring(player, scoring.value.capitalize())
        assert player.window.play.top_bar.score.value.text() == score
        assert f"Score: {score}." in win_panel(player).accessibleDescription()
        assert f"Top score, {scoring.value}: {score}" in statistics(player)
        assert history(player, "Result", "Time", "Score") == [("Clean win", "1:00", score)]
        assert without_scores(statistics(player)) == without_scores(figures)
        assert player.controller.record == record
        assert store.game(record.uid) == stored


def test_a_win_under_other_rules_takes_no_record_of_the_classic_game(player):
    slow = [*every_turn(2)[:25], *won_game().moves]
    player.play(slow)
    relaxed = Rules(rounds=UNLIMITED, overlap=True)
    player.deal(2, relaxed)
    quick = shortest_win(player.controller.position).moves
    player.play(quick)
    assert len(quick) < len(slow)
    assert "fewest moves" not in win_text(player)
    player.session.preferences.choose(rules=relaxed)
    assert f"Fewest moves: {len(quick)}" in statistics(player)
    player.session.preferences.choose(rules=DEFAULT_RULES)
    assert f"Fewest moves: {len(slow)}" in statistics(player)


@pytest.mark.parametrize("shown", Grade)
def test_help_that_ends_three_unaided_wins_asks_once_and_the_win_names_them(player, shown):
    player.session.store.save(win(undos=1), win(), win())
    player.session.preferences.choose(streak=shown)
    player.play(won_game().moves[:1])
    player.keys("H")
    assert "ends your streak of unaided wins (3 in a row)" in texts_in(player.dialog)
    player.keys("Return")
    assert player.controller.record.grade is Grade.CLEAN
    player.keys("H")
    player.press_button("Take help")
    wait_until(lambda: player.session.adviser.hint)
    player.keys("Esc", "H")
    assert player.dialog is None
    play_to_win(player)
    assert "4 wins in a row" in win_text(player)
    assert (
        "This game ended your streak of unaided wins (3 in a row) "
        "and your streak of clean wins (2 in a row)."
    ) in win_text(player)


def test_help_that_ends_two_unaided_wins_does_not_ask(player):
    player.session.store.save(win(), win())
    player.keys("Space", "H")
    assert player.dialog is None
    wait_until(lambda: player.controller.record.help)


def test_undo_takes_back_a_slip_onto_restart_with_the_clock_and_the_grade(player, time):
    player.session.store.save(win(clock_ms=200_000, total_ms=200_000))
    player.play(won_game().moves[:5])
    time.passes(20, player.controller)
    before = player.controller.record
    player.press_button("Restart deal")
    assert player.moves == ""
    player.press_button("Undo", player.window.play.top_bar)
    assert player.controller.record == before
    assert player.misplaced_cards() == []
    play_to_win(player)
    assert "Clean win" in win_text(player)
    assert "best time\u00a0(0:20)" in win_text(player)


def test_the_last_king_waits_while_pairs_remain(player):
    player.session.preferences.choose(auto_kings=True)
    player.deal(65212360)
    controller, notices = player.controller, []
    peak = Removal.of(controller.position.pyramid[0])
    while not controller.record.finished:
        moves = solve(controller.position._replace(rules=Rules(goal=Goal.ALL))).moves
        player.play([next(move for move in moves if move != peak)])
        notices.append(player.notice)
    assert "The last king waits: you can still remove more for points." in notices
    assert "All 52 cards cleared!" in win_text(player)


def test_history_tells_the_mode_and_stars_of_a_challenge_that_statistics_leaves_out(player):
    play_to_win(player)
    challenge = challenges()["rosetta"]
    player.commands.dealing.take_up(challenge_game(challenge))
    player.play(challenge.proven_game.moves[challenge.proven_game.cursor :])
    assert history(player, "Mode", "Stars") == [
        ("Ordinary game", ""),
        ("Stop 1: Rosetta", "3 of 3"),
    ]
    assert journey_map(player)[0] == "Completed. 3 of 3 stars."
    assert "Games played: 1" in statistics(player)
    with dialog_of(player, "Ctrl+L") as dialog:
        hidden = {each.title for each in dialog.findChild(QTableView).hidden_columns()}
    assert not hidden & {"Mode", "Stars"}


@pytest.mark.parametrize(
    ("game", "question", "yes", "grade"),
    [
        (numbered(WINNABLE_DEAL), "Open a copy of the game", "Open the copy", Grade.UNAIDED),
        (won_game(), "Watch this win?", "Take help", Grade.ANY),
    ],
    ids=["its cards", "its won file"],
)
def test_a_paste_of_the_ordinary_game_asks_first(player, game, question, yes, grade):
    player.keys("Space")
    before = player.controller.record
    paste(player, game)
    assert question in texts_in(player.dialog)
    player.keys("Esc")
    assert player.controller.record == before
    assert player.window.watching.screen is None
    paste(player, game)
    player.press_button(yes)
    assert player.controller.ordinary.grade is grade


def test_the_practice_game_waits_and_the_menu_leads_back_to_it(player):
    back = player.commands.back_to_practice
    assert not back.isVisible()
    paste(player, numbered(2))
    player.keys("Space", "Space")
    practice = game_text(player.controller.game)
    assert not back.isVisible()
    player.keys("Ctrl+B")
    assert back.isVisible()
    player.keys("Alt+G")
    QTest.keyClick(QApplication.activePopupWidget(), "p")
    assert game_text(player.controller.game) == practice
    assert player.dialog is None


def test_each_day_and_stop_keeps_its_own_unfinished_try(player):
    take_up = player.commands.dealing.take_up
    stop = challenges()["giza"]
    for day in (16, 17):
        begin_daily(player, day)
        player.keys(*["Space"] * (day - 15))
    take_up(challenge_game(stop))
    player.keys("Space")
    on_the_journey = player.moves
    begin_daily(player, 16)
    assert player.moves == "turn"
    begin_daily(player, 17)
    assert player.moves == "turn turn"
    with dialog_of(player, "Ctrl+U") as dialog:
        assert button_in(dialog, "Continue")
    take_up(challenge_game(stop))
    assert player.moves == on_the_journey
    assert not player.session.store.history.any_listed()
