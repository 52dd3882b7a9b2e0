import hashlib
import inspect
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pyramide_qt._engine.scoring import Grade, Scoring
from pyramide_qt._options import options_from
from pyramide_qt._store.database import migrate, open_database
from pyramide_qt._store.notices import Saving
from pyramide_qt._store.schema import MIGRATIONS
from tests.store.records import (
    backup_holding,
    edit,
    notices_of,
    opened,
    repairs_of,
    results,
    store_holding,
    win,
)

FIXTURES = Path(__file__).parent.parent / "fixtures"
NEXT_VERSION = ("ALTER TABLE games ADD COLUMN note TEXT",)
FIRST_GAME_AT = 1_798_000_000_000
WRONG_DATE = (
    f"UPDATE games SET sequence = {FIRST_GAME_AT + 10**11} + id WHERE result IS NOT NULL",
    "UPDATE games SET finished_at = sequence WHERE uid = 'first'",
)


def version_and_columns(path):
    with closing(sqlite3.connect(path)) as db:
        columns = [row[1] for row in db.execute("PRAGMA table_info(games)")]
        return db.execute("PRAGMA user_version").fetchone()[0], columns


def version_1(path, *statements):
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(FIXTURES / "database-1.sqlite", path)
    edit(path, *statements)
    return path


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_a_database_of_every_version_opens_whole_and_restores(tmp_path, home, version):
    fixture = FIXTURES / f"database-{version}.sqlite"
    home.mkdir()
    shutil.copyfile(fixture, home / "pyramide.sqlite")
    with opened(home) as store:
        assert (notices_of(store), results(store)) == ([], "WWLlW")
        assert store.figures.streaks().of[Grade.ANY][:2] == (1, 2)
        assert options_from(store.settings).scoring is Scoring.STANDARD
        resumed = store.unfinished("ordinary")
        assert (resumed.game.cursor, resumed.game.can_redo, resumed.clock_ms) == (3, True, 41000)
        assert store.game("first").game.position.is_won
        assert store.deals.was_seen(store.game("first").game.deal)
    with opened(tmp_path / "new computer") as store:
        assert store.restore(fixture) == (5, 0, 0)
        assert results(store) == "WWLlW"


def test_the_newest_fixture_has_the_newest_schema(home):
    def schema(path):
        with closing(sqlite3.connect(path)) as db:
            return set(db.execute("SELECT sql FROM sqlite_master"))

    fixture = FIXTURES / f"database-{len(MIGRATIONS)}.sqlite"
    assert schema(fixture) == schema(store_holding(home)), "run tests.fixtures.make_database"


def checksum(texts):
    return hashlib.sha256(" ".join(" ".join(texts).split()).encode()).hexdigest()[:16]


@pytest.mark.parametrize(
    ("version", "released"),
    [(1, "2b07e8f6c8a31d0a"), (2, "cca6864f46feeea1"), (3, "2625c7b53d62ed2a")],
)
def test_a_released_migration_is_never_edited(version, released):
    steps = MIGRATIONS[version - 1]
    texts = [step if isinstance(step, str) else inspect.getsource(step) for step in steps]
    assert checksum(texts) == released, "add another migration instead"


def test_migration_2_gives_what_it_gave_in_its_release(tmp_path):
    path = version_1(tmp_path / "old.sqlite", *WRONG_DATE)
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        migrate(db, MIGRATIONS[:2])
        games = db.execute("SELECT * FROM games ORDER BY id").fetchall()
    assert checksum(map(repr, games)) == "246205f0ed0f65f7"


def test_a_restart_in_version_1_is_no_longer_help(home):
    version_1(home / "pyramide.sqlite", "UPDATE games SET restarts = 1, helped = 1, hints = 0")
    with opened(home) as store:
        streaks = store.figures.streaks().of
        assert [streaks[grade].longest for grade in Grade] == [2, 2, 0]
        assert store.game("first").game.may_know_more


def test_games_that_version_1_raised_past_a_wrong_date_merge_by_their_own(home, tmp_path):
    version_1(home / "pyramide.sqlite", *WRONG_DATE)
    backup = backup_holding(tmp_path / "other", win(FIRST_GAME_AT + 2_500_000))
    with opened(home) as store:
        store.restore(backup)
        assert results(store) == "WWLWlW"


@pytest.mark.parametrize("was_restored", [False, True])
def test_a_reset_in_version_1_stays_as_the_player_left_it(home, was_restored):
    now = [] if was_restored else ["DELETE FROM games WHERE result IS NOT NULL"]
    path = version_1(home / "pyramide.sqlite", *now)
    version_1(home / "backups" / "automatic-1.sqlite", *now)
    version_1(home / "backups" / "automatic-2.sqlite")
    version_1(home / "backups" / "before-reset-2026-01-01.sqlite")
    expected = "WWLlW" if was_restored else ""
    with opened(home) as store:
        assert (results(store), repairs_of(store)) == (expected, [])
    path.unlink()
    with opened(home) as store:
        assert results(store) == expected


def test_an_upgrade_is_preceded_by_a_backup(home):
    path = store_holding(home, win())
    before = version_and_columns(path)
    open_database(path, (*MIGRATIONS, NEXT_VERSION)).close()
    assert version_and_columns(path) == (before[0] + 1, [*before[1], "note"])
    backup = home / "backups" / f"before-upgrade-from-{before[0]}.sqlite"
    assert version_and_columns(backup) == before


def test_a_failed_upgrade_changes_nothing(home):
    path = store_holding(home, win())
    before = version_and_columns(path)
    with pytest.raises(sqlite3.OperationalError):
        open_database(path, (*MIGRATIONS, NEXT_VERSION, ("NONSENSE",)))
    assert version_and_columns(path) == before


def test_a_database_from_a_newer_release_is_left_untouched(home):
    path = store_holding(home, win())
    open_database(path, (*MIGRATIONS, NEXT_VERSION)).close()
    before = path.read_bytes()
    with opened(home) as store:
        store.save(win(), win())
        assert (notices_of(store), results(store)) == ([Saving.REFUSED_FOR_NEWER_FILE], "WW")
    assert path.read_bytes() == before
