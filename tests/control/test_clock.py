from contextlib import closing

import pytest

from pyramide_qt._control.controller import Hold
from pyramide_qt._control.session import Session
from pyramide_qt._engine.position import TURN
from pyramide_qt._engine.rules import DEFAULT_RULES
from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._modes.ordinary import numbered_game
from pyramide_qt._store.record import Help
from tests.samples import UNWINNABLE_DEAL, every_turn, won_game


def seconds(controller):
    return controller.record.clock_ms / 1000


def test_the_clock_starts_at_the_first_move_and_undo_never_winds_it_back(controller, time):
    controller.pick(27)
    controller.note_help(Help.HINT)
    time.passes(5, controller)
    controller.play(TURN)
    time.passes(7, controller)
    controller.undo()
    time.passes(1, controller)
    assert seconds(controller) == 8


@pytest.mark.parametrize("hold", Hold)
def test_the_clock_stands_still_while_held(controller, time, hold):
    controller.play(TURN)
    controller.hold(hold, True)
    time.passes(60, controller)
    controller.hold(hold, False)
    time.passes(2, controller)
    assert seconds(controller) == 2


def test_sleeping_adds_no_time(controller, time):
    controller.play(TURN)
    time.passes(3, controller)
    time.ms += 8 * 3600 * 1000
    assert seconds(controller) == 3


def test_the_clock_stands_still_when_stuck(controller, time):
    controller.start(numbered_game(UNWINNABLE_DEAL, DEFAULT_RULES))
    for move in every_turn():
        controller.play(move)
    time.passes(30, controller)
    controller.undo()
    time.passes(4, controller)
    assert seconds(controller) == 4


def test_a_won_game_keeps_its_time_and_score(session, controller, time):
    for move in won_game().moves:
        controller.play(move)
        time.passes(1, controller)
    won = controller.record
    time.passes(30, controller)
    session.preferences.choose(scoring=Scoring.STANDARD)
    assert seconds(controller) == len(won_game().moves) - 1
    assert controller.record == won


def test_a_restart_sets_the_clock_back_but_not_the_whole_time(controller, time):
    controller.play(TURN)
    time.passes(20, controller)
    controller.restart()
    time.passes(9, controller)
    controller.play(TURN)
    time.passes(3, controller)
    assert (controller.record.clock_ms, controller.record.total_ms) == (3000, 23000)


def test_a_resumed_game_has_its_history_and_waits_for_the_first_input(qapp, home, time):
    with closing(Session(home, time)) as first:
        first.controller.play(TURN)
        first.controller.play(TURN)
        first.controller.undo()
        time.passes(12, first.controller)
    with closing(Session(home, time)) as second:
        controller = second.controller
        assert controller.game == first.controller.game
        time.passes(100, controller)
        controller.pick(None)
        time.passes(1, controller)
        assert seconds(controller) == 13


def test_the_clock_is_saved_while_the_player_thinks(qtbot, session, controller, time):
    controller.play(TURN)
    time.passes(5, controller)
    qtbot.waitUntil(lambda: session.store.unfinished("ordinary").clock_ms == 5000)
