import os
import signal

import pytest
from PySide6.QtCore import QProcess

from pyramide_qt._engine.position import TURN
from pyramide_qt._engine.rules import DEFAULT_RULES, RULE_SETS
from pyramide_qt._modes.ordinary import numbered_game
from pyramide_qt._solver.jobs import Verdict
from pyramide_qt._solver.search import solve
from tests.processes import needs_linux
from tests.samples import UNWINNABLE_DEAL, every_turn, first_winnable

PATIENCE_MS = 60_000


@pytest.fixture
def adviser(session):
    return session.adviser


@pytest.fixture
def hint(qtbot, adviser):
    def wait_for_hint():
        adviser.ask_for_hint()
        while adviser.hint is None:
            qtbot.waitSignal(adviser.changed, timeout=PATIENCE_MS).wait()
        return adviser.hint

    return wait_for_hint


@pytest.mark.parametrize("rules", RULE_SETS)
def test_following_hints_wins_and_the_win_is_a_marked_win(
    session, controller, adviser, hint, rules
):
    controller.start(numbered_game(first_winnable(rules), rules))
    while not controller.position.is_won:
        assert hint().verdict is Verdict.WINNABLE
        adviser.play_hint()
    assert controller.record.help
    assert session.store.figures.streaks()[:2] == (1, 1)
    assert session.store.current_streak() == 1


def test_a_hint_starts_the_game_and_counts_once_for_a_position(controller, hint):
    hint()
    hint()
    assert (controller.record.started, controller.record.hints) == (True, 1)


def test_a_lost_game_offers_the_last_position_that_could_be_won(controller, adviser, hint):
    for move in every_turn():
        controller.play(move)
    assert hint().verdict is Verdict.UNWINNABLE
    adviser.go_back()
    assert solve(controller.position).verdict is Verdict.WINNABLE
    controller.redo()
    assert solve(controller.position).verdict is Verdict.UNWINNABLE


def test_a_deal_that_never_could_be_won_has_no_way_back(controller, hint):
    controller.start(numbered_game(UNWINNABLE_DEAL, DEFAULT_RULES))
    assert hint().way_to_win is None


def test_a_move_cancels_the_hint_which_then_is_not_counted(qtbot, controller, adviser):
    adviser.ask_for_hint()
    controller.play(TURN)
    qtbot.waitUntil(lambda: not adviser.findChildren(QProcess), timeout=PATIENCE_MS)
    assert adviser.hint is None
    assert not controller.record.help


def test_a_hint_survives_the_death_of_its_worker(qtbot, adviser, hint):
    adviser.ask_for_hint()
    adviser.findChild(QProcess).kill()
    assert hint().verdict is Verdict.WINNABLE


@needs_linux
def test_a_hint_comes_although_its_worker_was_stopped(adviser, hint):
    adviser.ask_for_hint()
    os.kill(adviser.findChild(QProcess).processId(), signal.SIGSTOP)
    assert hint().verdict is Verdict.WINNABLE


def test_a_worker_that_cannot_start_gives_no_hint_and_no_help(monkeypatch, controller, hint):
    monkeypatch.setattr("pyramide_qt._control.worker._PYTHON", "/no/such/python")
    assert hint().verdict is Verdict.UNKNOWN
    assert not controller.record.help
    monkeypatch.undo()
    assert hint().verdict is Verdict.WINNABLE


def test_the_live_verdict_follows_the_game_and_is_help(qtbot, session, controller, adviser):
    session.preferences.choose(live_verdict=True)
    assert not adviser.findChildren(QProcess), "a verdict before the first move dodges losses"
    controller.play(TURN)
    qtbot.waitUntil(lambda: adviser.live_verdict is Verdict.WINNABLE, timeout=PATIENCE_MS)
    assert controller.record.help
    for move in every_turn()[1:]:
        controller.play(move)
        assert adviser.live_verdict is None
    qtbot.waitUntil(lambda: adviser.live_verdict is Verdict.UNWINNABLE, timeout=PATIENCE_MS)
