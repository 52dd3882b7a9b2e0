"""The journey as it is played: the map, the goal on the table, the stars and the way on."""

from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from pyramide_qt._engine.position import RECYCLE, TURN
from pyramide_qt._engine.rules import Rules
from pyramide_qt._engine.task import pairs_from_waste
from pyramide_qt._modes.daily import daily_game
from pyramide_qt._modes.journey import challenge_game, challenges, read_journey
from pyramide_qt._solver.search import solve
from pyramide_qt._store.record import Help
from pyramide_qt._store.store import Store
from pyramide_qt._ui.challenges.journey import JourneyPage
from pyramide_qt._ui.records.parts import Figure
from pyramide_qt._words.goals import goal_text
from pyramide_qt._words.journey import house_rules_text
from tests.fonts import in_both_fonts
from tests.player import Player, texts_in, wait_until

IDS = list(challenges())


def begin(player, name):
    player.controller.start(challenge_game(challenges()[name]))


def proof_of(name):
    game = challenges()[name].proven_game
    return game.moves[game.cursor :]


def completed(name, **changes):
    game = challenges()[name].proven_game
    record = challenge_game(challenges()[name]).played_on(game.at(len(game.moves)))
    return record._replace(**changes)


def stars_of(player, name):
    return tuple(read_journey(player.session.store.history).stops[name].stars)


@pytest.fixture
def store(home):
    store = Store(home)
    yield store
    store.close()


def test_every_stop_states_its_goal():
    for challenge in challenges().values():
        assert goal_text(challenge.proven_game).startswith("Clear ")


def test_the_way_on_goes_upstream_and_then_back_to_those_passed_by(store):
    store.save(*map(completed, IDS[1:4] + IDS[5:]))
    journey = read_journey(store.history)
    assert journey.next_after(2).id == IDS[4]
    assert journey.next_after(60).id == IDS[0]
    store.save(completed(IDS[0]), completed(IDS[4]))
    assert read_journey(store.history).next_after(1) is None


def test_any_stop_can_be_played_at_once_and_the_map_then_opens_after_it(player):
    player.keys("Ctrl+U", "Alt+J")
    player.dialog.page.map.buttons[54].click()
    player.press_button("Play", player.dialog)
    assert player.controller.record.entry == "khartoum"
    player.play(proof_of("khartoum"))
    player.keys("Ctrl+U")
    assert player.dialog.page.map.chosen.stop.challenge.id == "kosti"


def test_the_win_that_completes_the_journey_leads_to_an_ending_that_can_be_seen_again(player):
    player.session.store.save(completed(IDS[1], undos=1), *map(completed, IDS[2:]))
    begin(player, "rosetta")
    player.play(proof_of("rosetta"))
    assert "You have reached the source!" in texts_in(player.win_panel())
    player.keys("Return")
    told = player.dialog.accessibleName()
    assert "You have reached the source!" in told
    assert told.endswith("179 of 180 stars on the whole journey")
    assert "The Delta\n★ 17" in texts_in(player.dialog)
    player.keys("Return")
    player.keys("Ctrl+U")
    player.press_button("See the ending", player.dialog)
    assert player.dialog.accessibleName() == told


@pytest.mark.parametrize(
    ("done", "name", "has_ending"),
    [(IDS[1:], "jinja", False), (IDS, "jinja", True), (IDS, "rosetta", False)],
)
def test_a_later_win_leads_to_the_ending_only_at_the_source(player, done, name, has_ending):
    player.session.store.save(*map(completed, done))
    begin(player, name)
    player.play(proof_of(name))
    assert ("reached the source" in texts_in(player.win_panel())) == has_ending


def test_progress_goes_with_a_reset_and_comes_back_from_its_backup(store):
    store.save(completed(IDS[0], undos=1), completed(IDS[1], hints=1, help=Help.HINT))
    before = read_journey(store.history)
    assert [tuple(before.stops[each].stars) for each in IDS[:2]] == [(1, 0, 1), (0, 0, 0)]
    backup = store.reset()
    assert read_journey(store.history).done == 0
    store.restore(backup)
    assert read_journey(store.history) == before


def test_a_completed_challenge_shows_its_stars_and_leads_to_the_next(player):
    player.play([TURN])
    begin(player, "rosetta")
    assert player.window.windowTitle() == "Pyramide – Stop 1: Rosetta"
    goal = "Clear the last 6 cards of the pyramid. 6 cards to go"
    assert player.window.play.goal_bar.reading == goal
    top = player.window.play.top_bar
    assert not any(each.isVisible() for each in (top.time, top.score, top.streak))
    for move in proof_of("rosetta"):
        player.by_clicks(move)
    assert "3 of 3 stars" in player.win_panel().accessibleDescription()
    player.keys("Return")
    assert player.controller.record.entry == "buto"
    player.keys("Ctrl+B")
    assert (player.moves, player.played_and_won) == ("turn", (0, 0))
    assert player.window.play.goal_bar is None


def test_nothing_goes_back_past_a_given_position_also_after_a_quit(home, time, qtbot):
    player = Player(home, time)
    begin(player, "buto")
    given = player.controller.position
    player.session.preferences.choose(rules=Rules(rounds=1), auto_kings=True)
    player.play(proof_of("buto")[:1])
    player.quit()
    player = Player(home, time)
    assert player.window.play.goal_bar.isVisible()
    player.keys(*["Ctrl+Z"] * 3)
    assert player.controller.position == given
    player.play([TURN])
    player.controller.go_back_to(0)
    assert player.controller.position == given
    player.play([TURN])
    player.keys("Ctrl+R")
    assert (player.controller.position, player.controller.record.undos) == (given, 0)
    player.quit()


def test_a_missed_goal_says_so_at_once_and_a_clear_without_it_completes_nothing(player):
    begin(player, "dakka")
    moves = list(solve(player.controller.position).moves)
    while not pairs_from_waste(player.controller.position, moves[0]):
        player.play([moves.pop(0)])
        assert player.notice == ""
    player.play(moves[:1])
    assert player.notice == "A pair used the waste, so the goal is missed."
    player.press_button("Undo", player.window.play.notice_bar)
    assert player.notice == ""
    player.play(moves)
    assert "Cleared, but the goal was missed" in texts_in(player.window.play.end_bar)
    assert (read_journey(player.session.store.history).done, player.window.play.panel) == (0, None)
    player.press_button("Restart deal", player.window.play.end_bar)
    player.play(proof_of("dakka"))
    assert stars_of(player, "dakka") == (True, True, True)


@pytest.mark.parametrize(
    ("name", "words"), [("abydos", "Too few moves"), ("esna", "The first round ran out")]
)
def test_only_turning_soon_misses_the_goal(player, name, words):
    begin(player, name)
    while not player.controller.game.has_missed_task:
        player.play([TURN if player.controller.position.stock else RECYCLE])
    assert words in player.notice


def test_following_the_hints_meets_the_goal_and_moves_on_without_stars(player):
    begin(player, "abydos")
    player.session.preferences.choose(auto_kings=True)
    while not player.controller.record.finished:
        player.keys("H")
        wait_until(lambda: player.session.adviser.hinted_move)
        player.keys("Return")
    assert "earns no stars" in texts_in(player.win_panel())
    assert (read_journey(player.session.store.history).done, any(stars_of(player, "abydos"))) == (
        1,
        False,
    )


@pytest.mark.parametrize(
    ("number", "rules"),
    [(6, ""), (16, "overlap pairs"), (36, "2 rounds"), (50, "unlimited rounds"), (60, "")],
)
def test_a_stop_names_only_the_house_rules_that_its_goal_leaves_out(number, rules):
    stop = list(challenges().values())[number - 1]
    assert house_rules_text(stop) == (rules and f"House rules: {rules}.")


def test_the_history_names_the_challenge(player):
    player.session.store.save(completed("giza"))
    player.keys("Ctrl+L")
    assert "Stop 9: Giza" in player.dialog.findChild(Figure).accessibleName()


def test_a_finished_stage_is_honoured_once_and_keeps_its_sun(player):
    player.session.store.save(*map(completed, IDS[:5]))
    earned = "You can now choose its table in Options."
    for more, honour, finished in (
        (IDS[6], "", []),
        (IDS[5], f"Stage completed! The Delta: 18 of 18 stars. {earned}", [0]),
        (IDS[7], "", [0]),
    ):
        player.session.store.save(completed(more))
        player.keys("Ctrl+U", "Alt+J")
        page = player.dialog.page
        assert texts_in(page.honour).strip() == honour
        assert (page.honour.isVisible(), page.map.finished_stages) == (bool(honour), finished)
        player.keys("Esc")


@in_both_fonts
def test_a_narrow_map_has_a_stage_to_a_row_and_scrolls_to_the_chosen_stop(player):
    player.session.store.save(*map(completed, IDS[:-1]))
    player.keys("Ctrl+U")
    player.dialog.setFixedSize(620, 480)
    player.keys("Alt+J")
    nile = player.dialog.page.map
    wait_until(lambda: not nile.chosen.visibleRegion().isEmpty())
    assert nile.chosen is nile.buttons[-1]
    assert nile.buttons[6].y() > nile.buttons[5].geometry().bottom()


def test_the_map_is_walked_and_played_by_keyboard(player, qtbot):
    player.session.store.save(completed("rosetta", undos=2), completed("tanis"))
    page, asked = JourneyPage(player.session), []
    qtbot.addWidget(page)
    page.play_requested.connect(lambda record: asked.append(record.entry))
    page.resize(900, 600)
    page.show()
    page.activateWindow()
    QTest.qWaitForWindowActive(page)
    page.focus_choice()
    assert [button.accessibleName() for button in page.map.buttons[:4]] == [
        "Stop 1: Rosetta. Completed. 2 of 3 stars.",
        "Stop 2: Buto",
        "Stop 3: Tanis. Completed. 3 of 3 stars.",
        "Stop 4: Sais",
    ]
    for _ in range(4):
        QTest.keyClick(page.windowHandle(), Qt.Key.Key_Return)
        QTest.keyClick(page.windowHandle(), Qt.Key.Key_Right)
    assert asked == ["sais", "bubastis", "athribis", "heliopolis"]
    assert page.map.chosen.stop.challenge.id == "fustat"
    assert "Clear the last 15 cards" in page.focusWidget().accessibleDescription()
    for _ in range(6):  # round the bend
        QTest.keyClick(page.windowHandle(), Qt.Key.Key_PageDown)
    assert page.focusWidget().accessibleName() == "Stop 14: Karanis"


def test_the_summary_and_the_review_count_from_a_given_position(player):
    challenge = next(each for each in challenges().values() if each.proven_game.start)
    player.controller.start(challenge_game(challenge))
    given = player.controller.position
    while move := player.controller.position.stock_move():
        player.play([move])
    player.controller.give_up()
    assert f"0 of the pyramid’s {given.cards_left} cards" in texts_in(player.window.play.end_bar)
    player.keys("A")
    screen = player.window.watching.screen
    wait_until(lambda: screen.review_panel.review)
    player.keys("Home")
    assert screen.table.position == given
    assert f"Move 0 of {player.controller.game.own_moves}" in texts_in(screen)


def test_a_restart_of_a_daily_deal_with_help_is_a_new_try(player):
    player.controller.start(daily_game(18, date(2026, 3, 1)))
    player.controller.note_help(Help.HINT)
    player.keys("Space", "Ctrl+R")
    record = player.controller.record
    assert not record.help
    assert record.entry == "2026-03-01"
    assert player.moves == ""


def test_a_stop_shows_the_star_for_no_undo_until_it_is_lost(player):
    stop = challenges()["rosetta"]
    player.controller.start(challenge_game(stop))
    standing = player.window.play.notice_bar.grade
    assert "stars: no undo, at most" in standing.text()
    player.keys("Space", "Ctrl+Z")
    assert "no undo" not in standing.text()
