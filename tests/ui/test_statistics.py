import re
from datetime import date, datetime

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QTabBar

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.rules import Rules
from pyramide_qt._engine.scoring import Grade, Scoring
from pyramide_qt._options import options_from
from pyramide_qt._store.record import Help, now_ms
from pyramide_qt._ui.records.calendar import Months
from pyramide_qt._ui.records.chart import Callout, Chart
from pyramide_qt._ui.records.headline import ResultStrip, StreakTile
from pyramide_qt._ui.records.marks import paint_result
from pyramide_qt._ui.records.pages import FigureGroup
from pyramide_qt._ui.records.parts import Figure
from pyramide_qt._ui.records.plots import Plot, WinRatePlot
from pyramide_qt._ui.records.statistics import StatisticsDialog
from pyramide_qt._words.names import kind_name
from tests.fonts import in_both_fonts
from tests.histories import DAY_MS, JUNE_2025, finished_game, random_history
from tests.ui.history_dialogs import (
    button,
    choose,
    click,
    open_filters,
    opened,
    resize_in_lines,
    settle,
    tab_stops,
    texts,
    visible,
)

OVERVIEW, TRENDS, CALENDAR, TOP_TEN = range(4)
FOUR_GAMES = [
    finished_game(clock_ms=200_000, total_ms=200_000),
    finished_game(False, clock_ms=900_000, total_ms=900_000),
    finished_game(clock_ms=100_000, total_ms=100_000, hints=1, help=Help.HINT),
    finished_game(clock_ms=10_000, mode="practice"),
]


def turn_to(dialog, page):
    tabs = dialog.findChild(QTabBar)
    QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(page).center())
    settle()


def figures(dialog):
    """Those of each card, as a screen reader gets them."""
    return [
        [figure.accessibleName() for figure in card.findChildren(Figure)]
        for card in visible(dialog, FigureGroup)
    ]


def streaks(dialog):
    return [tile.accessibleName() for tile in visible(dialog, StreakTile)]


def callout(dialog):
    return "".join(each.text() for each in visible(dialog, Callout))


@pytest.mark.parametrize(
    "records", [[], [finished_game(mode="practice")]], ids=["none", "practice"]
)
def test_a_new_player_sees_an_invitation_and_no_zeros(home, records):
    with opened(StatisticsDialog, home, records) as (dialog, _):
        assert "Your first streak starts here" in texts(dialog)
        assert not visible(dialog, Chart) + visible(dialog, QComboBox)
        back_up, restore, *_ = button(dialog, "Your data").menu().actions()
        assert (back_up.isEnabled(), restore.isEnabled()) == (bool(records), True)
        click(dialog, "Start playing")
        assert not dialog.isVisible()


def test_a_record_says_which_wins_it_is_the_best_of(home):
    restarted = finished_game(clock_ms=50_000, total_ms=60_000, restarts=1)
    games = [*FOUR_GAMES, restarted]
    scores = [game.score(Scoring.TIMED).total for game in games if game.mode == "ordinary"]
    moves = restarted.game.cursor
    with opened(StatisticsDialog, home, games) as (dialog, _):
        assert figures(dialog) == [
            [
                *("Win rate: 75%", "Games played: 4", "Games won: 3", "Time played: 21 min"),
                f"Average score, timed: {round(sum(scores) / 4)}",
            ],
            ["Best time: 3:20"],
            [f"Fewest moves: {moves}"],
            [f"Top score, timed: {scores[0]}"],
        ]
        assert [card.toolTip() for card in visible(dialog, FigureGroup)[1:]] == [
            "1 win without help or restart",
            "2 wins without help",
            "1 win without help or restart",
        ]


def test_six_hinted_wins_are_no_unaided_streak_whatever_the_filters(home):
    games = [finished_game(), *(finished_game(hints=40, help=Help.HINT) for _ in range(6))]
    headline = [
        "Winning streak: 7. Longest: 7",
        "Unaided streak: 0. Longest: 1",
        "Clean streak: 0. Longest: 1",
    ]
    with opened(StatisticsDialog, home, games) as (dialog, _):
        assert streaks(dialog) == headline
        open_filters(dialog)
        QTest.keyClick(button(dialog, "Without help only"), Qt.Key.Key_Space)
        assert "Games won: 1" in figures(dialog)[0]
        turn_to(dialog, TRENDS)
        assert "Longest winning streak: 1" in [f.accessibleName() for f in visible(dialog, Figure)]
        choose(dialog, "Period", "Today")
        assert "No games match" in texts(dialog)
        assert streaks(dialog) == headline


def test_the_chosen_streak_is_kept_and_is_said_at_the_next_opening(home):
    games = [finished_game(hints=1, help=Help.HINT), finished_game(undos=1), finished_game()]
    with opened(StatisticsDialog, home, games) as (dialog, store):
        assert dialog.accessibleName() == "Statistics. 3 wins in a row"
        tiles = visible(dialog, StreakTile)
        QTest.keyClick(tiles[2], Qt.Key.Key_Space)
        assert options_from(store.settings).streak is Grade.CLEAN
        for _ in range(2):  # the second click leaves it chosen
            QTest.mouseClick(tiles[1], Qt.MouseButton.LeftButton)
            assert [tile.isChecked() for tile in tiles] == [False, True, False]
    with opened(StatisticsDialog, home) as (dialog, _):
        assert dialog.accessibleName() == "Statistics. 2 unaided wins in a row"


@pytest.mark.parametrize(
    ("results", "outlook"),
    [
        ("WWWLW", "3 more wins to beat your record"),
        ("WLW", "1 more win to beat your record"),
        ("WLWW", "Your longest streak so far"),
        ("WL", "Your next win starts a streak"),
    ],
)
def test_the_headline_says_what_the_chosen_streak_has_to_beat(home, results, outlook):
    games = [finished_game(result == "W") for result in results]
    with opened(StatisticsDialog, home, games) as (dialog, _):
        assert outlook in texts(dialog)


def test_the_strip_tells_each_grade_in_words_and_by_shape(home):
    games = [
        finished_game(hints=1, help=Help.HINT),
        finished_game(undos=1),
        finished_game(),
        finished_game(False),
    ]
    with opened(StatisticsDialog, home, games) as (dialog, _):
        readings = dialog.findChild(ResultStrip).readings
    said = ("Win with help", "Unaided win", "Clean win", "Lost with")
    assert all(each.startswith(words) for each, words in zip(readings, said, strict=True))
    shapes = set()
    for win in (None, *Grade):
        image = QImage(12, 12, QImage.Format.Format_Grayscale8)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            paint_result(painter, win, QRectF(image.rect()), QColor("black"))
        shapes.add(bytes(image.constBits()))
    assert len(shapes) == 4


def test_the_filters_offer_only_what_has_been_played(home):
    games = [
        finished_game(),
        finished_game(rules=Rules(rounds=2, overlap=True)),
        finished_game(rules=Rules(rounds=1), kind=DealKind.IMPORTED, mode="practice"),
    ]
    with opened(StatisticsDialog, home, games) as (dialog, _):
        open_filters(dialog)
        assert [
            [choice.itemText(n) for n in range(1, choice.count())]
            for choice in visible(dialog, QComboBox)[:2]
        ] == [["Classic", "2 rounds, overlap pairs"], [kind_name(DealKind.WINNABLE)]]


def test_tab_reaches_the_streaks_first_and_then_every_figure_of_each_page(home):
    with opened(StatisticsDialog, home, random_history(1, 40)) as (dialog, _):
        tiles = visible(dialog, StreakTile)
        assert QApplication.focusWidget() is tiles[0]
        for page in (TRENDS, OVERVIEW):
            turn_to(dialog, page)
            tiles[0].setFocus()
            stops = tab_stops()
            assert stops[:4] == [*tiles, dialog.findChild(ResultStrip)]
            on_page = stops[stops.index(button(dialog, "Filter")) + 1 :]
            on_page = on_page[: on_page.index(button(dialog, "Your data"))]
            assert set(on_page) == {*visible(dialog, Figure), *visible(dialog, Plot)}
        assert [each.accessibleName().partition(":")[0] for each in on_page[:9]] == [
            *("Win rate", "Games played", "Games won", "Time played", "Average score, timed"),
            *("Win rate over time", "Best time", "Fewest moves", "Top score, timed"),
        ]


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
        choose(dialog, "Period", "Today")
        assert "No games match" in texts(dialog)
        assert not visible(dialog, Plot)
        click(dialog, "Show all games")
        assert "Games played: 3" in figures(dialog)[0]


def test_the_top_ten_holds_wins_without_help_and_equal_results_share_a_line(home):
    quick = finished_game(clock_ms=150_000)
    games = [*FOUR_GAMES, quick, *(finished_game(clock_ms=150_000) for _ in range(2))]
    with opened(StatisticsDialog, home, games) as (dialog, _):
        turn_to(dialog, TOP_TEN)
        times, _, points = (each.accessibleName() for each in visible(dialog, Figure))
        best, second = (game.score(Scoring.TIMED).total for game in (quick, FOUR_GAMES[0]))
        assert re.fullmatch(r"Best time\..* 1: 2:30, 3 times\. 2: 3:20, [^:]+", times)
        assert re.fullmatch(
            rf"Top score, timed\..* 1: {best}, 3 times\. 2: {second}, [^:]+", points
        )


@pytest.mark.parametrize(("wins", "is_offered"), [(4, False), (5, True)])
def test_the_top_ten_comes_with_the_fifth_win(home, wins, is_offered):
    with opened(StatisticsDialog, home, [finished_game() for _ in range(wins)]) as (dialog, _):
        assert (dialog.findChild(QTabBar).tabText(TOP_TEN) == "&Top ten") == is_offered


def test_each_streak_says_what_ends_it(home):
    with opened(StatisticsDialog, home, FOUR_GAMES) as (dialog, _):
        assert [texts(tile)[-1] for tile in visible(dialog, StreakTile)] == [
            "Only a loss ends it.",
            "A loss or help, such as a hint, ends it.",
            "A loss, help, undo or restart ends it.",
        ]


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


def test_dates_on_an_axis_are_evenly_spaced_and_do_not_repeat(home):
    months = [*[0] * 3, *[1] * 3, *[2] * 15, *range(3, 14)]  # one busy month
    games = [finished_game(True, JUNE_2025 + 31 * month * DAY_MS) for month in months]
    with opened(StatisticsDialog, home, games) as (dialog, _):
        resize_in_lines(dialog, 110)
        labelled = dialog.findChild(WinRatePlot).labelled()
        assert len({months[index] for index in labelled}) == len(labelled) > 1


def test_the_calendar_reads_each_day_and_leafs_back_to_the_first_game(home):
    february = finished_game(False, int(1000 * datetime(2025, 2, 10, 12).timestamp()))
    with opened(StatisticsDialog, home, [february, finished_game()]) as (dialog, _):
        turn_to(dialog, CALENDAR)
        months = dialog.findChild(Months)
        months.setFocus()
        played = date.fromtimestamp(JUNE_2025 / 1000).day
        assert callout(dialog) == f"{played} June 2025\nWon 1 of 1"
        QTest.keyClick(months, Qt.Key.Key_Up)
        assert callout(dialog) == f"{played - 7} June 2025\nNo games"
        assert not button(dialog, "Later months").isEnabled()
        for _ in range(4):  # one to three months at a time, by the width
            click(dialog, "Earlier months")
        assert "10 February 2025\nWon 0 of 1" in months.readings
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
@in_both_fonts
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


def test_the_rule_set_is_a_choice_in_plain_sight_and_no_filter(home):
    games = [finished_game(), *(finished_game(rules=Rules(rounds=1)) for _ in range(2))]
    with opened(StatisticsDialog, home, games) as (dialog, _):
        (rules,) = visible(dialog, QComboBox)
        assert rules.currentText() == "Classic"
        assert not button(dialog, "Filter").isChecked()
        assert "Games played: 1" in figures(dialog)[0]
        QTest.keyClick(rules, Qt.Key.Key_Home)
        assert "Games played: 3" in figures(dialog)[0]


def test_each_figure_stands_on_one_page(home):
    with opened(StatisticsDialog, home, FOUR_GAMES) as (dialog, _):
        names = []
        for page in (OVERVIEW, TRENDS):
            turn_to(dialog, page)
            names += (each.accessibleName().partition(":")[0] for each in visible(dialog, Figure))
        assert len(names) == len(set(names))
        assert [each for each in names if "Average" in each] == [
            "Average score, timed",
            "Average time",
        ]
