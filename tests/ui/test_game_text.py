from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pyramide_qt._engine.game_file.reader import read_game_file
from pyramide_qt._engine.notation import game_text
from pyramide_qt._options import Language
from tests.player import texts_in
from tests.samples import everyday_game, won_game


def test_a_copied_game_pastes_as_practice_with_its_moves(player):
    player.keys("Space", "Space", "Ctrl+Z", "Ctrl+C", "Ctrl+V")
    assert (player.dialog, player.notice) == (None, "That deal is already on the table.")
    player.keys("Space", "Ctrl+V")
    assert (player.moves, player.controller.game.deal) == ("turn", won_game().deal)
    assert player.window.play.notice_bar.badge.text() == "Practice"


def test_a_saved_game_reads_back(player, tmp_path):
    player.keys("Space", "Ctrl+S")
    QTest.keyClicks(QApplication.focusWidget(), f"{tmp_path / 'mitt spill'}\r")
    assert read_game_file(tmp_path / "mitt spill.txt") == player.controller.game


def test_a_mistyped_deal_stays_for_correction_and_so_does_the_game(player):
    player.session.preferences.choose(language=Language.BOKMAL)
    before = player.controller.game
    mistyped = game_text(everyday_game()).replace("Kh", "4c")
    QGuiApplication.clipboard().setText(mistyped)
    player.keys("Ctrl+V")
    player.press_button("Legg ut")
    dialog = player.dialog
    assert dialog.fault.text() == "4c står to ganger (linje 3). Kh mangler."
    assert (dialog.entry.toPlainText(), player.controller.game) == (mistyped, before)
    dialog.entry.setPlainText(game_text(everyday_game()))
    player.press_button("Legg ut")
    assert (player.dialog, player.controller.game.deal) == (None, everyday_game().deal)


def test_a_refused_file_is_named_as_plain_text_and_changes_nothing(player, tmp_path):
    player.keys("Space")
    player.window.dealing.read(tmp_path / "<b>gone.txt")
    assert "“<b>gone.txt” could not be opened. There is no such" in texts_in(player.dialog)
    assert player.dialog.textFormat() is Qt.TextFormat.PlainText
    assert (player.moves, player.played_and_won) == ("turn", (0, 0))


def test_a_bad_deal_number_stays_with_its_message(player):
    player.keys("Ctrl+G", "0", "Return")
    assert player.dialog.entry.text() == "0"
    assert player.dialog.fault.text() == "Type a whole number from 1 to 999,999,999."


def test_a_file_with_a_won_game_is_watched_and_leaves_the_game(player, tmp_path):
    path = tmp_path / "won.txt"
    path.write_text(game_text(won_game(2)))
    player.keys("Space")
    player.window.dealing.read(path)
    assert player.window.watching.screen.replay.game.moves == won_game(2).moves
    assert (player.moves, player.played_and_won) == ("turn", (0, 0))
