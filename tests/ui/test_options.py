from itertools import product

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QScrollArea

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.rules import RULE_SETS, UNLIMITED, Goal, Rules
from pyramide_qt._engine.scoring import Grade, Scoring
from pyramide_qt._engine.spots import Pile
from pyramide_qt._options import Back, Felt, Language, Options, Pace, Scheme
from pyramide_qt._words.names import named_rules
from tests.fonts import in_both_fonts
from tests.player import button_in, texts_in, wait_until


def open_options(player):
    player.keys("Ctrl+,")
    return wait_until(lambda: player.dialog)


def box(dialog, caption):
    (label,) = (
        each for each in dialog.findChildren(QLabel) if each.text().replace("&", "") == caption
    )
    return label.buddy()


def chosen(player):
    return player.session.preferences.options


@pytest.fixture
def started(everyday):
    """New rules then deal no new game."""
    everyday.click(21, 22)
    return everyday


def test_scoring_comes_first_and_shows_at_once(started, time):
    time.passes(30, started.controller)
    dialog = open_options(started)
    assert dialog.focusWidget() is button_in(dialog, "Timed")
    assert "New rules apply from the next game." in texts_in(dialog)
    assert "only chooses which score is shown" in texts_in(dialog)
    assert dialog.tabs.count() == 4
    started.keys("Down")
    assert started.window.play.top_bar.score.value.text() == "10"
    started.press_button("Timed")
    assert started.window.play.top_bar.score.value.text() == "4"


def test_a_named_rule_set_takes_one_click_and_the_single_rules_stay_away(started):
    dialog = open_options(started)
    assert button_in(dialog, "Classic").isChecked()
    for rules, name in reversed(named_rules().items()):
        started.press_button(name)
        assert chosen(started).rules == rules
        assert not box(dialog, "Rounds:").isVisible()


def test_custom_starts_from_the_rules_as_they_are(started):
    dialog = open_options(started)
    started.press_button("Relaxed")
    started.press_button("Custom")
    assert chosen(started).rules == Rules(rounds=UNLIMITED, overlap=True)
    assert box(dialog, "Rounds:").currentText() == "Unlimited rounds"
    assert button_in(dialog, "Overlap pairs").isChecked()


def test_the_single_rules_reach_every_rule_set_on_offer_and_no_other(started):
    dialog = open_options(started)
    started.press_button("Custom")
    overlap, all_cards = (
        button_in(dialog, name) for name in ("Overlap pairs", "Clear all 52 cards")
    )
    reached = set()
    for stock, rounds in product(range(2), range(4)):
        box(dialog, "Rounds:").setCurrentIndex(rounds)
        box(dialog, "Stock:").setCurrentIndex(stock)
        for switch in (all_cards, overlap, all_cards, overlap, all_cards):
            switch.click()
            rules = chosen(started).rules
            assert all_cards.isEnabled() == rules.open_stock
            assert all_cards.isChecked() == (rules.goal is Goal.ALL)
            reached.add(rules)
    assert reached == set(RULE_SETS)


def test_rules_without_a_name_show_their_settings_at_once(started):
    started.session.preferences.choose(rules=Rules(open_stock=False, rounds=2))
    dialog = open_options(started)
    assert button_in(dialog, "Custom").isChecked()
    shown = [each.currentText() for each in dialog.findChildren(QComboBox) if each.isVisible()]
    assert {"Closed: face down until turned", "2 rounds"} <= set(shown)


def test_every_option_can_be_changed_by_keyboard_from_the_top_down(started):
    dialog = open_options(started)
    started.keys("Down", "Tab", "Down", "Tab", "End")
    started.keys("Alt+A", *["Right", "Right", "Right", "Tab"] * 3, "End", "Tab", "End")
    started.keys("Alt+O", *["Space", "Tab"] * 7, "Space")
    started.keys("Alt+N", *["Space", "Tab"] * 4)
    assert chosen(started) == Options(
        *(Scoring.STANDARD, Grade.ANY, list(named_rules())[1], DealKind.RANDOM, Language.ENGLISH),
        *(Felt.SLATE, Back.ONYX, True, True, Pace.INSTANT),
        scheme=Scheme.DARK,
        show_values=True,
        dim_covered=True,
        mark_partners=True,
        live_verdict=True,
        pause_when_away=False,
        show_counter=True,
        spread_piles=True,
        auto_kings=True,
        left_handed=True,
        show_score=False,
        show_clock=False,
        click_picks=True,
    )
    assert dialog is started.dialog


def test_tab_goes_from_custom_through_the_single_rules(started):
    open_options(started)
    started.keys("Alt+C")
    wait_until(box(started.dialog, "Rounds:").isVisible)
    started.keys("Tab", "Tab", "Home", "Tab", "Space", "Tab", "Space", "Tab", "Down")
    assert chosen(started).rules == Rules(rounds=1, overlap=True, goal=Goal.ALL)
    assert chosen(started).deal_kind is DealKind.EASY


def test_a_screen_reader_hears_each_rule_set_explained(started):
    relaxed = QAccessible.queryAccessibleInterface(button_in(open_options(started), "Relaxed"))
    assert relaxed.text(QAccessible.Text.Description).startswith("Unlimited rounds")
    assert "Purely random" in box(started.dialog, "Difficulty:").accessibleDescription()


def test_the_language_switches_live_and_the_page_and_the_focus_stay(player):
    dialog = open_options(player)
    player.keys("Alt+O", "Alt+L", "Up")
    wait_until(lambda: dialog.windowTitle() == "Valg")
    assert player.window.windowTitle() == "Pyramide – Kabal nr. 18"
    assert dialog.focusWidget().currentText() == "Norsk (bokmål)"
    assert "Teller ikke som hjelp" in texts_in(dialog)
    player.press_button("Lukk")
    assert "Poeng" in texts_in(player.window)


@pytest.mark.parametrize("pixels", [12, 24])
@in_both_fonts
def test_it_stays_on_the_screen_with_all_settings_out(qapp, started, pixels):
    font = qapp.font()
    font.setPixelSize(pixels)
    qapp.setFont(font)
    dialog = open_options(started)
    page, screen = dialog.findChild(QScrollArea), dialog.screen().availableGeometry()
    assert page.verticalScrollBar().maximum() == 0 or dialog.height() > 0.9 * screen.height()
    started.keys("Alt+C")
    wait_until(box(dialog, "Rounds:").isVisible)
    QApplication.processEvents()
    assert dialog.frameGeometry().bottom() <= screen.bottom()
    assert page.horizontalScrollBar().maximum() == 0


def test_ctrl_tab_goes_round_the_tabs(player):
    player.commands.options.trigger()
    player.return_to_window()
    tabs, shown = player.dialog.tabs, []
    for keys in ("Ctrl+Tab", "Ctrl+Shift+Tab", "Ctrl+Shift+Tab", "Ctrl+Tab"):
        player.keys(keys)
        shown.append(tabs.currentIndex())
    assert shown == [1, 0, tabs.count() - 1, 0]


@pytest.mark.parametrize("scheme", [Scheme.LIGHT, Scheme.DARK])
@in_both_fonts
def test_the_list_of_difficulties_is_whole(started, scheme):
    started.session.preferences.choose(scheme=scheme)
    difficulty = box(open_options(started), "Difficulty:")
    view = difficulty.view()
    for index in range(difficulty.count()):
        difficulty.setCurrentIndex(index)
        difficulty.showPopup()
        QApplication.processEvents()
        rows = [view.visualRect(view.model().index(n, 0)) for n in range(difficulty.count())]
        assert rows[0].top() >= 0
        assert rows[-1].bottom() < view.viewport().height()
        difficulty.hidePopup()


def test_picking_is_offered_when_a_turn_past_a_pair_is_undone(everyday):
    everyday.click(Pile.STOCK)  # 8c, past the 5h
    assert everyday.moves == "turn"
    everyday.keys("Ctrl+Z")
    everyday.press_button("Yes, pick it")
    assert not everyday.notice
    everyday.click(Pile.STOCK, 25)
    assert sorted(map(str, everyday.controller.position.removed)) == ["5h", "8c"]


def test_picking_is_not_offered_after_a_turn_by_the_keyboard(everyday):
    everyday.keys("Space", "Ctrl+Z")  # 8c, past the 5h
    assert not everyday.notice
    everyday.click(Pile.STOCK)
    everyday.keys("Ctrl+Z")
    assert "Should a click pick" in everyday.notice


def test_picking_is_offered_once_and_not_for_a_card_without_a_partner(everyday):
    for _ in range(3):
        everyday.click(Pile.STOCK)
    everyday.keys("Ctrl+Z")  # Ks
    assert not everyday.notice
    everyday.keys("Ctrl+Z")  # 6d, past the 7s
    assert "Should a click pick" in everyday.notice
    everyday.keys("Ctrl+Z")
    assert not everyday.notice
    assert not chosen(everyday).click_picks
