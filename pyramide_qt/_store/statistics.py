"""The figures, as queries over the games that count. docs/statistics.md defines each."""

import sqlite3
from datetime import date
from enum import Enum
from typing import NamedTuple

from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._store.game_filter import NEWEST_FIRST, OLDEST_FIRST, GameFilter
from pyramide_qt._store.history import GameSummary, first_games

TOP_PLACES = 10

_WON = "result = 'won'"
_SETS_RECORDS = f"{_WON} AND grade > 0"


class Totals(NamedTuple):
    """Here and in `Scores`, a figure is None where it has no games to come from."""

    played: int
    won: int
    seconds_played: int
    average_winning_seconds: float | None
    best_seconds: int | None
    fewest_moves: int | None


class Scores(NamedTuple):
    played: int
    top: int | None
    average: float | None
    average_of_wins: float | None


class Day(NamedTuple):
    played: int
    won: int


class Ranking(Enum):
    """Each value is the terms of an ORDER BY."""

    FASTEST = "clock_ms"
    FEWEST_MOVES = "cursor"
    HIGHEST_SCORE = "score DESC"


def any_counted(db: sqlite3.Connection, chosen: GameFilter) -> bool:
    return db.execute(f"SELECT 1 FROM games WHERE {chosen.counted}").fetchone() is not None


def totals(db: sqlite3.Connection, chosen: GameFilter) -> Totals:
    query = f"""SELECT
        count(*),
        count(*) FILTER (WHERE {_WON}),
        coalesce(sum(total_ms), 0) / 1000,
        avg(clock_ms / 1000) FILTER (WHERE {_WON}),
        min(clock_ms / 1000) FILTER (WHERE {_SETS_RECORDS}),
        min(cursor) FILTER (WHERE {_SETS_RECORDS})
        FROM games WHERE {chosen.counted}"""
    return Totals(*db.execute(query).fetchone())


def scores(db: sqlite3.Connection, chosen: GameFilter, scoring: Scoring) -> Scores:
    query = f"""SELECT
        count(*),
        max(score) FILTER (WHERE {_SETS_RECORDS}),
        avg(score),
        avg(score) FILTER (WHERE {_WON})
        FROM games WHERE scoring = ? AND {chosen.counted}"""
    return Scores(*db.execute(query, (scoring.value,)).fetchone())


def top_ten(db: sqlite3.Connection, chosen: GameFilter, ranking: Ranking) -> list[GameSummary]:
    """Of equal results, the earlier ranks higher. To rank scores, choose one scoring."""
    order = f"{ranking.value}, {OLDEST_FIRST}"
    return first_games(db, f"{chosen.counted} AND {_SETS_RECORDS}", order, TOP_PLACES)


def latest_games(db: sqlite3.Connection, chosen: GameFilter, limit: int) -> list[GameSummary]:
    """The end of the line of games that the streaks come from, oldest first."""
    return first_games(db, chosen.in_streaks, NEWEST_FIRST, limit)[::-1]


def winning_seconds(db: sqlite3.Connection, chosen: GameFilter) -> list[int]:
    query = f"SELECT clock_ms / 1000 FROM games WHERE {chosen.counted} AND {_WON}"
    return [seconds for (seconds,) in db.execute(query)]


def days_played(db: sqlite3.Connection, chosen: GameFilter) -> dict[date, Day]:
    query = f"""SELECT
        date(finished_at / 1000, 'unixepoch', 'localtime') AS day, count(*), sum({_WON})
        FROM games WHERE {chosen.counted} GROUP BY day"""
    return {date.fromisoformat(day): Day(played, won) for day, played, won in db.execute(query)}


def daily_deals_won(db: sqlite3.Connection) -> set[date]:
    """A day is earned by any win of its deal, so neither practice nor a filter is left out."""
    query = f"SELECT daily_date FROM games WHERE daily_date IS NOT NULL AND {_WON}"
    return {date.fromisoformat(day) for (day,) in db.execute(query)}
