import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._options import options_from
from pyramide_qt._store.backups import merge_backup
from pyramide_qt._store.database import open_database
from pyramide_qt._store.games import game_in_progress, read_game
from pyramide_qt._store.notices import Saving
from pyramide_qt._store.schema import MIGRATIONS
from pyramide_qt._store.streaks import tally
from tests.store.records import news_of, opened, store_holding, win

FIXTURES = Path(__file__).parent.parent / "fixtures"
NEXT_VERSION = ("ALTER TABLE games ADD COLUMN note TEXT",)


def version_and_columns(path):
    with closing(sqlite3.connect(path)) as db:
        columns = [row[1] for row in db.execute("PRAGMA table_info(games)")]
        return db.execute("PRAGMA user_version").fetchone()[0], columns


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_a_database_of_every_version_opens_whole_and_restores(tmp_path, home, version):
    fixture = FIXTURES / f"database-{version}.sqlite"
    home.mkdir()
    shutil.copyfile(fixture, home / "pyramide.sqlite")
    with opened(home) as store:
        assert news_of(store) == []
        assert store.read(tally)[:4] == (4, 3, 1, 2)
        assert options_from(store.settings).scoring is Scoring.STANDARD
        resumed = store.read(game_in_progress)
        assert (resumed.game.cursor, resumed.game.can_redo, resumed.clock_ms) == (3, True, 41000)
        assert store.read(lambda db: read_game(db, "first")).game.position.is_won
    with opened(tmp_path / "new computer") as store:
        assert store.rewrite_history(lambda db: merge_backup(db, fixture)).added == 5


def test_an_upgrade_is_preceded_by_a_backup(home):
    path = store_holding(home, win())
    before = version_and_columns(path)
    with closing(open_database(path, (*MIGRATIONS, NEXT_VERSION))) as db:
        assert tally(db).won == 1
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
        assert news_of(store) == [Saving.REFUSED_FOR_NEWER_FILE]
        assert store.read(tally).won == 2
    assert path.read_bytes() == before
