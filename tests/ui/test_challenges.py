from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from pyramide_qt._modes.daily import daily_game
from pyramide_qt._store.record import today
from pyramide_qt._words.daily import DailyWords
from tests.player import LEFT, wait_until
from tests.samples import WINNABLE_DEAL, won_game
from tests.ui.readings import dialog_of


def standings(player):
    with dialog_of(player, "Ctrl+U") as dialog:
        tabs = QAccessible.queryAccessibleInterface(dialog.tabs)
        return [tabs.child(n).text(QAccessible.Text.Name) for n in range(dialog.tabs.count())]


def test_the_tabs_say_where_the_player_stands_in_each_challenge(player):
    assert standings(player) == [
        "Daily deal. Not won today",
        "The journey. 0 of 60 stops",
        "Marathon. No record yet",
        "Puzzles. Your level: 1.0",
    ]
    player.controller.start(daily_game(WINNABLE_DEAL, today()))
    player.play(won_game().moves)
    player.keys("Ctrl+M")
    wait_until(lambda: player.controller.record.mode == "marathon")
    daily, _, marathon, _ = standings(player)
    assert daily.endswith(" of 3 stars today")
    assert marathon == "Marathon. At pyramid 1"


def test_a_click_on_a_tab_gives_the_focus_to_its_choice(player):
    with dialog_of(player, "Ctrl+U") as dialog:
        QTest.mouseClick(dialog.tabs, LEFT, pos=dialog.tabs.tabRect(2).center())
        assert dialog.focusWidget() is dialog.page.play_button


def test_a_month_without_a_medal_has_no_trophy(player):
    player.controller.start(daily_game(WINNABLE_DEAL, today()))
    player.play(won_game().moves)
    store, options = player.session.store, player.session.preferences.options
    month = DailyWords().remarks(player.controller.record, store, options)[-1]
    assert month.text.endswith("more for bronze.")
    assert not month.emblem
