"""The day's feat on the table and in the calendar."""

from datetime import date

import pytest
from PySide6.QtGui import QGuiApplication

from pyramide_qt._engine.task import Demand, Task, pairs_from_waste
from pyramide_qt._modes.daily import DAILY, daily_game, read_diary
from pyramide_qt._modes.practice import from_the_middle
from pyramide_qt._solver.search import solve
from pyramide_qt._store.record import today
from pyramide_qt._words.feats import feat_name
from tests.benchmarks.feats import proof_of, try_of
from tests.player import texts_in, wait_until
from tests.samples import WINNABLE_DEAL, won_game

NO_WASTE = Task(Demand.NO_WASTE)


def progress(player):
    return player.window.play.goal_bar.progress.text()


def hint(player):
    player.commands.hint.trigger()
    if player.dialog:
        player.press_button("Take help")
    wait_until(lambda: player.session.adviser.hint)
    return texts_in(player.window.play.notice_bar)


def pair_from_the_waste(player):
    player.controller.start(daily_game(WINNABLE_DEAL, date(2026, 3, 3), NO_WASTE))
    for move in won_game().moves:
        is_slip = pairs_from_waste(player.controller.position, move)
        assert progress(player) == "On track"
        player.play([move])
        if is_slip:
            return


@pytest.mark.parametrize("day", range(4, 11))
def test_each_feat_of_a_week_stands_over_the_table_and_earns_the_second_star(player, travel, day):
    travel(f"01-{day:02}T12:00")
    player.keys("Ctrl+D")
    wait_until(lambda: player.controller.mode is DAILY)
    record = player.controller.record
    assert record.feat == try_of(date(2027, 1, day)).feat
    assert feat_name(record.feat) in player.window.play.goal_bar.reading
    player.play(proof_of(record))
    assert progress(player) == ""  # the panel tells, since help would leave the star empty
    assert player.win_panel().stars.feat


def test_a_miss_is_told_at_once_and_costs_only_the_second_star(player):
    pair_from_the_waste(player)
    assert progress(player) == "Feat missed"
    assert "a win still counts" in player.notice
    player.play(solve(player.controller.position).moves)
    assert player.win_panel().stars.won
    assert not player.win_panel().stars.feat
    player.press_button("Copy the result")
    assert QGuiApplication.clipboard().text().endswith("✗ Win without pairing from the waste")


def test_undo_takes_a_miss_back(player):
    pair_from_the_waste(player)
    player.keys("Ctrl+Z")
    assert progress(player) == "On track"
    assert not player.notice


def test_hints_aim_at_the_feat_and_then_at_a_plain_win(player):
    pair_from_the_waste(player)
    assert "aims at a plain win" in hint(player)
    player.keys("Ctrl+R")
    assert "keeps the feat within reach" in hint(player)


def test_a_whole_try_after_one_from_the_middle_has_the_days_feat(player):
    record = try_of(date(2027, 1, 9))
    player.controller.start(from_the_middle(record, record.game.play(proof_of(record)[0])))
    assert player.window.play.goal_bar is None
    player.keys("Ctrl+R")
    assert player.controller.record.feat == record.feat


def test_the_calendar_tells_of_a_day_before_it_is_played_and_not_of_one_to_come(player, travel):
    travel("01-09T12:00")
    player.keys("Ctrl+U")
    page = player.dialog.page
    wait_until(lambda: all(each.toolTip() for each in page.month.buttons[:9]))
    assert not any(each.toolTip() for each in page.month.buttons[9:])
    assert "Win within 2 rounds" in texts_in(page)
    assert "A try with help earns no stars. The stars may come from different" in texts_in(page)
    assert "Win within 2 rounds." in page.month.chosen_button.accessibleDescription()
    assert "Win in at most" in page.play_button.accessibleDescription()


def test_a_star_for_the_best_points_is_shown_as_that(player, travel):
    travel("01-09T12:00")
    day = date(2027, 1, 9)
    record = try_of(day)
    moves = proof_of(record._replace(feat=Task(Demand.ALL_CARDS)))
    player.controller.start(record._replace(feat=Task(Demand.BEST_POINTS)))
    player.play(moves)
    wait_until(lambda: read_diary(player.session.store.history).stars_of(day).feat)
    player.keys("Ctrl+U")
    assert "Win with the most card points: 260" in texts_in(player.dialog.page)


def test_a_hint_asks_once_before_it_takes_the_stars_of_a_try_under_way(player):
    player.controller.start(daily_game(WINNABLE_DEAL, today()))
    player.keys("Space", "H")
    assert "earns no stars" in texts_in(player.dialog)
    player.keys("Esc")
    assert not player.controller.record.help
    player.keys("H")
    player.press_button("Take help")
    wait_until(lambda: player.controller.record.help)
    player.keys("Space", "H")
    assert player.dialog is None
