import shutil
import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QSignalSpy
from PySide6.QtWidgets import QCheckBox, QFileDialog, QMessageBox, QTreeView

from pyramide_qt._paths import backup_folder, database_path
from pyramide_qt._ui.records.statistics import StatisticsDialog
from tests.histories import write_history
from tests.player import Player, texts_in, wait_until
from tests.samples import won_game
from tests.store.records import (
    backup_holding,
    careless_loss,
    catch_up,
    edit,
    in_progress,
    loss,
    offers_of,
    store_holding,
    win,
)
from tests.store.records import opened as opened_store
from tests.ui.history_dialogs import answer, name_file, opened, pick, texts, visible

GAMES = [win(), loss(), win()]


def outcome(dialog):
    """What the player is told when the job is done."""
    wait_until(lambda: visible(dialog, QMessageBox))
    return answer(dialog)


def restore(dialog, path):
    pick(dialog, "Your data", "Restore…")
    name_file(dialog, path)
    return outcome(dialog)


def back_up(dialog, path):
    pick(dialog, "Your data", "Back up…")
    name_file(dialog, path)
    return outcome(dialog)


def test_the_chooser_shows_a_backups_whole_name_and_date(home, tmp_path):
    (tmp_path / "before-restore-2027-01-01-2.sqlite").touch()
    with opened(StatisticsDialog, home) as (dialog, _):
        pick(dialog, "Your data", "Restore…")
        (chooser,) = visible(dialog, QFileDialog)
        chooser.setViewMode(QFileDialog.ViewMode.Detail)
        chooser.setDirectory(str(tmp_path))
        (files,) = visible(chooser, QTreeView)
        columns = range(files.header().count())
        wait_until(lambda: files.model().rowCount(files.rootIndex()))
        wait_until(lambda: all(files.columnWidth(n) >= files.sizeHintForColumn(n) for n in columns))
        assert files.horizontalScrollBar().maximum() == 0


def test_games_move_to_a_new_computer_and_a_second_restore_adds_nothing(tmp_path):
    backup = tmp_path / "spill på tur.sqlite"
    with opened(StatisticsDialog, tmp_path / "old", GAMES) as (dialog, _):
        assert str(backup) in back_up(dialog, backup)
    with opened(StatisticsDialog, tmp_path / "new") as (dialog, store):
        changes = QSignalSpy(dialog.history_changed)
        assert restore(dialog, backup).startswith("3 game")
        assert changes.count() == 1
        assert "67%" in texts(dialog)
        assert "no new games" in restore(dialog, backup)
        assert store.figures.streaks().played == 3


def test_a_backup_never_replaces_the_live_database(home):
    with opened(StatisticsDialog, home, GAMES) as (dialog, store):
        assert "is using that file" in back_up(dialog, database_path(home))
        assert store.figures.streaks().played == 3


def test_a_backup_that_cannot_be_written_says_so(home, tmp_path):
    path = tmp_path / "games.sqlite"
    (tmp_path / "games.pyramide.partial").mkdir()  # in the way of its draft
    with opened(StatisticsDialog, home, GAMES) as (dialog, _):
        assert "could not be made" in back_up(dialog, path)
    assert not path.exists()


def make_newer(path):
    edit(path, "PRAGMA user_version = 999")


def make_huge(path):
    with path.open("r+b") as file:
        file.truncate(500_000_001)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("a letter"), "not a Pyramide backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "is damaged"),
        (make_newer, "newer version"),
        (make_huge, "games and 500 MB"),
    ],
    ids=["wrong", "damaged", "newer", "huge"],
)
def test_a_refused_backup_is_told_with_its_cause(home, tmp_path, spoil, cause):
    write_history(tmp_path, [win()])
    spoil(database_path(tmp_path))
    with opened(StatisticsDialog, home, GAMES) as (dialog, store):
        changes = QSignalSpy(dialog.history_changed)
        assert cause in restore(dialog, database_path(tmp_path))
        assert (store.figures.streaks().played, changes.count()) == (3, 0)


def test_a_reset_asks_first_and_leaves_a_backup_that_undoes_it(home):
    with opened(StatisticsDialog, home, GAMES) as (dialog, store):
        changes = QSignalSpy(dialog.history_changed)
        pick(dialog, "Your data", "Reset statistics…")
        question = answer(dialog)
        assert str(backup_folder(home)) in question
        assert all(loss in question for loss in ("stars", "marathons", "puzzle level"))
        assert (store.figures.streaks().played, changes.count()) == (3, 0)

        pick(dialog, "Your data", "Reset statistics…")
        answer(dialog, "Reset")
        said = outcome(dialog)
        (backup,) = backup_folder(home).glob("before-reset-*")
        assert str(backup) in said
        assert (store.figures.streaks().played, changes.count()) == (0, 1)
        assert "Your first streak starts here" in texts(dialog)

        restore(dialog, backup)
        assert store.figures.streaks().played == 3


def test_nothing_is_reset_when_no_backup_can_be_made(home):
    with opened(StatisticsDialog, home, GAMES) as (dialog, store):
        catch_up(store)
        shutil.rmtree(backup_folder(home))
        backup_folder(home).write_text("in the way")
        pick(dialog, "Your data", "Reset statistics…")
        answer(dialog, "Reset")
        assert "could not be reset" in outcome(dialog)
        assert store.figures.streaks().played == 3


def test_a_restore_takes_a_game_that_was_won_elsewhere_off_the_table(qtbot, home, tmp_path):
    playing = in_progress()
    store_holding(home, playing)
    backup = backup_holding(tmp_path / "other", playing.played_on(won_game()))
    player = Player(home)
    try:
        player.commands.statistics.trigger()
        assert restore(player.dialog, backup).startswith("1 game")
        wait_until(lambda: player.controller.record.uid != playing.uid)
        assert player.played_and_won == (1, 1)
        assert "was already finished" in texts_in(player.window.play)
    finally:
        player.quit()


def test_a_reset_can_erase_every_copy_also_those_of_an_earlier_reset(home):
    with opened(StatisticsDialog, home, GAMES) as (dialog, _):
        pick(dialog, "Your data", "Reset statistics…")
        answer(dialog, "Reset")
        outcome(dialog)
        pick(dialog, "Your data", "Reset statistics…")
        (erase,) = visible(dialog, QCheckBox)
        assert not erase.isChecked()
        erase.click()
        answer(dialog, "Reset")
        assert "is erased" in outcome(dialog)
        assert not list(backup_folder(home).glob("before-*"))


@pytest.fixture
def player(qtbot, home):
    store_holding(home, win())
    player = Player(home)
    yield player
    player.quit()


@pytest.mark.parametrize(("button", "played"), [("Add the games", 3), ("Leave them out", 1)])
def test_a_file_in_the_data_folder_is_offered_by_name(qtbot, home, tmp_path, button, played):
    store_holding(home, win())
    backup_holding(tmp_path / "other", loss(), loss()).rename(home / "Kari.sqlite")
    player = Player(home)
    try:
        wait_until(lambda: visible(player.window, QMessageBox))
        said = answer(player.window, button)
        assert "Kari.sqlite" in said
        assert "with 2 games" in said
        wait_until(lambda: player.played_and_won == (played, 1))
    finally:
        player.quit()
    with opened_store(home) as store:
        assert offers_of(store) == []


def test_a_backup_that_is_dropped_on_the_window_is_restored_after_a_question(player, tmp_path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(backup_holding(tmp_path / "other", loss()))])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    player.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *buttons))
    assert "is a backup" in answer(player.window, "Add the games")
    assert outcome(player.window).startswith("1 game")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nothing delete an open file")
def test_a_new_warning_of_a_repair_takes_the_place_of_the_last(player, home):
    noticed = QSignalSpy(player.session.noticed)
    for _ in range(3):
        database_path(home).unlink()
        player.session.store.flush()
    wait_until(lambda: noticed.count() == 6)
    assert len(visible(player.window, QMessageBox)) == 1


def test_ready_deals_that_have_been_played_are_dropped(player):
    dealer, store = player.session.dealer, player.session.store
    rules, kind = dealer.chosen
    store.save(careless_loss(5))
    store.remember({f"ready.{rules}.{kind.value}": "5 6"})
    assert dealer.deal_now().deal_number == 6
