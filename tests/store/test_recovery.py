import shutil
import sqlite3
from contextlib import closing

import pytest

from pyramide_qt._store.games import game_in_progress, read_game
from pyramide_qt._store.notices import Saving
from pyramide_qt._store.recovery import automatic_backups, make_automatic_backup
from pyramide_qt._store.store import Store
from pyramide_qt._store.streaks import tally
from tests.failing_disk import full_disk, needs_posix, public_folder, read_only
from tests.processes import poll_until
from tests.store.records import in_progress, loss, news_of, opened, store_holding, win

PAGE = 4096


def overwrite(path, start, length):
    data = bytearray(path.read_bytes())
    data[start : start + length] = b"\xa5" * length
    path.write_bytes(data)


def first_page_of(path, name):
    with closing(sqlite3.connect(path)) as db:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        return PAGE * (db.execute(query, (name,)).fetchone()[0] - 1)


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"not a database at all"),
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[: 2 * PAGE + 99]),
        lambda path: overwrite(path, 100, 2000),
        lambda path: overwrite(path, first_page_of(path, "games"), PAGE),
        lambda path: overwrite(path, first_page_of(path, "settings"), PAGE),
    ],
)
def test_a_damaged_database_is_set_aside_and_the_newest_backup_restored(home, damage):
    store_holding(home, win())
    path = store_holding(home, loss())
    damage(path)
    damaged = path.read_bytes()
    with opened(home) as store:
        store.save(in_progress())
        (recovered,) = news_of(store)
        assert (recovered.had_backup, recovered.games) == (True, 2)
        assert store.read(tally)[:2] == (2, 1)
    assert recovered.set_aside.read_bytes() == damaged


def test_without_a_backup_what_can_be_read_is_kept(home):
    playing = in_progress()
    path = store_holding(home, win(), win(), playing)
    automatic_backups(home)[0].unlink()
    overwrite(path, first_page_of(path, "games_in_order"), PAGE)
    with opened(home) as store:
        assert store.read(game_in_progress) == playing
        assert store.read(tally).won == 2
        assert [news.had_backup for news in news_of(store)] == [False]


def test_a_damaged_backup_is_passed_over_and_damage_never_replaces_a_sound_one(home):
    for _ in range(5):
        path = store_holding(home, win())
    newest = automatic_backups(home)[0]
    assert sorted((home / "backups").iterdir()) == automatic_backups(home)
    sound = newest.read_bytes()
    overwrite(path, first_page_of(path, "games"), PAGE)
    alarms = []
    make_automatic_backup(home, lambda: alarms.append("damage"))
    assert (newest.read_bytes(), alarms) == (sound, ["damage"])
    newest.write_bytes(sound[:5000])
    with opened(home) as store:
        store.save(in_progress())
        assert store.read(tally).won == 4


@needs_posix
def test_with_a_full_disk_play_goes_on_and_is_saved_when_there_is_room(home):
    store_holding(home, win())
    playing = in_progress()
    with opened(home) as store:
        news = news_of(store)
        with full_disk():
            store.save(win())
            store.save(win(), playing)
            store.remember({"scoring": "standard"})
            wins_meanwhile = store.read(tally).won
        assert (wins_meanwhile, news) == (3, [Saving.FAILS])
        store.flush()
        assert news == [Saving.FAILS, Saving.WORKS]
    with opened(home) as store:
        assert (store.read(tally).won, store.read(game_in_progress)) == (3, playing)
        assert store.settings == {"scoring": "standard"}


@needs_posix
@pytest.mark.parametrize("earlier_wins", [0, 2])
def test_in_a_read_only_folder_the_history_shows_and_is_added_to_later(earlier_wins):
    with public_folder() as folder:
        if earlier_wins:
            store_holding(folder, *(win() for _ in range(earlier_wins)))
        record = win()
        with read_only(folder):
            store = Store(folder)
            store.save(record)
            meanwhile = (store.read(tally).won, store.saving)
        store.close()
        assert meanwhile == (earlier_wins + 1, Saving.FAILS)
        with opened(folder) as store:
            assert store.read(tally).won == earlier_wins + 1


def test_a_database_that_another_program_has_locked_is_not_taken_for_damaged(home):
    path = store_holding(home, win())
    with opened(home) as store, closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        store.save(win())
        other.rollback()
        store.flush()
        assert news_of(store) == [Saving.FAILS, Saving.WORKS]
        assert store.read(tally).won == 2


def test_a_missing_database_is_restored_before_its_backups_are_pushed_out(home):
    store_holding(home, win(), win()).unlink()
    with opened(home) as store:
        assert news_of(store) == [(None, True, 2)]


def test_damage_that_only_the_backup_meets_is_mended_and_the_options_stay(home):
    path = store_holding(home, win(uid="first"))
    path.write_bytes(path.read_bytes().replace(b"first", b"firsT", 1))  # unlike its index
    with opened(home) as store:
        news = news_of(store)
        store.remember({"scoring": "standard"})
        store.save(loss())
        poll_until(lambda: store.flush() or news)
        assert store.read(lambda db: read_game(db, "first")).finished
    with opened(home) as store:
        assert store.settings == {"scoring": "standard"}


@needs_posix
def test_what_is_only_in_the_log_is_seen_when_the_disk_is_full(home, tmp_path):
    playing, after_a_kill = in_progress(10), tmp_path / "killed"
    with opened(home) as store:
        store.save(in_progress(1, uid=playing.uid))
    with opened(home) as store:
        store.save(playing)
        shutil.copytree(home, after_a_kill)
    with full_disk():
        store = Store(after_a_kill)
        seen = store.read(game_in_progress), store.saving
    store.close()
    assert seen == (playing, Saving.FAILS)
    with opened(after_a_kill) as store:
        assert store.read(game_in_progress) == playing


def test_a_game_that_could_not_be_resumed_is_kept_as_practice_and_is_no_loss(home):
    stranded = in_progress()
    store_holding(home, win(), stranded)
    with opened(home) as store:
        store.save(in_progress(0))
        assert store.read(lambda db: read_game(db, stranded.uid)).practice
        assert store.read(tally)[:3] == (1, 1, 1)
