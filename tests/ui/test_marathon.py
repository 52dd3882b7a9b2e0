"""The marathon, played in the window."""

import json
import subprocess
import sys

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.notation import game_text
from pyramide_qt._engine.position import TURN
from pyramide_qt._modes.marathon import MARATHON, MarathonRun, deal_for, rows_cleared
from pyramide_qt._modes.ordinary import numbered_game
from pyramide_qt._modes.practice import PRACTICE
from pyramide_qt._options import Pace
from pyramide_qt._solver.search import solve
from tests.player import button_in, texts_in, wait_until
from tests.store.test_marathon import EASY_DEAL, play_run


def begin(player, run=None, job=None):
    """Put a known pyramid on the table, and return the moves that win it."""
    player.session.preferences.choose(pace=Pace.INSTANT, auto_kings=False)
    dealt = numbered_game(EASY_DEAL, (job or deal_for(1)).rules, DealKind.EASY)
    player.controller.start((run or MarathonRun("a")).next_pyramid(dealt))
    return solve(player.controller.position).moves


def figures(player):
    shown = (each for each in player.window.play.top_bar.of_mode if each.isVisible())
    return [each.value.accessibleName() for each in shown]


def wait_for_pyramid(player, number):
    wait_until(lambda: player.window.windowTitle().endswith(f"Marathon, pyramid {number}"))


def give_up(player):
    player.keys("G")
    player.press_button("Give up")


def test_a_run_waits_through_another_game(player):
    player.keys("Ctrl+M")
    wait_for_pyramid(player, 1)
    player.keys("Space")
    game = player.controller.game
    player.keys("Ctrl+B")
    assert player.controller.mode.counts
    assert player.notice.startswith("Your run is kept.")
    player.keys("Ctrl+M")
    assert player.controller.game == game


def test_a_row_pays_at_once_and_the_next_pyramid_follows(player):
    moves = iter(begin(player))
    while not rows_cleared(player.controller.position):
        player.by_clicks(next(moves))
    assert player.notice == "A row is cleared: +10."
    assert figures(player)[0] == f"Score: {player.controller.position.points + 10}"
    assert player.window.play.modes.current.row_marks.bonuses == (10,)
    player.play(moves)
    end = player.controller.position
    score = end.points + 1000 + 150 * (3 - end.round)
    wait_for_pyramid(player, 2)
    assert not player.dialog
    assert figures(player) == [f"Score: {score:,}", "Lives: 3", "Pyramid: 2"]
    assert player.played_and_won == (0, 0)


def test_reading_out_the_table_ends_with_the_standing(player):
    begin(player)
    for _ in range(9):
        player.keys("R")
        if player.notice.startswith("Score"):
            break
    assert player.notice == "Score: 0. Lives: 3. Pyramid: 1"


def test_undo_takes_back_the_last_move_only(player):
    begin(player)
    player.keys("Space", "Space", "Ctrl+Z", "Ctrl+Z", "Ctrl+R")
    assert player.moves == "turn"


@pytest.mark.parametrize("key", ["H", "Ctrl+R", "Ctrl+Z"])
def test_a_key_that_is_barred_says_so(player, key):
    begin(player)
    player.keys("Space", "Space", "Ctrl+Z")
    assert "no hint" not in player.notice
    player.keys(key)
    assert player.notice == "There is no hint and no restart, and only one step of undo."


@pytest.mark.parametrize(
    ("played", "lost", "news"),
    [(1, 1, "You have 1 life left."), (4, 0, "2 rounds. The whole stock is in sight.")],
)
def test_a_turning_point_is_told_with_the_new_pyramid(player, played, lost, news):
    begin(player, MarathonRun("a", played, lost))
    give_up(player)
    wait_for_pyramid(player, played + 2)
    assert news in player.notice


@pytest.mark.parametrize(("results", "is_offered"), [("WLL", False), ("WLLL", True)])
def test_history_offers_a_review_only_after_the_run(player, results, is_offered):
    play_run(player.session.store, "a", results)
    player.keys("Ctrl+L")
    assert button_in(player.dialog, "Review").isEnabled() == is_offered


def test_a_dead_end_costs_a_life_and_a_stray_enter_does_not_pass_it(player):
    begin(player)
    just_lost = player.window.play.modes.current.just_lost
    just_lost.setInterval(600_000)
    while not player.controller.is_dead_end:
        position = player.controller.position
        player.play([position.stock_move() or next(iter(position.removals()))])
    assert "It costs a life, so you have 2 lives left." in player.notice
    assert "Lives: 2" in figures(player)
    player.keys("Return", "Return", "G", "Return")
    assert not player.controller.record.finished
    points = player.controller.record.notes["points"]
    just_lost.stop()
    player.keys("Return")
    wait_for_pyramid(player, 2)
    assert figures(player) == [f"Score: {points}", "Lives: 2", "Pyramid: 2"]


def test_a_pyramid_that_is_given_up_untouched_is_not_introduced_again(player):
    begin(player)
    player.controller.lose()
    assert not player.notice
    wait_for_pyramid(player, 2)


def test_no_route_leads_the_solver_to_the_pyramid_in_play(player):
    moves = begin(player)
    record = player.controller.record
    QGuiApplication.clipboard().setText("")
    player.keys("Space", "H", "A", "Ctrl+C", "Ctrl+S")
    assert not QGuiApplication.clipboard().text()
    assert not player.commands.solution.isEnabled()
    assert record.deal_number is None
    for text in (
        game_text(record.game),
        game_text(Game.of(record.game.rules, record.game.deal, moves)),
    ):
        QGuiApplication.clipboard().setText(text)
        player.keys("Ctrl+V")
        assert player.notice == "Those cards are in play in a game without help."
    player.window.dealing.deal_number(EASY_DEAL)
    assert player.controller.record.uid == record.uid
    assert not player.controller.record.help
    assert not player.window.watching.screen
    assert not player.dialog


@pytest.mark.parametrize(("played", "is_in_sight"), [(4, False), (5, True)])
def test_with_fewer_rounds_the_stock_is_in_sight(player, played, is_in_sight):
    begin(player, MarathonRun("a", played), deal_for(played + 1))
    assert player.table.card_scene.options.spread_piles == is_in_sight
    assert (player.controller.game.unseen == 0) == is_in_sight
    player.keys("Ctrl+B")
    assert not player.table.card_scene.options.spread_piles


def test_the_third_loss_ends_the_run_and_leads_to_its_reviews(player):
    play_run(player.session.store, "old", "LLL")
    player.play(begin(player))
    for number in (2, 3, 4):
        wait_for_pyramid(player, number)
        player.play([TURN])
        give_up(player)
    panel, score = player.window.play.panel, MarathonRun.after(player.controller.record).score
    assert (
        f"{score:,} points. You cleared 1 pyramid. A new record!" in panel.accessibleDescription()
    )
    assert panel.accessibleDescription().endswith("New run (Enter).")
    assert len(panel.findChildren(QAbstractButton)) == 3
    reviews = button_in(panel, "What went wrong?").menu().actions()
    assert [each.text()[-1] for each in reviews] == ["2", "3", "4"]
    reviews[0].trigger()
    assert player.window.watching.title == "Review: Marathon, pyramid 2"
    player.keys("Esc", "Ctrl+U")
    player.dialog.page.reviews.menu().actions()[1].trigger()
    assert player.window.watching.title == "Review: Marathon, pyramid 3"
    player.keys("Esc", "Ctrl+U")
    assert f"1. {score:,} 1 pyramid" in texts_in(player.dialog)
    assert "The most pyramids in one run: 1" in texts_in(player.dialog)
    command = [sys.executable, "-m", "pyramide_qt.cli", "stats", "--json"]
    assert json.loads(subprocess.check_output(command))["best_marathon"] == score
    player.press_button("Start a run")
    wait_for_pyramid(player, 1)
    assert figures(player) == ["Score: 0", "Lives: 3", "Pyramid: 1", f"Record: {score:,}"]


def test_a_run_with_no_pyramid_dealt_goes_on_and_its_old_ones_are_practice(player):
    run = play_run(player.session.store, "a", "WL")
    player.keys("Ctrl+M")
    wait_for_pyramid(player, 3)
    assert MarathonRun.before(player.controller.record) == run._replace(finished_at=None)
    store = player.session.store
    player.window.dealing.try_again(store.game(store.history.tries(MARATHON.name)[1].uid))
    assert player.controller.mode is PRACTICE
