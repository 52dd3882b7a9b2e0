from dataclasses import replace
from datetime import date

import pytest

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.rules import Rules
from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._options import Options, options_from, settings_from
from pyramide_qt._store.games import UnreadableGameError, game_in_progress, read_game
from pyramide_qt._store.record import GameRecord, Result
from pyramide_qt._store.streaks import Tally, current_streak, tally
from tests.samples import numbered
from tests.store.records import in_progress, loss, opened, store_holding, win


def test_a_game_comes_back_whole_with_what_can_be_redone(home):
    record = in_progress(
        deal_number=18,
        daily_date=date(2026, 5, 17),
        side=True,
        scoring=Scoring.STANDARD,
        clock_ms=1234,
        total_ms=5678,
        undos=1,
        hints=2,
        restarts=3,
        saw_verdict=True,
        reviewed=True,
    )
    store_holding(home, record)
    with opened(home) as store:
        assert store.read(game_in_progress) == record


def test_a_result_is_final(home):
    won = win()
    with opened(home) as store:
        store.save(won)
        store.save(replace(won, result=Result.LOST))
        assert store.read(tally)[:2] == (1, 1)


def test_deals_that_were_never_started_leave_no_rows(home):
    with opened(home) as store:
        for number in (1, 2, 3):
            store.save(GameRecord(numbered(number), DealKind.RANDOM))
        assert store.read(lambda db: db.execute("SELECT count(*) FROM games").fetchone()) == (1,)


def test_streaks_follow_the_order_of_play_when_the_clock_is_set_back(home):
    games = [win(900), win(800), win(700), loss(600), loss(550, side=True), win(500), win(400)]
    store_holding(home, *games, loss(300, side=True))
    with opened(home) as store:
        assert store.read(tally) == Tally(6, 5, 2, 3, 3)
        assert store.read(current_streak) == 2


@pytest.mark.parametrize("damage", ["cards = 'Kh'", "moves = x'ff00'", "cursor = 999"])
def test_one_unreadable_game_hides_no_other(home, damage):
    bad, good = win(), win()
    with opened(home) as store:
        store.save(bad, good)
        store.read(lambda db: db.execute(f"UPDATE games SET {damage} WHERE uid = ?", (bad.uid,)))
        with pytest.raises(UnreadableGameError):
            store.read(lambda db: read_game(db, bad.uid))
        assert store.read(lambda db: read_game(db, good.uid)) == good
        assert store.read(tally).won == 2


def test_options_are_remembered_and_a_bad_value_gives_its_default(home):
    chosen = Options(scoring=Scoring.STANDARD, rules=Rules(False, 1), sound=True)
    assert settings_from(chosen).keys() == set(Options._fields)
    with opened(home) as store:
        store.remember(settings_from(chosen))
        store.remember({"rules": "open-9", "deal_kind": "daily"})
        store.read(lambda db: db.execute("UPDATE settings SET value = x'ff' WHERE name = 'felt'"))
    with opened(home) as store:
        assert options_from(store.settings) == chosen._replace(rules=Rules())
