import codecs
import csv
import re
from concurrent.futures import CancelledError
from contextlib import closing
from datetime import datetime

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QLabel, QMessageBox, QTableView

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.notation import game_text
from pyramide_qt._engine.rules import UNLIMITED, Goal, Rules
from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._engine.task import Demand, Task
from pyramide_qt._options import Language
from pyramide_qt._store.deals import Facts
from pyramide_qt._store.history import SortKey
from pyramide_qt._store.record import Help
from pyramide_qt._store.store import Store
from pyramide_qt._ui.records.columns import list_separator, write_csv
from pyramide_qt._ui.records.history import HistoryDialog
from pyramide_qt._ui.records.parts import Figure
from pyramide_qt._words.language import install_language
from pyramide_qt._words.modes import title_of
from pyramide_qt._words.names import kind_name
from tests.fonts import in_both_fonts
from tests.histories import DAY_MS, JUNE_2025, finished_game, random_history, write_history
from tests.ui.history_dialogs import (
    answer,
    button,
    choose,
    click,
    name_file,
    opened,
    pick,
    resize_in_lines,
    texts,
    visible,
)

# The newest was played by a clock that was set back.
OLDEST, MIDDLE, NEWEST = GAMES = [
    finished_game(clock_ms=300_000, mode="practice"),
    finished_game(False, clock_ms=100_000, help=Help.SOLUTION),
    finished_game(True, JUNE_2025 - DAY_MS, clock_ms=205_000, hints=2, help=Help.HINT),
]
DAILY_TRY = {"mode": "daily", "entry": "2025-06-01", "feat": Task(Demand.BEST_POINTS)}


def table_of(dialog):
    return dialog.findChild(QTableView)


def column_number(dialog, title):
    return [column.title for column in table_of(dialog).model().columns].index(title)


def column(dialog, title):
    model, number = table_of(dialog).model(), column_number(dialog, title)
    return [model.index(row, number).data() for row in range(model.rowCount())]


def requests_of(dialog, name):
    """Each requested record, and whether the dialog was still showing."""
    requests = []
    getattr(dialog, name).connect(lambda record: requests.append((record, dialog.isVisible())))
    return requests


def read_csv(path, delimiter):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


def test_a_new_player_sees_an_invitation(home):
    with opened(HistoryDialog, home) as (dialog, _):
        assert "Every game will be kept here" in texts(dialog)
        assert not button(dialog, "Export").isEnabled()


def test_games_are_listed_newest_first_with_practice_and_help_marked(home):
    with opened(HistoryDialog, home, GAMES) as (dialog, _):
        assert column(dialog, "Result") == ["Win with help", "Loss", "Win"]
        assert column(dialog, "Mode") == ["Ordinary game", "Ordinary game", "Practice"]
        assert column(dialog, "Type")[1:] == [kind_name(DealKind.WINNABLE), ""]
        hinted, *others = column(dialog, "Help")
        assert hinted.startswith("2 hint")
        assert others == ["Solution", ""]


def test_a_daily_deal_is_called_so_and_a_restart_is_no_help(home):
    rules = Rules(rounds=UNLIMITED, overlap=True, goal=Goal.ALL)
    daily = finished_game(**DAILY_TRY, restarts=1)
    with opened(HistoryDialog, home, [finished_game(False, rules=rules), daily]) as (dialog, _):
        assert column(dialog, "Mode")[0].startswith("Daily deal, ")
        assert column(dialog, "Result")[0] == "Win"
        assert column(dialog, "Help")[0] == ""
        assert column(dialog, "Rules") == [
            "Classic",
            "Unlimited rounds, overlap pairs, all 52 cards",
        ]


def test_a_screen_reader_gets_each_cell_with_the_name_of_its_column(home):
    with opened(HistoryDialog, home, GAMES) as (dialog, _):
        cells = QAccessible.queryAccessibleInterface(table_of(dialog))
        names = {cells.child(n).text(QAccessible.Text.Name) for n in range(cells.childCount())}
        assert {"Result: Loss", "Time: 5:00", "Cards left: none", "Help: none"} <= names


def test_sorting_by_click_and_by_key_outlasts_a_filter(home):
    with opened(HistoryDialog, home, GAMES) as (dialog, _):
        resize_in_lines(dialog, 70)
        table = table_of(dialog)
        header = table.horizontalHeader()
        QAbstractItemModelTester(
            table.model(), QAbstractItemModelTester.FailureReportingMode.Warning, dialog
        )
        spot = QPoint(header.sectionViewportPosition(column_number(dialog, "Time")) + 15, 10)
        QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=spot)
        assert column(dialog, "Time") == ["1:40", "3:25", "5:00"]
        QTest.keyClick(table, Qt.Key.Key_Space)
        assert column(dialog, "Time") == ["5:00", "3:25", "1:40"]
        choose(dialog, "Result", "Won")
        assert column(dialog, "Time") == ["5:00", "3:25"]


@pytest.mark.parametrize("lines", [24, 40, 54, 110])
def test_each_fact_stands_once_in_a_column_or_with_the_chosen_game(home, lines):
    record = finished_game(False, hints=2, help=Help.HINT, undos=4, restarts=1, deal_number=217)
    with opened(HistoryDialog, home, [record, finished_game()]) as (dialog, _):
        resize_in_lines(dialog, lines)
        table = table_of(dialog)
        QTest.keyClick(table, Qt.Key.Key_Down)
        cells = [table.model().index(1, n) for n in range(table.model().columnCount())]
        spoken = Qt.ItemDataRole.AccessibleTextRole
        facts = [cell.data(spoken) for cell in cells if cell.data()]
        told = [cell.data(spoken) for cell in cells if not table.isColumnHidden(cell.column())]
        assert {"Date", "Result"} <= {fact.partition(":")[0] for fact in told}
        told += dialog.findChild(Figure).accessibleName().split(". ")
        assert sorted(told) == sorted([*facts, "Deal 217", "Undos: 4", "Times restarted: 1"])


@in_both_fonts
def test_the_menu_sorts_by_any_column_and_brings_it_into_view(home):
    with opened(HistoryDialog, home, GAMES) as (dialog, _):
        resize_in_lines(dialog, 24)
        table = table_of(dialog)
        for number, each in enumerate(table.model().columns):
            pick(dialog, "Sort", each.title)
            assert table.horizontalHeader().sortIndicatorSection() == number
            assert not table.isColumnHidden(number)
            assert table.horizontalHeader().length() == table.viewport().width()
        pick(dialog, "Sort", "Time")
        assert column(dialog, "Time") == ["1:40", "3:25", "5:00"]


@in_both_fonts
def test_the_columns_leave_room_for_the_scroll_bar_from_the_start(home):
    with opened(HistoryDialog, home, random_history(1, 100)) as (dialog, _):
        table = table_of(dialog)
        assert table.verticalScrollBar().isVisible()
        assert table.horizontalHeader().length() == table.viewport().width()


def test_a_filter_that_matches_nothing_says_so(home):
    with opened(HistoryDialog, home, GAMES) as (dialog, _):
        choose(dialog, "Period", "Today")
        assert "No games match" in texts(dialog)
        click(dialog, "Show all games")
        assert len(column(dialog, "Date")) == 3


def test_only_the_rows_in_view_are_read(home):
    records = random_history(1, 1000)
    with opened(HistoryDialog, home, records) as (dialog, store):
        statements = []
        store.read(lambda db: db.set_trace_callback(statements.append))
        requests = requests_of(dialog, "watch_requested")
        for key in (Qt.Key.Key_Z, Qt.Key.Key_End):
            QTest.keyClick(table_of(dialog), key)
        dialog.grab()
        assert 0 < len(statements) < 50
        QTest.keyClick(table_of(dialog), Qt.Key.Key_Return)
        assert requests == [(records[0], False)]


@pytest.mark.parametrize(
    ("text", "signal"),
    [
        ("Watch the game", "watch_requested"),
        ("Review", "review_requested"),
        ("Practise this deal", "practice_requested"),
    ],
)
def test_the_selected_game_is_handed_over_once_the_dialog_has_gone(home, text, signal):
    with opened(HistoryDialog, home, GAMES) as (dialog, _):
        requests = requests_of(dialog, signal)
        QTest.keyClick(table_of(dialog), Qt.Key.Key_Down)
        click(dialog, text)
        assert requests == [(MIDDLE, False)]


def test_a_double_click_watches_the_game(home):
    with opened(HistoryDialog, home, GAMES) as (dialog, _):
        requests, table = requests_of(dialog, "watch_requested"), table_of(dialog)
        spot = table.visualRect(table.model().index(2, 1)).center()
        QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=spot)
        assert not requests
        QTest.mouseDClick(table.viewport(), Qt.MouseButton.LeftButton, pos=spot)
        assert requests == [(OLDEST, False)]


def test_a_game_is_saved_as_a_game_file(home, tmp_path):
    with opened(HistoryDialog, home, GAMES) as (dialog, _):
        pick(dialog, "Export", "This game as a game file…")
        name_file(dialog, tmp_path / "game.txt")
    assert (tmp_path / "game.txt").read_text(encoding="utf-8") == game_text(NEWEST.game)


def test_an_unreadable_game_gets_a_message_and_hides_no_other(home):
    with opened(HistoryDialog, home, GAMES) as (dialog, store):
        store.read(
            lambda db: db.execute("UPDATE games SET moves = 'x' WHERE uid = ?", [NEWEST.uid])
        )
        requests = requests_of(dialog, "watch_requested")
        click(dialog, "Watch the game")
        assert "cannot be opened" in answer(dialog)
        assert len(column(dialog, "Result")) == 3
        QTest.keyClick(table_of(dialog), Qt.Key.Key_Down)
        click(dialog, "Watch the game")
        assert requests == [(MIDDLE, False)]


def export(dialog, path):
    pick(dialog, "Export", "The list as CSV…")
    name_file(dialog, path)


def test_the_export_holds_the_listed_games_in_their_order(qtbot, home, tmp_path):
    path = tmp_path / "games.csv"
    with opened(HistoryDialog, home, GAMES) as (dialog, _):
        choose(dialog, "Result", "Won")
        export(dialog, path)
        qtbot.waitUntil(lambda: bool(visible(dialog, QMessageBox)))
        assert "has been saved" in answer(dialog)
    rows = read_csv(path, list_separator())
    assert [(row["Seconds on the clock"], row["Practice"], row["Grade"]) for row in rows] == [
        ("205", "No", "With help"),
        ("300", "Yes", ""),
    ]


def test_the_export_has_par_stars_and_difficulty(home, tmp_path):
    record, path = finished_game(**DAILY_TRY), tmp_path / "games.csv"
    game = record.game
    with closing(Store(home)) as store:
        store.deals.note_facts(game, Facts(game.cursor - 3, 999, DealKind.HARD))
    write_csv(path, summaries(home, [record]), ",", Scoring.TIMED)
    [row] = read_csv(path, ",")
    cells = row["Fewest possible moves"], row["Stars"], row["Difficulty"]
    assert cells == (str(game.cursor - 3), "2", "Hard")


def test_an_export_that_cannot_be_written_says_so(qtbot, home, tmp_path):
    with opened(HistoryDialog, home, GAMES) as (dialog, _):
        dialog._export(tmp_path / "unplugged" / "games.csv")
        qtbot.waitUntil(lambda: bool(visible(dialog, QMessageBox)))
        assert "could not be saved" in answer(dialog)


def test_a_cancelled_export_leaves_the_older_file_and_nothing_else(home, tmp_path):
    def cancelled_midway():
        yield from summaries(home, GAMES)
        raise CancelledError

    path = tmp_path / "exports" / "games.csv"
    path.parent.mkdir()
    path.write_text("older")
    with pytest.raises(CancelledError):
        write_csv(path, cancelled_midway(), ",", Scoring.TIMED)
    assert [each.read_text() for each in path.parent.iterdir()] == ["older"]


def summaries(folder, records):
    write_history(folder, records)
    with closing(Store(folder)) as store:
        return list(store.history.summaries([record.uid for record in records]))


@pytest.mark.parametrize("language", Language)
def test_the_export_has_only_cells_that_a_spreadsheet_reads_as_meant(home, tmp_path, language):
    install_language(language)
    evening = int(1000 * datetime(2025, 6, 14, 21, 5).timestamp())
    rules = Rules(rounds=UNLIMITED, overlap=True)
    helped = {"hints": 1234, "help": Help.HINT | Help.REVIEW}
    first = finished_game(True, evening, rules=rules, clock_ms=5_000_000, **helped)
    path = tmp_path / "games.csv"
    write_csv(path, summaries(home, [first, *random_history(1, 60)]), ";", Scoring.TIMED)
    assert path.read_bytes().startswith(codecs.BOM_UTF8)
    rows = [list(row.values()) for row in read_csv(path, ";")]
    assert len(rows) == 61
    day, moment, *others = rows[0]
    assert (day, moment.replace("T", " ")) == ("2025-06-14", "2025-06-14 21:05:00")
    assert "5000" in others
    house_rules = {Language.ENGLISH: "Unlimited;Yes;No", Language.BOKMAL: "Ubegrenset;Ja;Nei"}
    assert house_rules[language] in ";".join(others)
    assert not any(re.search(r"^[=+\-@]|\d:\d|[,;]", cell) for row in rows for cell in row[2:])


@pytest.mark.parametrize("language", Language)
@in_both_fonts
def test_a_usual_window_shows_the_main_columns_and_a_date_on_one_line(home, language):
    install_language(language)
    daily = finished_game(**DAILY_TRY | {"entry": "2027-01-01"})
    with opened(HistoryDialog, home, [*GAMES, daily]) as (dialog, _):
        resize_in_lines(dialog, 58)
        hidden = {each.key for each in table_of(dialog).hidden_columns()}
        assert not hidden & {
            SortKey.MODE,
            SortKey.RESULT,
            SortKey.STARS,
            SortKey.SCORE,
            SortKey.TIME,
        }
        (title,) = (each for each in visible(dialog, QLabel) if each.text() == title_of(daily))
        assert title.heightForWidth(title.width()) < 2 * title.fontMetrics().height()
