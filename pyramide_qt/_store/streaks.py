"""Runs of wins and of losses. Practice games are in none of them."""

import sqlite3
from collections.abc import Iterable
from itertools import groupby, takewhile
from operator import itemgetter
from typing import NamedTuple

from pyramide_qt._engine.scoring import Grade
from pyramide_qt._store.game_filter import ALL_GAMES, NEWEST_FIRST, OLDEST_FIRST, GameFilter

# Won (1 or 0) and when. A plain tuple, as there is one for every game.
Outcome = tuple[int, int]


class Streak(NamedTuple):
    won: bool
    length: int
    first_at: int
    last_at: int


class Tally(NamedTuple):
    played: int
    won: int
    current_streak: int
    longest_streak: int
    longest_earlier_streak: int  # the record that the current streak has to beat


def outcomes(db: sqlite3.Connection, condition: str, order: str = OLDEST_FIRST) -> sqlite3.Cursor:
    """An `Outcome` for each game, read as it is asked for."""
    return db.execute(
        f"SELECT result = 'won', finished_at FROM games WHERE {condition} ORDER BY {order}"
    )


def streaks(db: sqlite3.Connection, chosen: GameFilter = ALL_GAMES) -> list[Streak]:
    """Oldest first, so winning and losing streaks alternate."""
    runs = (list(run) for _, run in groupby(outcomes(db, chosen.in_streaks), itemgetter(0)))
    return [Streak(bool(run[0][0]), len(run), run[0][1], run[-1][1]) for run in runs]


def longest(among: Iterable[Streak], *, won: bool) -> Streak | None:
    """Of equally long streaks, the first: a record has to be beaten."""
    return max((run for run in among if run.won == won), key=length_of, default=None)


def length_of(streak: Streak | None) -> int:
    return streak.length if streak else 0


def current_streak(
    db: sqlite3.Connection, chosen: GameFilter = ALL_GAMES, grade: Grade = Grade.ANY
) -> int:
    """Reads back to its start only, so that it costs nothing at launch."""
    query = f"SELECT result = 'won' AND grade >= ? FROM games WHERE {chosen.in_streaks}"
    newest_first = db.execute(f"{query} ORDER BY {NEWEST_FIRST}", (grade,))
    return sum(1 for _ in takewhile(itemgetter(0), newest_first))


def tally(db: sqlite3.Connection) -> Tally:
    """The headline figures, over every rule set."""
    runs = streaks(db)
    wins = [run.length if run.won else 0 for run in runs]
    return Tally(
        played=sum(run.length for run in runs),
        won=sum(wins),
        current_streak=wins[-1] if wins else 0,
        longest_streak=max(wins, default=0),
        longest_earlier_streak=max(wins[:-1], default=0),
    )
