from datetime import date

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLabel, QTabBar, QTableWidget

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._store.record import now_ms
from pyramide_qt._store.streaks import tally
from pyramide_qt._ui.records.banner import Banner
from pyramide_qt._ui.records.callout import Callout
from pyramide_qt._ui.records.chart import Chart
from pyramide_qt._ui.records.months import Months
from pyramide_qt._ui.records.overview_page import FigureCard
from pyramide_qt._ui.records.plots import WinRatePlot
from pyramide_qt._ui.records.statistics import StatisticsDialog
from tests.histories import DAY_MS, JUNE_2025, finished_game, random_history
from tests.ui.history_dialogs import button, choose, click, opened, settle, texts, visible

OVERVIEW, TRENDS, CALENDAR, TOP_TEN = range(4)
FOUR_GAMES = [
    finished_game(clock_ms=200_000, total_ms=200_000),
    finished_game(False, clock_ms=900_000, total_ms=900_000),
    finished_game(clock_ms=100_000, total_ms=100_000, hints=1),
    finished_game(clock_ms=10_000, side=True),
]


def turn_to(dialog, page):
    tabs = dialog.findChild(QTabBar)
    QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(page).center())
    settle()


def figures(dialog):
    """Those of each card, as a screen reader gets them."""
    return [
        [name for label in card.findChildren(QLabel) if (name := label.accessibleName())]
        for card in visible(dialog, FigureCard)
    ]


def streak_lengths(dialog):
    return [int(text) for text in texts(dialog.findChild(Banner)) if text.isdigit()]


def callout(dialog):
    return "".join(each.text() for each in visible(dialog, Callout))


@pytest.mark.parametrize("records", [[], [finished_game(side=True)]], ids=["none", "practice"])
def test_a_new_player_sees_an_invitation_and_no_zeros(home, records):
    with opened(StatisticsDialog, home, records) as (dialog, _):
        assert "Your first streak starts here" in texts(dialog)
        assert not visible(dialog, Chart) + visible(dialog, QComboBox)
        assert button(dialog, "Restore…").isEnabled()
        click(dialog, "Start playing")
        assert not dialog.isVisible()


def test_every_average_says_which_games_it_covers(home):
    timed = [game.score.total for game in FOUR_GAMES]
    with opened(StatisticsDialog, home, FOUR_GAMES) as (dialog, _):
        assert figures(dialog) == [
            ["Win rate: 67%", "Games played: 3", "Games won: 2", "Longest losing streak: 1"],
            [
                "Best time: 3:20",
                "Average, wins only: 2:30",
                f"Fewest moves: {FOUR_GAMES[0].game.cursor}",
                "Time played: 20 min",
            ],
            [
                f"Top score, timed: {timed[0]}",
                f"Average, wins only: {round((timed[0] + timed[2]) / 2)}",
                f"Average, all games: {round(sum(timed[:3]) / 3)}",
                "Games played: 3",
            ],
        ]


def test_the_headline_is_the_streak_that_the_window_shows(home):
    with opened(StatisticsDialog, home, random_history(2, 80)) as (dialog, store):
        expected = store.read(tally)
        assert streak_lengths(dialog) == [expected.current_streak, expected.longest_streak]


def test_filters_change_the_figures_but_hide_no_loss_from_the_streak(home):
    games = [finished_game(), finished_game(False, hints=1), finished_game()]
    with opened(StatisticsDialog, home, games) as (dialog, _):
        QTest.keyClick(button(dialog, "Without help only"), Qt.Key.Key_Space)
        assert figures(dialog)[0][:2] == ["Win rate: 100%", "Games played: 2"]
        assert streak_lengths(dialog) == [1, 1]


@pytest.mark.parametrize(
    ("period", "played"), [("Last 7 days", 2), ("Last 30 days", 3), ("All time", 4)]
)
def test_a_period_counts_back_from_today(home, period, played):
    games = [finished_game(True, now_ms() - days * DAY_MS) for days in (40, 20, 3, 0)]
    with opened(StatisticsDialog, home, games) as (dialog, _):
        choose(dialog, "Period", period)
        assert f"Games played: {played}" in figures(dialog)[0]


def test_a_filter_that_matches_nothing_says_so_and_offers_the_way_back(home):
    with opened(StatisticsDialog, home, FOUR_GAMES) as (dialog, _):
        choose(dialog, "Deals", "Hard")
        assert "No games match" in texts(dialog)
        assert not visible(dialog, Chart)
        click(dialog, "Show all games")
        assert "Games played: 3" in figures(dialog)[0]


def test_the_top_ten_holds_wins_without_help_and_keeps_the_scorings_apart(home):
    standard = finished_game(clock_ms=150_000, scoring=Scoring.STANDARD)
    with opened(StatisticsDialog, home, [*FOUR_GAMES, standard]) as (dialog, _):
        turn_to(dialog, TOP_TEN)
        lists = {
            table.accessibleName(): [table.item(row, 1).text() for row in range(3)]
            for table in visible(dialog, QTableWidget)
        }
        assert lists["Best time"] == ["2:30", "3:20", "–"]
        assert lists["Top score, timed"] == [str(FOUR_GAMES[0].score.total), "–", "–"]
        assert lists["Top score, standard"] == [str(standard.score.total), "–", "–"]


def test_a_chart_gives_exact_values_by_pointer_and_by_key(home):
    with opened(StatisticsDialog, home, FOUR_GAMES) as (dialog, _):
        plot = dialog.findChild(WinRatePlot)
        QTest.mouseMove(plot, plot.area_of(1).center().toPoint())
        assert callout(dialog).startswith("50%: won 1 of 2")
        QTest.mouseMove(plot, QPoint(1, 1))
        assert not callout(dialog)
        plot.setFocus()
        assert callout(dialog).startswith("67%: won 2 of 3")
        for _ in range(5):
            QTest.keyClick(plot, Qt.Key.Key_Left)
        assert callout(dialog).startswith("100%: won 1 of 1")


def test_the_calendar_stars_a_daily_deal_on_its_own_date_and_leafs_back_to_it(home):
    daily = finished_game(kind=DealKind.DAILY, daily_date=date(2025, 2, 10), side=True)
    with opened(StatisticsDialog, home, [finished_game(), daily]) as (dialog, _):
        turn_to(dialog, CALENDAR)
        months = dialog.findChild(Months)
        months.setFocus()
        played = date.fromtimestamp(JUNE_2025 / 1000).day
        assert callout(dialog) == f"{played} June 2025\nWon 1 of 1"
        QTest.keyClick(months, Qt.Key.Key_Up)
        assert callout(dialog) == f"{played - 7} June 2025\nNo games"
        assert not button(dialog, "Later months").isEnabled()
        click(dialog, "Earlier months")
        assert "10 February 2025\nNo games\nDaily deal won" in months.readings
        assert not button(dialog, "Earlier months").isEnabled()


@pytest.mark.parametrize(
    "records",
    [
        [finished_game()],
        [finished_game(False)],
        [finished_game(True, 0, clock_ms=0), finished_game(True, 2 * 10**14, clock_ms=10**12)],
        random_history(5, 400),
    ],
    ids=["one win", "one loss", "a wild clock", "many"],
)
def test_every_chart_paints_and_has_a_text_alternative(home, records):
    with opened(StatisticsDialog, home, records) as (dialog, _):
        dialog.resize(800, 560)
        for page in (OVERVIEW, TRENDS, CALENDAR, TOP_TEN):
            turn_to(dialog, page)
            for chart in visible(dialog, Chart):
                assert chart.accessibleName()
                assert chart.accessibleDescription()
                chart.setFocus()
                for key in (Qt.Key.Key_Home, Qt.Key.Key_End):
                    QTest.keyClick(chart, key)
                    chart.grab()
                    assert bool(callout(dialog)) == bool(chart.readings)
                    for each in visible(dialog, Callout):
                        assert each.parentWidget().rect().contains(each.geometry())
