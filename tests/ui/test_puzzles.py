"""Puzzles in the real window."""

import random
import re
from functools import cache

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QAccessible, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTabBar

from pyramide_qt._control.reviewer import finding_of
from pyramide_qt._engine.notation import game_text
from pyramide_qt._engine.position import TURN
from pyramide_qt._modes.puzzle import (
    FAILED_RESTS_MS,
    PUZZLE,
    Label,
    Standing,
    due,
    puzzle_game,
    tries_in,
)
from pyramide_qt._solver.jobs import Idea
from pyramide_qt._solver.judging import forced_ending, next_decision, why_wrong
from pyramide_qt._solver.puzzles import find_puzzle
from pyramide_qt._solver.review import study
from pyramide_qt._store.history import ALL_GAMES, SortKey
from pyramide_qt._store.record import now_ms
from pyramide_qt._ui.parts.speech import Announcer
from pyramide_qt._ui.table.marks import Mark
from pyramide_qt._words.cards import card_name, move_name, reading_of, spread_reading
from pyramide_qt._words.puzzles import level_text
from tests.player import Player, texts_in, wait_until
from tests.samples import careless_game
from tests.store.records import back_up, careless_loss, opened


@cache
def opening_on_a_trap(level):
    rng = random.Random(1)
    while True:
        puzzle = find_puzzle(level, rng)
        position = puzzle.game.position
        if not (next_decision(position).lead or why_wrong(position, TURN)):
            return puzzle


def begin(player, level=1):
    """Put a known puzzle on the table, and return its first decision."""
    number, game, _, idea = opening_on_a_trap(level)
    player.controller.start(puzzle_game(game, Label(str(number), level, idea), number))
    return next_decision(game.position)


def solve(player, play=None):
    controller = player.controller
    while not controller.record.finished:
        if "plays itself" in player.notice:
            wait_until(lambda: controller.record.finished)
        else:
            decision = next_decision(controller.position)
            (play or player.by_clicks)((*decision.lead, decision.right)[0])
    return texts_in(player.win_panel())


def standing(player):
    return Standing(tries_in(player.session.store.history))


def marks(player):
    return player.table._highlights.explained


def test_a_new_player_gets_a_puzzle_at_once_and_the_next_is_ready(player):
    player.keys("Ctrl+E")
    assert player.controller.mode is PUZZLE
    assert player.controller.game.unseen == 0
    assert player.table.card_scene.options.spread_piles
    settings = player.session.store.settings
    wait_until(lambda: settings.get("ready.puzzle.1") and settings.get("ready.puzzle.2"))
    ready = {settings["ready.puzzle.1"], settings["ready.puzzle.2"]}
    assert "The idea" not in texts_in(player.window)
    said = solve(player, player.by_keys)
    assert "Solved at the first attempt! The idea: " in said
    assert "from 1.0 to 1.7." in said
    player.keys("Return")
    assert str(player.controller.record.deal_number) in ready


def test_challenges_opens_one_too(player):
    player.keys("Ctrl+U")
    tabs = player.dialog.findChild(QTabBar)
    tabs.setCurrentIndex([tabs.tabText(n) for n in range(tabs.count())].index("Pu&zzles"))
    player.press_button("Solve a puzzle")
    assert player.controller.mode is PUZZLE


def test_a_wrong_move_is_stopped_and_explained_and_leaves_no_mark(player):
    decision = begin(player)
    player.by_drags(decision.trap)
    assert player.controller.position == decision.position
    assert player.misplaced_cards() == []
    assert card_name(decision.reason.cards[0]) in player.notice
    assert marks(player)
    player.by_clicks(decision.right)
    assert not marks(player)
    assert "first attempt" not in solve(player)


def test_the_level_falls_at_the_wrong_move_and_not_at_the_win(player):
    begin(player, 2)
    solve(player, player.controller.play)
    before = standing(player).level
    player.by_clicks(begin(player).trap)
    after, _ = standing(player).during(player.controller.record)
    assert after < before
    assert level_text(after) in texts_in(player.window)
    assert "The first attempt took your level from" in solve(player, player.controller.play)
    assert standing(player).level == after


def test_no_bit_of_a_cross_stays_on_the_screen(player):
    decision, window, table = begin(player), player.window, player.table

    def on_screen():
        area = QRect(table.mapTo(window, QPoint()), table.size())
        return window.screen().grabWindow(window.winId()).toImage().copy(area)

    def at_rest():
        QTest.qWait(20)
        wait_until(lambda: table.card_scene.at_rest and not table.card_scene._sharpen.isActive())
        QTest.qWait(20)
        return on_screen()

    clean = at_rest()
    table.intended.emit(decision.trap)
    assert at_rest() != clean
    player.keys("Esc")
    assert at_rest() == clean


def test_with_no_short_proof_the_line_is_shown_up_to_the_card_that_is_left(player):
    game, cursor = careless_game(56), 20
    player.controller.start(puzzle_game(game.at(cursor), Label("own", 0, Idea.DIG_OUT), 56))
    before = player.controller.position
    player.by_clicks(game.moves[cursor])
    stuck = player.notice.partition("for instance with")[2].partition(".")[0]
    assert "is better used with" in player.notice
    player.keys("Return")
    count = int(re.match(r"Step 1 of (\d+): ", player.notice)[1])
    steps, places = [], set()
    while "This way, you end up" not in player.notice:
        assert len(steps) < count
        steps.append(player.notice)
        places.add(player.window.play.notice_bar.buttons[0].x())
        player.keys("Space")
    assert len(places) == 1
    assert any("You take" in step for step in steps)
    assert f"stuck with{stuck}." in player.notice
    assert re.search(rf"\b{player.table.position.cards_left} cards? to go", texts_in(player.window))
    assert marks(player)
    assert player.table.position.cards_left < before.cards_left
    player.keys("R")
    assert player.notice == reading_of(player.table.position)[0]
    player.press_button("Back to the puzzle")
    assert player.table.position == player.controller.position == before


def test_a_proof_is_stepped_through_both_ways_and_ends_in_the_puzzle(player):
    decision = begin(player)
    player.by_keys(decision.trap)
    player.keys("Return")
    first = player.notice
    assert Mark.USELESS in dict(marks(player)).values()
    assert player.table.position == decision.position.play(decision.trap)
    player.keys("Return")
    assert player.notice.startswith("Step 2 of ")
    player.press_button("Previous")
    assert player.notice == first
    for _ in range(int(re.match(r"Step 1 of (\d+)", first)[1]) - 1):
        assert marks(player)
        player.keys("Return")
    assert "Your move used up" in player.notice
    assert player.table.position == decision.position
    player.press_button("Try again")
    assert "This attempt counts as failed" in player.notice
    assert not marks(player)


def test_a_puzzle_says_how_to_pair_the_stocks_card_and_what_a_mistake_costs(player):
    decision = begin(player)
    assert "click the partner first" in player.notice
    player.by_clicks(decision.trap)
    player.keys("Esc")
    assert "This attempt counts as failed" in player.notice


def test_nothing_is_said_of_the_stocks_card_where_the_stock_is_empty(player):
    game = opening_on_a_trap(1).game
    while game.position.stock:
        game = game.play(TURN)
    player.controller.start(puzzle_game(game, Label("1", 1, Idea.LAST_PARTNER), 1))
    assert player.notice == ""


def test_show_me_explains_the_players_own_mistake(player):
    decision = begin(player)
    player.by_clicks(decision.trap)
    mistake = player.notice
    player.keys("H")
    assert player.notice == f"The right move: {move_name(decision.right)}. {mistake}"


def test_turning_is_no_way_round(player):
    begin(player)
    for _ in range(25):
        player.keys("Space")
    assert player.notice.startswith("If you turn now, you lose.")
    assert TURN in player.controller.position.legal_moves()


def test_show_me_alone_solves_it_and_is_a_failure(player):
    begin(player, 5)
    while not player.controller.record.finished:
        player.keys("H")
        wait_until(lambda: "right move" in player.notice or player.controller.record.finished)
        assert "king" not in player.notice.partition(".")[0]
        if not player.controller.record.finished:
            player.keys("Return")
    assert standing(player).tried.total() == 1
    assert standing(player).solved.total() == 0


@pytest.mark.parametrize(
    "keys", [("Ctrl+R",), ("Ctrl+R", "Ctrl+Z"), ("Ctrl+Z",), ("Ctrl+B", "Ctrl+E")]
)
def test_nothing_dodges_a_failure(player, keys):
    begin(player)
    while not player.notice.startswith("If you turn now, you lose."):
        player.keys("Space")
    assert player.controller.game.own_moves
    player.keys(*keys)
    solve(player, player.controller.play)
    assert standing(player).tried.total() == 1
    assert standing(player).solved.total() == 0


def test_the_level_that_a_failure_cost_stays_lost_through_a_restart(player):
    begin(player, 2)
    solve(player, player.controller.play)
    player.by_clicks(begin(player).trap)
    player.keys("Esc", "Space")
    failed = level_text(standing(player).during(player.controller.record)[0])
    assert failed != level_text(standing(player).level)
    player.keys("Ctrl+R")
    assert f"Your level {failed} In a row 0" in texts_in(player.window)
    player.keys("Space")
    assert f"Your level {failed} In a row 0" in texts_in(player.window)


def test_a_failure_outlasts_a_launch_and_a_repeat_does_not_mend_it(home):
    player = Player(home)
    player.by_clicks(begin(player).trap)
    player.quit()
    player = Player(home)
    try:
        solve(player, player.controller.play)
        player.keys("Ctrl+R")
        assert "Only the first attempt" in solve(player, player.controller.play)
        assert standing(player).run == 0
        tries = tries_in(player.session.store.history)
        assert list(due(tries, [], now_ms())) == []
        assert len(list(due(tries, [], now_ms() + FAILED_RESTS_MS))) == 1
    finally:
        player.quit()


def test_a_lost_game_comes_in_among_them_and_leaves_the_level_be(player):
    store, lost = player.session.store, careless_loss(1)
    store.save(lost)
    store.findings.note(lost, finding := finding_of(study(lost.game)))
    player.by_clicks(begin(player).trap)
    player.keys("Esc")
    player.press_button("Next puzzle")
    assert player.controller.position == lost.game.positions[finding.exercise]
    assert player.controller.game.unseen == 0
    solve(player)
    assert len(standing(player).course) == 1
    assert list(due(tries_in(store.history), store.findings.exercises(), now_ms())) == []


def test_turning_past_the_trap_of_a_lost_game_does_not_solve_it(player):
    game = careless_loss(11).game
    label = Label("own", 0, Idea.LAST_PARTNER)
    player.controller.start(puzzle_game(game.at(study(game).losing_index), label, 11))
    player.keys("Space")
    assert forced_ending(player.controller.position)
    assert "plays itself" not in player.notice


def test_results_travel_in_a_backup_and_stay_out_of_the_way(player, tmp_path):
    begin(player)
    solve(player)
    store = player.session.store
    scoring = player.session.preferences.options.scoring
    assert store.history.sorted_uids(ALL_GAMES, SortKey.WHEN, scoring, descending=True) == []
    assert store.findings.unreviewed() == []
    player.keys("Ctrl+L")
    assert "Puzzle at level 1" in texts_in(player.dialog)
    player.keys("Esc", "Ctrl+T")
    assert "Your level in puzzles" in texts_in(player.dialog)
    back_up(store, tmp_path / "backup.sqlite")
    with opened(tmp_path / "other") as other:
        other.restore(tmp_path / "backup.sqlite")
        assert Standing(tries_in(other.history)).course == standing(player).course


def test_a_copy_has_the_moves_that_lead_to_it(player):
    decision = begin(player, 4)
    expected = game_text(player.controller.game)
    player.by_clicks(decision.right)
    player.keys("Ctrl+C")
    assert QGuiApplication.clipboard().text() == expected


def test_a_screen_reader_hears_every_card_and_each_wrong_move(player, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)  # offscreen, it never is
    heard = []
    sent = Announcer.of_application().sent
    connection = sent.connect(heard.append)
    decision = begin(player)
    wait_until(lambda: "Clear the pyramid" in " ".join(heard))
    for _ in range(9):
        player.keys("R")
        wait_until(lambda: player.notice in " ".join(heard))
    assert spread_reading(decision.position, 0) in " ".join(heard)
    for _ in range(2):
        heard.clear()
        player.by_keys(decision.trap)
        wait_until(lambda: " loses. " in " ".join(heard))
        wait_until(lambda: "Enter: see how it fails." in " ".join(heard))
        player.keys("Esc")
    sent.disconnect(connection)
