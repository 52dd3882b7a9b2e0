import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pyramide_qt._engine.notation import game_text, spell
from pyramide_qt._engine.rules import LEGAL_RULES, Rules
from pyramide_qt._options import Language
from pyramide_qt._words.modes import title_of
from pyramide_qt._words.names import rules_name
from tests.player import texts_in, wait_until
from tests.samples import everyday_game, read_game_file, read_game_text, won_game


def test_a_copied_game_pastes_as_practice_with_its_moves(player):
    player.keys("Space", "Space", "Ctrl+Z", "Ctrl+C", "Ctrl+V")
    assert player.dialog is None
    assert player.notice == f"“{title_of(player.controller.record)}” is already on the table."
    player.keys("Space", "Ctrl+V")
    player.press_button("Open the copy")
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
    player.commands.dealing.read(tmp_path / "&lt;gone&gt;.txt")
    assert "“&lt;gone&gt;.txt” could not be opened. There is no such" in texts_in(player.dialog)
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
    player.commands.dealing.read(path)
    assert player.window.watching.screen.replay.game.moves == won_game(2).moves
    assert (player.moves, player.played_and_won) == ("turn", (0, 0))


def test_a_posted_deal_is_shown_as_it_was_understood_before_it_is_played(player):
    game, before = everyday_game(Rules(False, 1), "Kh turn"), player.controller.game
    player.commands.dealing.read(f"Closed stock, one round\n{spell(game.deal)}\nmoves: Kh draw")
    dialog = player.dialog
    assert (dialog.picture.deal, player.controller.game) == (game.deal, before)
    assert dialog.summary.text() == "Closed stock, 1 round\n2 moves played"
    player.keys("Tab", "Tab")
    spoken = QAccessible.queryAccessibleInterface(dialog.focusWidget()).text(QAccessible.Text.Name)
    assert spoken.startswith("Row 1: ace of clubs. Row 2: 2 of clubs and 3 of clubs.")
    assert "The stock, from its top: 8 of clubs, 6 of diamonds" in spoken
    player.press_button("Deal")
    assert (player.controller.game.position, player.moves) == (game.position, "Kh turn")


def test_the_picture_follows_the_typing_and_the_box(player):
    deal = everyday_game().deal
    player.commands.dealing.read("")
    dialog = player.dialog
    assert (dialog.picture.deal, dialog.fault.text()) == ((), "")
    QTest.keyClicks(dialog.entry, spell(deal[:28] + deal[:28:-1]))
    wait_until(lambda: dialog.fault.text() == "8c is missing.")
    QTest.keyClicks(dialog.entry, " 8c")
    wait_until(lambda: dialog.picture.deal == deal[:28] + deal[:27:-1])
    player.keys("Tab", "Space")
    assert (dialog.picture.deal, dialog.fault.text()) == (deal, "")
    assert dialog.bottom_first.isEnabled()
    player.press_button("Deal")
    assert player.controller.game.deal == deal


def test_the_box_shows_an_order_that_the_text_gives_and_lets_go_of_it(player):
    deal = everyday_game().deal
    player.commands.dealing.read(f"order: bottom first\n{spell(deal)}")
    dialog, box = player.dialog, player.dialog.bottom_first
    assert (box.isChecked(), box.isEnabled()) == (True, False)
    dialog.entry.setPlainText(spell(deal))
    wait_until(lambda: dialog.picture.deal == deal)
    assert (box.isChecked(), box.isEnabled()) == (False, True)


def test_a_pasted_number_deals_that_number(player):
    player.commands.dealing.read("#217")
    assert player.dialog.summary.text().startswith("Deal 217, as an ordinary game")
    player.press_button("Deal")
    assert player.controller.record.deal_number == 217
    assert player.controller.mode.counts


def test_a_file_with_a_slip_opens_for_correction_with_the_slip_selected(player, tmp_path):
    path = tmp_path / "sunday.txt"
    path.write_text(game_text(everyday_game()).replace("Kh", "Kx"))
    player.commands.dealing.read(path)
    assert player.dialog.windowTitle() == "sunday.txt"
    assert player.dialog.entry.textCursor().selectedText() == "Kx"


@pytest.mark.parametrize("language", Language)
def test_the_status_line_reads_as_its_rules(player, language):
    player.session.preferences.choose(language=language)
    player.deal(1234)
    title, cards = title_of(player.controller.record), spell(everyday_game().deal)
    for rules in LEGAL_RULES:
        status = f"{title}  ·  {rules_name(rules)}"
        assert read_game_text(f"{status}\n{cards}") == everyday_game(rules)
        assert read_game_text(status).deal == player.controller.game.deal


def test_a_huge_paste_is_refused_without_an_editor(player):
    QGuiApplication.clipboard().setText("x" * 70_000)
    player.keys("Ctrl+V")
    assert "The text could not be read as a deal." in texts_in(player.dialog)


def test_the_lines_that_were_passed_over_are_listed(player):
    cards = spell(everyday_game().deal)
    player.commands.dealing.read(f"stok: closed\n{cards}\n<b>Bye</b>")
    listed = player.dialog.passed_over
    assert listed.isVisible()
    assert listed.toPlainText().splitlines() == [
        "Passed over in line 1: “stok: closed”",
        "Passed over in line 3: “<b>Bye</b>”",
    ]
    player.dialog.entry.setPlainText(cards)
    wait_until(listed.isHidden)
