import pytest
from PySide6.QtCore import QProcess, QTimer
from PySide6.QtTest import QTest

from pyramide_qt._control import reviewer
from pyramide_qt._control.controller import Hold
from pyramide_qt._engine.position import TURN
from pyramide_qt._engine.rules import DEFAULT_RULES
from pyramide_qt._modes.ordinary import numbered_game
from pyramide_qt._store.findings import Ending
from pyramide_qt._store.history import ALL_GAMES
from tests.player import wait_until
from tests.samples import UNWINNABLE_DEAL
from tests.store.records import careless_loss, edit, rows


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(reviewer, "_AFTER_LAUNCH_MS", 0)
    monkeypatch.setattr(reviewer, "_STILL_FOR_MS", 10)


def endings_at_rest(session):
    wait_until(lambda: not session.reviewer.is_at_work)
    return session.store.findings.insight(ALL_GAMES).endings


def test_old_games_get_their_findings_and_facts_and_then_all_is_quiet(session):
    mistake = careless_loss(1)
    session.store.save(mistake, careless_loss(UNWINNABLE_DEAL))
    session.reviewer.begin()
    assert endings_at_rest(session) == {Ending.MISTAKE: 1, Ending.NEVER_WINNABLE: 1}
    assert session.store.deals.facts(mistake.game).par == 52
    assert not session.controller.record.help
    session.controller.play(TURN)
    wait_until(lambda: not session.reviewer.findChildren(QProcess))
    assert not any(timer.isActive() for timer in session.reviewer.findChildren(QTimer))


def test_a_spell_ends_when_its_time_is_spent_and_takes_the_newest_game_first(session):
    older, newer = careless_loss(1, at=1), careless_loss(5, at=2)
    session.store.save(older, newer)
    session.reviewer.allow(1)
    assert endings_at_rest(session) == {Ending.MISTAKE: 1}
    assert session.store.findings.unreviewed() == [older.uid]


def test_a_game_that_is_left_is_reviewed(session):
    session.reviewer.begin()
    assert not endings_at_rest(session)
    session.controller.play(TURN)
    session.controller.start(numbered_game(2, DEFAULT_RULES))
    assert endings_at_rest(session) == {Ending.GIVEN_UP: 1}


def test_it_waits_while_a_game_is_watched(session):
    session.store.save(careless_loss(UNWINNABLE_DEAL))
    session.controller.hold(Hold.WATCHING, True)
    session.reviewer.begin()
    QTest.qWait(50)
    assert not session.reviewer.findChildren(QProcess)
    assert not rows(session.store, "SELECT * FROM reviews")
    session.controller.hold(Hold.WATCHING, False)
    assert endings_at_rest(session) == {Ending.NEVER_WINNABLE: 1}


def test_a_damaged_game_is_passed_over(session, home):
    damaged = careless_loss(1, at=2)
    session.store.save(careless_loss(UNWINNABLE_DEAL, at=1), damaged)
    edit(home / "pyramide.sqlite", f"UPDATE games SET moves = 'Kh+Kh' WHERE uid = '{damaged.uid}'")
    session.reviewer.allow()
    assert endings_at_rest(session) == {Ending.NEVER_WINNABLE: 1}
