import codecs
import csv
import re
from datetime import datetime

import pytest
from PySide6.QtCore import QLocale, QPoint, Qt
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QTableView

from pyramide_qt._engine.notation import game_text
from pyramide_qt._store.history import summaries_of
from pyramide_qt._ui.records.csv_export import write_csv
from pyramide_qt._ui.records.history import HistoryDialog
from tests.histories import DAY_MS, JUNE_2025, finished_game, random_history
from tests.ui.history_dialogs import answer, button, choose, click, name_file, opened, texts

OLDEST, MIDDLE, NEWEST = GAMES = [
    finished_game(clock_ms=300_000, side=True),
    finished_game(False, clock_ms=100_000, saw_solution=True),
    finished_game(True, JUNE_2025 - DAY_MS, clock_ms=205_000, hints=2),  # by a clock set back
]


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
        assert not button(dialog, "Export to CSV…").isEnabled()


def test_games_are_listed_newest_first_with_practice_and_help_marked(home):
    with opened(HistoryDialog, home, GAMES) as (dialog, _):
        assert column(dialog, "Result") == ["Won", "Lost", "Won, practice"]
        hinted, *others = column(dialog, "Help")
        assert hinted.startswith("2 hint")
        assert others == ["Solution", ""]


def test_sorting_by_click_and_by_key_outlasts_a_filter(home):
    with opened(HistoryDialog, home, GAMES) as (dialog, _):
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


def test_a_filter_that_matches_nothing_says_so(home):
    with opened(HistoryDialog, home, GAMES) as (dialog, _):
        choose(dialog, "Scoring", "Standard")
        assert "No games match" in texts(dialog)
        click(dialog, "Show all games")
        assert len(column(dialog, "When")) == 3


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
        ("Watch", "watch_requested"),
        ("Review", "review_requested"),
        ("Play again as practice", "practice_requested"),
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
        click(dialog, "Save as a game file…")
        name_file(dialog, tmp_path / "game.txt")
    assert (tmp_path / "game.txt").read_text(encoding="utf-8") == game_text(NEWEST.game)


def test_an_unreadable_game_gets_a_message_and_hides_no_other(home):
    with opened(HistoryDialog, home, GAMES) as (dialog, store):
        store.read(
            lambda db: db.execute("UPDATE games SET moves = 'x' WHERE uid = ?", [NEWEST.uid])
        )
        requests = requests_of(dialog, "watch_requested")
        click(dialog, "Watch")
        assert "cannot be opened" in answer(dialog)
        assert len(column(dialog, "Result")) == 3
        QTest.keyClick(table_of(dialog), Qt.Key.Key_Down)
        click(dialog, "Watch")
        assert requests == [(MIDDLE, False)]


def test_the_export_holds_the_listed_games_in_their_order(home, tmp_path):
    path = tmp_path / "games.csv"
    with opened(HistoryDialog, home, GAMES) as (dialog, _):
        choose(dialog, "Result", "Won")
        click(dialog, "Export to CSV…")
        name_file(dialog, path)
    rows = read_csv(path, ";" if b";" in path.read_bytes() else ",")
    assert [(row["Seconds on the clock"], row["Practice"]) for row in rows] == [
        ("205", "No"),
        ("300", "Yes"),
    ]


@pytest.mark.parametrize(
    ("locale", "delimiter", "day"),
    [("nb_NO", ";", "14.06.2025"), ("en_GB", ",", "14/06/2025"), ("en_US", ",", "6/14/2025")],
)
def test_a_spreadsheet_reads_the_export_in_its_own_locale(home, tmp_path, locale, delimiter, day):
    evening = int(1000 * datetime(2025, 6, 14, 21, 5).timestamp())
    records = [finished_game(True, evening, clock_ms=5_000_000), *random_history(1, 60)]
    path, uids = tmp_path / "games.csv", [record.uid for record in records]
    with opened(HistoryDialog, home, records) as (_, store):
        store.read(lambda db: write_csv(path, summaries_of(db, uids), QLocale(locale)))
    assert path.read_bytes().startswith(codecs.BOM_UTF8)
    rows = read_csv(path, delimiter)
    assert len(rows) == len(records)
    first = rows[0]["Date"], rows[0]["Time of day"], rows[0]["Seconds on the clock"]
    assert first == (day, "21:05:00", "5000")
    for row in rows:
        del row["Time of day"]
        assert not any(re.search(r"^[=+\-@]|\d:\d", cell) for cell in row.values())
