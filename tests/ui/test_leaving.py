"""Another ordinary deal asks first and costs one loss. A side game costs nothing."""

import warnings
from datetime import date

import pytest
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pyramide_qt._engine.notation import game_text
from pyramide_qt._engine.position import TURN
from pyramide_qt._modes.daily import daily_game
from tests.player import LEFT, NO_KEYS, button_in, texts_in, wait_until
from tests.samples import (
    UNWINNABLE_DEAL,
    WINNABLE_DEAL,
    every_turn,
    everyday_game,
    won_game,
)
from tests.store.records import loss, win

OTHER_GAME = game_text(everyday_game())


def drop(player, data):
    where = player.point(0), Qt.DropAction.CopyAction, data, LEFT, NO_KEYS
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # Qt 6.9 has no other constructor
        events = QDragEnterEvent(*where), QDropEvent(*where)
    for event in events:
        QApplication.sendEvent(player.window.windowHandle(), event)


def by_new_game(player, path):
    player.keys("Ctrl+N")


def by_daily_deal(player, path):
    player.keys("Ctrl+D")


def by_number(player, path):
    player.keys("Ctrl+G", "2", "Return")


def by_paste(player, path):
    QGuiApplication.clipboard().setText(OTHER_GAME)
    player.keys("Ctrl+V")


def by_typing(player, path):
    player.commands.type_deal.trigger()
    QTest.keyClicks(player.dialog.entry, OTHER_GAME.replace("\n", " "))
    player.press_button("Deal")


def by_file_dialog(player, path):
    player.keys("Ctrl+O")
    QTest.keyClicks(QApplication.focusWidget(), f"{path}\r")


def by_dropped_file(player, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    drop(player, data)


def by_dropped_text(player, path):
    data = QMimeData()
    data.setText(OTHER_GAME)
    drop(player, data)


def by_history(player, path):
    player.keys("Ctrl+L")
    history = player.dialog
    history.accept()
    history.practice_requested.emit(loss())


@pytest.mark.parametrize("from_side_game", [False, True])
@pytest.mark.parametrize("route", [by_new_game, by_number])
def test_another_ordinary_deal_asks_and_records_one_loss(player, route, from_side_game):
    player.keys("Space")
    game = player.controller.game
    if from_side_game:
        player.load(everyday_game())
    for answer, losses in (("Keep playing", 0), ("Give up", 1)):
        assert player.controller.ordinary.game == game
        route(player, None)
        assert "It counts as a loss." in texts_in(wait_until(lambda: player.dialog))
        player.press_button(answer)
        assert player.played_and_won == (losses, 0)
    assert (player.controller.game.deal != game.deal, player.controller.waiting) == (True, None)


SIDE_ROUTES = [
    *(by_daily_deal, by_paste, by_typing, by_file_dialog),
    *(by_dropped_file, by_dropped_text, by_history),
]


@pytest.mark.parametrize("route", SIDE_ROUTES)
def test_a_side_game_costs_nothing_and_one_click_returns(player, time, tmp_path, route):
    path = tmp_path / "game.txt"
    path.write_text(OTHER_GAME)
    player.session.store.save(win(mode="practice"))
    player.keys("Space")
    time.passes(4, player.controller)
    ordinary = player.controller.record
    route(player, path)
    wait_until(lambda: not player.controller.mode.counts)
    player.return_to_window()
    player.keys("Space")
    time.passes(60, player.controller)
    player.press_button("Back to your game")
    assert (player.controller.record, player.dialog) == (ordinary, None)
    assert (player.played_and_won, player.misplaced_cards()) == ((0, 0), [])
    assert not player.commands.back_to_game.isVisible()


def test_enter_after_a_won_side_game_returns_to_the_game_that_waits(player):
    player.keys("Space")
    player.controller.start(daily_game(2, date.today()))
    player.play(won_game(2).moves)
    assert button_in(player.win_panel(), "Back to your game (Enter)")
    player.keys("Return")
    assert (player.moves, player.played_and_won) == ("turn", (0, 0))


def test_a_daily_deal_that_is_left_waits_without_a_question(player):
    player.controller.start(daily_game(2, date.today()))
    player.play(every_turn()[:10])
    player.keys("Ctrl+B")
    assert player.dialog is None
    assert player.controller.mode.counts
    assert player.session.store.unfinished("daily").game.cursor == 10


def test_the_number_of_the_game_that_waits_returns_to_it(player):
    player.keys("Space")
    player.load(everyday_game())
    player.commands.dealing.deal_number(WINNABLE_DEAL)
    assert (player.dialog, player.moves, player.controller.waiting) == (None, "turn", None)


def test_the_question_names_the_streak_and_enter_keeps_playing(player):
    player.session.store.save(win(), win(), win())
    player.keys("Space", "Ctrl+N")
    assert "ends your winning streak (3 in a row)" in texts_in(wait_until(lambda: player.dialog))
    player.keys("Return")
    assert (player.dialog, player.moves) == (None, "turn")


@pytest.mark.parametrize("streak", [0, 1])
def test_a_stuck_game_needs_no_question_unless_a_streak_is_at_stake(player, streak):
    player.session.store.save(*(win() for _ in range(streak)))
    player.deal(UNWINNABLE_DEAL)
    player.play(every_turn())
    player.press_button("New game", player.window.play.end_bar)
    wait_until(lambda: player.dialog or not player.moves)
    assert (player.dialog is not None, player.played_and_won) == (bool(streak), (1, streak))


def test_a_stuck_game_says_beforehand_that_its_review_is_help(player):
    player.deal(UNWINNABLE_DEAL)
    player.play(every_turn())
    assert "counts as help" in texts_in(player.window.play.end_bar)


def test_asking_for_the_deal_on_the_table_costs_nothing(player):
    player.keys("Space")
    player.commands.dealing.deal_number(WINNABLE_DEAL)
    assert (player.dialog, player.moves, player.played_and_won) == (None, "turn", (0, 0))


def test_restarting_a_won_game_is_practice(player):
    player.play(won_game().moves)
    player.keys("Ctrl+R")
    assert (player.moves, player.controller.game.deal) == ("", won_game().deal)
    assert player.window.play.notice_bar.badge.text() == "Practice"


def test_a_question_goes_away_with_the_game_that_it_was_about(player):
    player.commands.solution.trigger()
    player.commands.dealing.deal_number(2)  # as a second launch would
    assert (player.dialog, player.played_and_won) == (None, (0, 0))


def test_giving_up_ends_a_pause(player):
    player.keys("Space", "P")
    player.controller.give_up()
    assert player.window.play.panel is None
    assert "You gave up this game" in texts_in(player.window.play.end_bar)


def test_asking_for_the_waiting_game_by_number_keeps_the_try_like_the_way_back(player):
    player.play([TURN])
    player.controller.start(daily_game(77, date(2025, 6, 1)))
    player.play([TURN] * 12)
    player.commands.dealing.deal_number(player.controller.waiting.deal_number)
    assert player.dialog is None
    assert player.moves == "turn"
    assert player.session.store.unfinished("daily").game.cursor == 12
