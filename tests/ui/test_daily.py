"""The daily deal, played through the Challenges screen on a faked date."""

import re
from datetime import date

from PySide6.QtGui import QAccessible, QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget

from pyramide_qt._engine.cards import QUEEN
from pyramide_qt._engine.task import Demand, Task
from pyramide_qt._modes.daily import DAILY, daily_game, day_of, read_diary
from pyramide_qt._modes.journey import JOURNEY
from pyramide_qt._modes.practice import from_the_middle
from pyramide_qt._solver.dealer import daily_deal
from pyramide_qt._solver.par import shortest_win
from pyramide_qt._store.record import Help, today
from tests.fonts import in_both_fonts
from tests.histories import finished_game
from tests.player import texts_in, wait_until
from tests.samples import WINNABLE_DEAL, won_game
from tests.ui.history_dialogs import pick

HONOLULU = "HST10"


def is_marked(player):
    """As a screen reader is told."""
    button = player.window.play.top_bar.buttons[player.commands.challenges]
    told = QAccessible.queryAccessibleInterface(button).text(QAccessible.Text.Description)
    return "Today’s deal is waiting" in told


def won_in_march(day):
    return finished_game(
        mode=DAILY.name, entry=str(date(2025, 3, day)), feat=Task(Demand.BEST_POINTS)
    )


def open_screen(player):
    player.keys("Ctrl+U")
    return player.dialog.page


def start(player, *keys):
    page, before = open_screen(player), player.controller.record.uid
    player.keys(*keys)
    day = page.month.chosen
    player.keys("Return")
    wait_until(lambda: player.controller.record.uid != before)
    assert day_of(player.controller.record) == day


def win(player):
    player.play(shortest_win(player.controller.position).moves)
    return texts_in(player.win_panel())


def test_a_week_across_the_end_of_a_month_and_a_flight_west(player, travel):
    travel("01-28T09:00")
    start(player)
    assert (is_marked(player), player.controller.record.deal_number) == (True, daily_deal(today()))
    assert ("1 day in a row" in win(player), is_marked(player)) == (True, False)

    travel("01-29T22:50")
    start(player)
    travel("01-29T23:05")  # midnight passes during the game
    assert "2 days in a row" in win(player)
    assert is_marked(player)
    start(player)
    assert "3 days in a row" in win(player)

    travel("01-31T09:00")
    start(player)
    player.controller.note_help(Help.HINT)
    assert "4 days in a row" in win(player)

    travel("02-01T07:00")
    start(player)
    assert "5 days in a row" in win(player)
    travel("02-01T08:00", HONOLULU)  # where it is still January
    page = open_screen(player)
    assert page.month.chosen == date(2027, 1, 31)
    assert "5 days in a row" in texts_in(page)
    assert [each.accessibleName() for each in page.month.buttons[26::2]] == [
        "27 January 2027. Not won yet",
        f"29 January 2027. Won on the day, {sum(page_stars(player, 29))} of 3 stars",
        "31 January 2027. Won on the day, 0 of 3 stars",
    ]
    player.keys("Esc")

    travel("02-03T08:00", HONOLULU)
    start(player)
    assert "6 days in a row" in win(player)
    start(player, "Up")
    assert "in January" in win(player)
    page = open_screen(player)
    assert "6 days in a row" in texts_in(page)
    player.keys("Up")
    assert "26 January 2027. Won later" in page.month.chosen_button.accessibleName()
    assert player.played_and_won == (0, 0)


def page_stars(player, day):
    return read_diary(player.session.store.history).stars_of(date(2027, 1, day))


def test_the_keys_reach_every_earlier_day_and_no_later_one(player, travel):
    travel("03-30T12:00")
    page = open_screen(player)
    for key, month, day in [
        *(("Right", 3, 30), ("Down", 3, 30), ("PgDown", 3, 30), ("PgUp", 2, 28)),
        *(("Right", 3, 1), ("Up", 2, 22), ("Home", 3, 30)),
    ]:
        player.keys(key)
        assert QApplication.focusWidget().day == page.month.chosen == date(2027, month, day)
    assert not page.month.buttons[30].isEnabled()
    player.keys("Tab")
    assert QApplication.focusWidget() is page.play_button


def test_the_mark_follows_the_date_when_the_player_returns(player, travel):
    def leave_until(moment):
        other = QWidget(visible=True)
        other.activateWindow()
        wait_until(other.isActiveWindow)
        travel(moment)
        player.return_to_window()

    travel("06-29T12:00")
    player.controller.start(daily_game(WINNABLE_DEAL, today()))
    player.play(won_game().moves)
    assert not is_marked(player)
    leave_until("06-29T23:01")
    assert is_marked(player)


def test_an_open_screen_notices_midnight_and_moves_only_a_choice_of_today(player, travel):
    travel("06-30T22:59")
    month = open_screen(player).month
    travel("06-30T23:01")
    player.session.look_at_date()  # as its timer does
    wait_until(lambda: month.chosen == date(2027, 7, 1))
    travel("07-01T23:01")
    player.session.look_at_date()
    wait_until(lambda: month.chosen == date(2027, 7, 2))
    player.keys("Left")
    travel("07-02T23:01")
    player.session.look_at_date()
    wait_until(month.buttons[2].isEnabled)
    assert month.chosen == date(2027, 7, 1)


def test_each_medal_is_honoured_once(player):
    def honour_after_wins(days):
        player.session.store.save(*map(won_in_march, days))
        honour = open_screen(player).honour
        shown = texts_in(honour) if honour.isVisible() else ""
        player.keys("Esc")
        return shown

    assert honour_after_wins([1]) == ""
    assert honour_after_wins(range(2, 11)) == "Bronze! The medal for March is yours."
    assert honour_after_wins([]) == ""
    assert honour_after_wins(range(11, 31)).startswith(("Silver!", "Gold!"))


def test_a_medal_leads_to_its_month_and_a_reset_warns_of_it(player):
    player.session.store.save(*map(won_in_march, range(1, 13)))
    page = open_screen(player)
    player.keys("Tab", "Tab")
    assert QApplication.focusWidget() is page.shelf.medals
    assert page.shelf.medals.item(0).toolTip() == "March 2025: Bronze"
    player.keys("Return")
    assert (player.dialog.page, page.month.chosen) == (page, date(2025, 3, 1))
    assert "stars in March" in texts_in(page)
    player.keys("Esc", "Ctrl+T")
    pick(player.dialog, "Your data", "Reset statistics…")
    assert "stars and medals, the days in a row" in texts_in(player.dialog)


@in_both_fonts
def test_the_win_fits_the_smallest_window(player):
    player.window.resize(player.window.minimumSize())
    player.controller.start(daily_game(WINNABLE_DEAL, today(), Task(Demand.RANK_FIRST, QUEEN)))
    win(player)
    assert player.window.play.panel.height() <= player.table.height()
    assert player.window.play.panel.width() <= player.table.width()


def test_the_result_is_copied_from_the_win_and_from_the_screen(player, travel):
    travel("05-17T12:00")
    player.controller.start(daily_game(WINNABLE_DEAL, today()))
    win(player)
    wait_until(lambda: player.session.fact_finder.facts)
    expected = (
        r"Pyramide, the daily deal of 17 May 2027\n★★★ · 34 moves \(best possible 34\) · 0:\d\d\n"
        "✓ Win without undoing a move"
    )
    player.press_button("Copy the result")
    assert re.fullmatch(expected, QGuiApplication.clipboard().text())
    QGuiApplication.clipboard().clear()
    open_screen(player)
    player.press_button("Copy the result")
    assert re.fullmatch(expected, QGuiApplication.clipboard().text())
    assert "is copied" in texts_in(player.dialog)


def test_a_win_that_was_left_at_once_gets_its_stars_on_the_screen(player):
    player.controller.start(daily_game(WINNABLE_DEAL, today()))
    player.play(shortest_win(player.controller.position).moves)
    player.keys("Ctrl+B")
    assert player.session.store.findings.wins_without_facts()
    page = open_screen(player)
    wait_until(lambda: "Win in at most 37 moves" in texts_in(page))
    assert read_diary(player.session.store.history).stars_of(today()).few_moves


def test_a_try_from_the_middle_earns_nothing_and_the_next_whole_one_does(player):
    day, deals = date(2025, 6, 1), player.session.store.deals
    player.controller.start(daily_game(WINNABLE_DEAL, day))
    player.play(won_game().moves[:3])
    player.controller.start(from_the_middle(player.controller.record, won_game().at(3)))
    assert "earns no stars" in win(player)
    assert not deals.is_entry_won(DAILY.name, str(day))
    player.keys("Ctrl+R")
    win(player)
    assert read_diary(player.session.store.history).stars_of(day).won


def test_the_second_tab_starts_a_challenge_and_is_then_the_first_to_show(player):
    open_screen(player)
    player.keys("Ctrl+Tab", "Tab", "Tab")
    assert QApplication.focusWidget().text() == "Close"
    player.keys("Tab", "Tab")
    assert QApplication.focusWidget() is player.dialog.page.map.buttons[0]
    player.press_button("Play")
    assert player.dialog is None
    assert player.controller.mode is JOURNEY
    open_screen(player)
    assert player.dialog.tabs.currentIndex() == 1


def test_after_a_reset_there_is_no_result_to_copy(player):
    player.controller.start(daily_game(18, date(2026, 3, 1)))
    player.play(won_game(18).moves)
    player.session.store.reset()
    QGuiApplication.clipboard().setText("as it was")
    player.commands.copy_result.trigger()
    assert QGuiApplication.clipboard().text() == "as it was"
