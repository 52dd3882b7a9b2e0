import pytest

from pyramide_qt._modes.journey import challenge_game, challenges
from pyramide_qt._modes.puzzle import FAILED_RESTS_MS, SOLVED_RESTS_MS, due
from pyramide_qt._store.deals import Facts
from pyramide_qt._store.findings import (
    HORIZON,
    WINDOW,
    Ending,
    Finding,
)
from pyramide_qt._store.history import ALL_GAMES, GameFilter
from pyramide_qt._store.record import Help
from tests.histories import random_history, write_history
from tests.store.records import loss, opened, rows, win

MISTAKE = Finding(Ending.MISTAKE, "blocked", 0)
NOW = 1_750_000_000_000


@pytest.fixture
def store(home):
    with opened(home) as store:
        yield store


def reviewed(store, record, finding=MISTAKE):
    store.save(record)
    store.findings.note(record, finding)
    return record.uid


def test_only_the_latest_games_are_reviewed_and_fewer_still_tell_how_one_plays(home):
    records = [
        each._replace(mode="ordinary", entry=None, feat=None)
        for each in random_history(1, HORIZON + 20)
    ]
    write_history(home, records)
    with opened(home) as store:
        assert store.findings.unreviewed() == [each.uid for each in records[:19:-1]]
        store.write("REPLACE INTO reviews SELECT uid, 'won', NULL, NULL FROM games", ())
        store.findings.note(records[-WINDOW], MISTAKE)
        store.findings.note(records[-WINDOW - 1], MISTAKE)
        assert store.findings.unreviewed() == []
        endings = store.findings.insight(ALL_GAMES).endings
        assert endings == {Ending.WON: WINDOW - 1, Ending.MISTAKE: 1}


def test_a_game_with_a_task_is_not_reviewed(store):
    store.save(challenge_game(challenges()["bubastis"]).after_help(Help.SOLUTION).abandoned())
    assert store.history.any_listed()
    assert store.findings.unreviewed() == []


def test_what_each_figure_rests_on(store):
    for record in (win(), win(help=Help.HINT)):
        reviewed(store, record, Finding(Ending.WON))
    for ending in (Ending.BAD_LUCK, Ending.NEVER_WINNABLE, Ending.UNSETTLED):
        reviewed(store, loss(), Finding(ending))
    reviewed(store, loss())
    reviewed(store, loss(mode="practice"))
    store.save(loss())
    insight = store.findings.insight(ALL_GAMES)
    assert insight.endings.total() == 6
    assert insight.reasons == {"blocked": 1}
    assert store.findings.insight(GameFilter(without_help=True)).endings.total() == 5


def test_a_reset_takes_the_findings_along_also_those_that_come_late(store):
    late = loss()
    reviewed(store, loss())
    store.save(late)
    store.reset()
    store.findings.note(late, MISTAKE)
    assert rows(store, "SELECT * FROM reviews") == []
    assert store.findings.exercises() == []


def test_the_stored_tries_at_exercises_decide_which_are_due(store):
    failed, new, solved = (reviewed(store, loss(at)) for at in (1, 2, 3))
    reviewed(store, loss(4), Finding(Ending.MISTAKE, "no-short-reason", 0))

    def due_at(now):
        return [each.uid for each in due([], store.findings.exercises(), now)]

    assert due_at(NOW) == [solved, new, failed]
    for row in ((solved, NOW - 1, 0), (solved, NOW, 1), (failed, NOW - 1, 1), (failed, NOW, 0)):
        store.write("INSERT INTO exercise_tries VALUES (?, 0, ?, ?)", row)
    assert due_at(NOW + FAILED_RESTS_MS - 1) == [new]
    assert due_at(NOW + FAILED_RESTS_MS) == [failed, new]
    assert due_at(NOW + SOLVED_RESTS_MS) == [failed, new, solved]


def test_nothing_is_told_of_the_cards_of_the_unfinished_game(store):
    copy = loss(deal=1, mode="practice")
    reviewed(store, copy)
    store.deals.note_facts(copy.game, Facts(par=40))

    def told():
        return len(store.findings.exercises()), store.history.summary(copy.uid).par

    ordinary = loss(deal=1)._replace(result=None, finished_at=None)
    store.save(ordinary)
    assert told() == (0, None)
    store.save(ordinary.abandoned())
    assert told() == (1, 40)
