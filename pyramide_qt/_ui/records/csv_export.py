"""The history as a CSV file that a spreadsheet opens correctly by double click.

Every cell is a date, a time of day, a whole number or a word of ours, so none can be taken for
a formula. Durations are in seconds, since a spreadsheet reads 3:25 as hours and minutes.
"""

import csv
import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtCore import QDate, QDateTime, QLocale

from pyramide_qt._store.history import GameSummary
from pyramide_qt._ui.records.columns import help_used
from pyramide_qt._ui.records.formats import result_name
from pyramide_qt._words.language import translate
from pyramide_qt._words.names import kind_name, scoring_name, stock_name


def spreadsheet_locale() -> QLocale:
    """A spreadsheet follows the system, whatever language the game is set to."""
    system = QLocale.system()
    return QLocale() if system.language() == QLocale.Language.C else system


def write_csv(path: Path, games: Iterable[GameSummary], locale: QLocale) -> None:
    fields = _fields(locale)
    # Without the byte order mark, Excel reads æ, ø and å as Windows-1252.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter=";" if locale.decimalPoint() == "," else ",")
        writer.writerow(fields)
        writer.writerows([cell(game) for cell in fields.values()] for game in games)


def _fields(locale: QLocale) -> dict[str, Callable[[GameSummary], object]]:
    date_format = re.sub("y+", "yyyy", locale.dateFormat(QLocale.FormatType.ShortFormat))
    yes, no = translate("History", "Yes"), translate("History", "No")
    # Translating and converting afresh for every cell would take most of the time.
    result, scoring = cache(result_name), cache(scoring_name)
    stock, kind = cache(stock_name), cache(kind_name)
    local = lru_cache(maxsize=1)(QDateTime.fromMSecsSinceEpoch)

    def daily_date(game: GameSummary) -> str | None:
        day = game.daily_date
        return QDate(day.year, day.month, day.day).toString(date_format) if day else None

    return {
        translate("History", "Date"): lambda game: local(game.finished_at).toString(date_format),
        # Not the locale's own: spreadsheets fail on the narrow space that it puts before "PM".
        translate("History", "Time of day"): lambda game: local(game.finished_at).toString(
            "HH:mm:ss"
        ),
        translate("History", "Result"): lambda game: result(game.won),
        translate("History", "Practice"): lambda game: yes if game.practice else no,
        translate("History", "Score"): lambda game: game.score,
        translate("History", "Scoring"): lambda game: scoring(game.scoring),
        translate("History", "Seconds on the clock"): lambda game: game.seconds,
        translate("History", "Seconds in all"): lambda game: game.total_seconds,
        translate("History", "Moves"): lambda game: game.moves,
        translate("History", "Cards left"): lambda game: game.cards_left,
        translate("History", "Undos"): lambda game: game.undos,
        translate("History", "Stock"): lambda game: stock(game.rules.open_stock),
        translate("History", "Rounds"): lambda game: game.rules.rounds,
        translate("History", "Deal"): lambda game: kind(game.kind),
        translate("History", "Deal number"): lambda game: game.deal_number,
        translate("History", "Daily deal of"): daily_date,
        translate("History", "Help"): help_used,
    }
