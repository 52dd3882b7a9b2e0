"""What the history tells of each game: the table's columns, and those of its CSV file."""

import csv
import sys
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QDateTime, QLocale, QSettings

from pyramide_qt._engine.rules import Goal
from pyramide_qt._engine.scoring import Grade, Scoring
from pyramide_qt._files import draft_of
from pyramide_qt._modes.daily import DAILY
from pyramide_qt._modes.mode import Readout
from pyramide_qt._modes.practice import PRACTICE
from pyramide_qt._modes.registry import mode_of
from pyramide_qt._store.history import GameSummary, SortKey
from pyramide_qt._store.record import Help
from pyramide_qt._words import names
from pyramide_qt._words.formats import day_and_time_of, duration, number
from pyramide_qt._words.language import translate
from pyramide_qt._words.modes import WORDS, title_of, words_of

# No time of day suits both: by default Calc reads only the form with a T, and Excel the other.
_MOMENT = "yyyy-MM-dd HH:mm:ss" if sys.platform in ("win32", "darwin") else "yyyy-MM-ddTHH:mm:ss"

_NUMBERS = {SortKey.TIME, SortKey.MOVES, SortKey.PAR, SortKey.CARDS_LEFT, SortKey.SCORE}

# A table shows as many of these as it has room for, from the first, and the one it is sorted by.
BY_IMPORTANCE = (
    *(SortKey.WHEN, SortKey.RESULT, SortKey.MODE, SortKey.STARS, SortKey.SCORE, SortKey.TIME),
    *(SortKey.MOVES, SortKey.CARDS_LEFT),
)


class Column(NamedTuple):
    """A fact about a game: what it sorts by, is called, and shows."""

    key: SortKey
    title: str
    text: Callable[[GameSummary], str]

    @property
    def is_number(self) -> bool:
        return self.key in _NUMBERS


def columns(scoring: Scoring) -> list[Column]:
    """List the columns from left to right. The score is that of the chosen scoring."""
    score = translate("History", "Score, {scoring}")
    score = score.format(scoring=names.scoring_name(scoring).lower())
    return [
        Column(
            SortKey.WHEN, translate("History", "Date"), lambda g: day_and_time_of(g.finished_at)
        ),
        Column(SortKey.MODE, translate("History", "Mode"), _mode),
        Column(SortKey.RESULT, translate("History", "Result"), result_of),
        Column(SortKey.STARS, translate("History", "Stars"), _stars),
        Column(SortKey.KIND, translate("History", "Type"), _kind),
        Column(SortKey.DIFFICULTY, translate("History", "Difficulty"), _difficulty),
        Column(SortKey.RULES, translate("History", "Rules"), lambda g: names.rules_title(g.rules)),
        Column(SortKey.HELP, translate("History", "Help"), _help),
        Column(SortKey.TIME, translate("History", "Time"), lambda g: duration(g.seconds)),
        Column(SortKey.MOVES, translate("History", "Moves"), lambda g: number(g.moves)),
        Column(SortKey.PAR, translate("History", "Par"), lambda g: _count(g.par)),
        Column(
            SortKey.CARDS_LEFT, translate("History", "Cards left"), lambda g: _count(g.cards_left)
        ),
        Column(SortKey.SCORE, score, lambda g: _figure(_score(g, scoring))),
    ]


def facts_of(game: GameSummary, untold: Iterable[Column]) -> dict[str, str]:
    """Give what there is to tell of a game: the columns not shown, and its steps back."""
    facts = {column.title: column.text(game) for column in untold}
    facts[translate("History", "Undos")] = _count(game.undos)
    facts[translate("History", "Times restarted")] = _count(game.restarts)
    return {title: text for title, text in facts.items() if text}


def write_csv(path: Path, games: Iterable[GameSummary], separator: str, scoring: Scoring) -> None:
    """Write the games as a CSV file. A failure or Cancel leaves an older file as it was."""
    fields = _csv_fields(scoring)
    # Without the byte order mark, Excel reads æ, ø and å as Windows-1252.
    with draft_of(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter=separator)
        writer.writerow(fields)
        writer.writerows([cell(game) for cell in fields.values()] for game in games)


def list_separator() -> str:
    """What a spreadsheet splits on. It follows the system, whatever the game's language."""
    if sys.platform == "win32":
        region = r"HKEY_CURRENT_USER\Control Panel\International"
        separator = str(QSettings(region, QSettings.Format.NativeFormat).value("sList"))
        if len(separator) == 1:
            return separator
    return ";" if QLocale.system().decimalPoint() == "," else ","


def _csv_fields(scoring: Scoring) -> dict[str, Callable[[GameSummary], object]]:
    """Each cell is an ISO date, a whole number or our own words, so none is taken for a formula.

    Durations are in seconds, since a spreadsheet reads 3:25 as hours and minutes. No cell has
    a comma, since Calc splits on commas and semicolons alike.
    """
    yes_or_no = {True: translate("History", "Yes"), False: translate("History", "No")}
    won_or_lost = {True: translate("Statistics", "Won"), False: translate("Statistics", "Lost")}
    unlimited = translate("History", "Unlimited")
    # Translating afresh for every cell would take most of the time.
    grade, scored_by = cache(names.grade_name), names.scoring_name(scoring)
    mode_names = {mode: words.name() for mode, words in WORDS.items()}
    stock, kind = cache(names.stock_name), cache(names.kind_name)
    local = QDateTime.fromMSecsSinceEpoch
    return {
        translate("History", "Date"): lambda g: local(g.finished_at).toString("yyyy-MM-dd"),
        translate("History", "Finished at"): lambda g: local(g.finished_at).toString(_MOMENT),
        translate("History", "Result"): lambda g: won_or_lost[g.won],
        translate("History", "Grade"): lambda g: grade(g.grade) if g.won and g.counts else None,
        translate("History", "Practice"): lambda g: yes_or_no[mode_of(g) is PRACTICE],
        translate("History", "In the statistics"): lambda g: yes_or_no[g.counts],
        translate("History", "Score"): lambda g: _score(g, scoring),
        translate("History", "Scoring"): lambda g: scored_by,
        translate("History", "Seconds on the clock"): lambda g: g.seconds,
        translate("History", "Seconds in all"): lambda g: g.total_seconds,
        translate("History", "Moves"): lambda g: g.moves,
        translate("History", "Cards left"): lambda g: g.cards_left,
        translate("History", "Undos"): lambda g: g.undos,
        translate("History", "Restarts"): lambda g: g.restarts,
        translate("History", "Stock"): lambda g: stock(g.rules.open_stock),
        translate("History", "Rounds"): lambda g: g.rules.rounds or unlimited,
        translate("History", "Overlap pairs"): lambda g: yes_or_no[g.rules.overlap],
        translate("History", "All 52 cards"): lambda g: yes_or_no[g.rules.goal is Goal.ALL],
        translate("History", "Deal"): lambda g: (
            title_of(g).replace(",", "") if g.entry else kind(g.kind)
        ),
        translate("History", "Deal number"): lambda g: g.deal_number,
        translate("History", "Daily deal of"): lambda g: g.entry if mode_of(g) is DAILY else None,
        translate("History", "Help"): lambda g: _help(g, " + "),
        translate("History", "Fewest possible moves"): lambda g: g.par,
        translate("History", "Stars"): stars_of,
        translate("History", "Difficulty"): lambda g: g.difficulty and kind(g.difficulty),
        translate("History", "Mode"): lambda g: mode_names[mode_of(g)],
    }


def result_of(game: GameSummary) -> str:
    """Name a result. Only a game that counts has a grade, or can be a loss."""
    if game.counts:
        return names.result_name(game.win)
    if not game.won:
        return translate("History", "Not won")
    return names.result_name(Grade.ANY) if game.help else translate("History", "Win")


def stars_of(game: GameSummary) -> int | None:
    """Count the stars that a game earned, which is None if it was not played for any."""
    stars = mode_of(game).stars(game)
    return sum(stars) if stars else None


def _mode(game: GameSummary) -> str:
    """Name the day, the stop or the pyramid of a try, and else only its mode."""
    return title_of(game) if game.entry else words_of(game).name()


def _count(value: int | None) -> str:
    return number(value) if value else ""


def _score(game: GameSummary, scoring: Scoring) -> int | None:
    """Give a game's score, unless its mode is not played for that one."""
    return game.score(scoring) if Readout.SCORE in mode_of(game).readouts else None


def _figure(value: int | None) -> str:
    return "" if value is None else number(value)


def _stars(game: GameSummary) -> str:
    stars = stars_of(game)
    return translate("History", "{number} of 3").format(number=stars) if stars else ""


def _difficulty(game: GameSummary) -> str:
    return names.kind_name(game.difficulty) if game.difficulty else ""


def _kind(game: GameSummary) -> str:
    return names.kind_name(game.kind) if game.counts else ""


def _help(game: GameSummary, between: str = ", ") -> str:
    kinds = (
        game.hints and translate("History", "%n hint(s)", "", game.hints),
        Help.VERDICT in game.help and translate("History", "live check"),
        Help.REVIEW in game.help and translate("History", "review"),
        Help.SOLUTION in game.help and translate("History", "solution"),
        Help.ELSEWHERE in game.help and translate("History", "in another game"),
    )
    return between.join(kind for kind in kinds if kind).capitalize()
