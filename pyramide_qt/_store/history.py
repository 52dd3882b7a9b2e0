"""Finished games as lines of a list. Their cards and moves are left unread."""

import sqlite3
from collections.abc import Iterator, Sequence
from datetime import date
from enum import Enum
from typing import Any, NamedTuple

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.rules import Rules
from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._store.game_filter import NEWEST_FIRST, GameFilter


class GameSummary(NamedTuple):
    finished_at: int
    won: bool
    practice: bool
    rules: Rules
    kind: DealKind
    deal_number: int | None
    daily_date: date | None
    scoring: Scoring
    score: int
    seconds: int
    total_seconds: int
    moves: int
    cards_left: int
    undos: int
    hints: int
    restarts: int
    saw_verdict: bool
    reviewed: bool
    saw_solution: bool
    helped: bool


class SortKey(Enum):
    """Each value is the terms of an ORDER BY."""

    WHEN = ("sequence", "uid")
    RESULT = ("result", "NOT practice")
    SCORE = ("score",)
    SCORING = ("scoring", "score")
    TIME = ("clock_ms",)
    MOVES = ("cursor",)
    CARDS_LEFT = ("cards_left",)
    DEAL = ("kind",)
    RULES = ("rules",)
    HELP = ("grade = 0", "hints")


# The fields of GameSummary, with the SQL for those that are not columns as they stand.
_DERIVED = {
    "won": "result = 'won'",
    "helped": "grade = 0",
    "seconds": "clock_ms / 1000",
    "total_seconds": "total_ms / 1000",
    "moves": "cursor",
}
_COLUMNS = ", ".join(_DERIVED.get(field, field) for field in GameSummary._fields)
_BATCH = 500  # older SQLite takes at most 999 parameters


def has_finished_games(db: sqlite3.Connection) -> bool:
    return db.execute("SELECT 1 FROM games WHERE sequence IS NOT NULL").fetchone() is not None


def sorted_uids(
    db: sqlite3.Connection, chosen: GameFilter, key: SortKey, *, descending: bool
) -> list[str]:
    """The whole list by name only, so that its lines can be read as they come into view."""
    order = [f"{term} {'DESC' if descending else 'ASC'}" for term in key.value]
    if key is not SortKey.WHEN:
        order.append(NEWEST_FIRST)
    query = f"SELECT uid FROM games WHERE {chosen.listed} ORDER BY {', '.join(order)}"
    return [uid for (uid,) in db.execute(query)]


def summaries_of(db: sqlite3.Connection, uids: Sequence[str]) -> Iterator[GameSummary]:
    """Passes over a game that is no longer there, as after a recovery from damage."""
    for start in range(0, len(uids), _BATCH):
        batch = uids[start : start + _BATCH]
        query = f"SELECT uid, {_COLUMNS} FROM games WHERE uid IN ({', '.join('?' * len(batch))})"
        rows = {row[0]: row[1:] for row in db.execute(query, batch)}
        yield from (_summary(rows[uid]) for uid in batch if uid in rows)


def first_games(
    db: sqlite3.Connection, condition: str, order: str, limit: int
) -> list[GameSummary]:
    # Sorting ids alone lets the index do the work, and only the chosen rows are read.
    ids = f"SELECT id FROM games WHERE {condition} ORDER BY {order} LIMIT {limit}"
    query = f"SELECT {_COLUMNS} FROM games WHERE id IN ({ids}) ORDER BY {order}"
    return [_summary(row) for row in db.execute(query)]


def _summary(row: tuple[Any, ...]) -> GameSummary:
    at, won, practice, rules, kind, number, daily_date, scoring, *rest = row
    *counts, saw_verdict, reviewed, saw_solution, helped = rest
    return GameSummary._make(
        (
            at,
            bool(won),
            bool(practice),
            Rules.parse(rules),
            DealKind(kind),
            number,
            date.fromisoformat(daily_date) if daily_date else None,
            Scoring(scoring),
            *counts,
            *map(bool, (saw_verdict, reviewed, saw_solution, helped)),
        )
    )
