"""Finished games as lines of a list: which of them, in what order, and what a line holds."""

from datetime import date, datetime, time, timedelta
from enum import Enum
from typing import Any, NamedTuple

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.rules import Rules
from pyramide_qt._engine.scoring import Grade, Scoring
from pyramide_qt._store.queries import EARNS_STARS, UNAIDED, WINNING_POINTS, WON
from pyramide_qt._store.record import Result
from pyramide_qt._store.stars import MOVES_OVER_PAR


def _of_its_deal(term: str) -> str:
    """NULL until the solver has looked, and for a challenge, which has stars of its own.

    Also while the ordinary game has the same cards, as a par tells that they can be won.
    """
    return f"""(SELECT {term} FROM deal_facts AS facts
        WHERE facts.ranks = games.ranks AND facts.rules = games.rules AND challenge IS NULL
        AND facts.ranks NOT IN (SELECT ranks FROM games WHERE sequence IS NULL AND NOT side))"""


PAR = _of_its_deal("par")
_STARS = _of_its_deal(
    f"""CASE WHEN {EARNS_STARS} THEN 1 + ({WINNING_POINTS} IS best_points)
    + coalesce(cursor <= par + {MOVES_OVER_PAR}, 0) ELSE 0 END"""
)


class Period(NamedTuple):
    """Whole days in local time, both ends included."""

    first: date
    last: date

    @property
    def condition(self) -> str:
        days = self.first, self.last + timedelta(days=1)
        start, end = (round(1000 * datetime.combine(day, time.min).timestamp()) for day in days)
        return f"finished_at >= {start} AND finished_at < {end}"


class GameFilter(NamedTuple):
    """None lets everything through. Only numbers and our own words reach the SQL."""

    rules: Rules | None = None
    kind: DealKind | None = None
    scoring: Scoring | None = None
    period: Period | None = None
    result: Result | None = None
    without_help: bool = False

    @property
    def listed(self) -> str:
        """The condition for the history, which shows side games too."""
        terms = ["sequence IS NOT NULL"]
        if self.rules:
            terms.append(f"rules = '{self.rules}'")
        chosen = {"kind": self.kind, "scoring": self.scoring, "result": self.result}
        terms += (f"{column} = '{choice.value}'" for column, choice in chosen.items() if choice)
        if self.period:
            terms.append(self.period.condition)
        if self.without_help:
            terms.append(UNAIDED)
        return " AND ".join(terms)

    @property
    def counted(self) -> str:
        """The condition for figures."""
        return f"{self.listed} AND NOT practice"


ALL_GAMES = GameFilter()


class SortKey(Enum):
    """Each value is the terms of an ORDER BY."""

    WHEN = ("sequence", "uid")
    RESULT = (f"CASE WHEN {WON} THEN grade END",)
    SCORE = ("score",)
    SCORING = ("scoring", "score")
    TIME = ("clock_ms",)
    MOVES = ("cursor",)
    PAR = (PAR,)
    STARS = (_STARS,)
    DIFFICULTY = (_of_its_deal("instr('easy medium hard', difficulty)"),)
    CARDS_LEFT = ("cards_left",)
    DEAL = ("CASE WHEN NOT practice OR kind IN ('daily', 'challenge') THEN kind END",)
    RULES = ("rules",)
    HELP = (f"NOT {UNAIDED}", "hints")


class GameSummary(NamedTuple):
    """A finished game, with its cards and moves left unread."""

    rules: Rules
    kind: DealKind
    scoring: Scoring
    grade: Grade
    daily_date: date | None
    difficulty: DealKind | None
    won: bool
    counts: bool  # in the figures
    saw_verdict: bool
    reviewed: bool
    saw_solution: bool
    helped_elsewhere: bool
    finished_at: int
    challenge: str | None
    deal_number: int | None
    score: int
    seconds: int
    total_seconds: int
    moves: int
    cards_left: int
    undos: int
    hints: int
    restarts: int
    par: int | None
    stars: int | None  # that this game earned

    @property
    def win(self) -> Grade | None:
        """The grade of a win, and None for a loss."""
        return self.grade if self.won else None

    @property
    def is_practice(self) -> bool:
        """The daily deal and the challenges are in no figure either, but are played in earnest."""
        return not self.counts and self.kind not in (DealKind.DAILY, DealKind.CHALLENGE)


# The SQL for those fields that are not columns as they stand.
_DERIVED = {
    "won": WON,
    "counts": "NOT practice",
    "seconds": "clock_ms / 1000",
    "total_seconds": "total_ms / 1000",
    "moves": "cursor",
    "difficulty": _of_its_deal("difficulty"),
    "par": PAR,
    "stars": _STARS,
}
SUMMARY_COLUMNS = ", ".join(_DERIVED.get(field, field) for field in GameSummary._fields)


def summary_of(row: tuple[Any, ...]) -> GameSummary:
    rules, kind, scoring, grade, day, difficulty = row[:6]
    named = Rules.parse(rules), DealKind(kind), Scoring(scoring), Grade(grade)
    daily_date = date.fromisoformat(day) if day else None
    optional = daily_date, difficulty and DealKind(difficulty)
    return GameSummary._make((*named, *optional, *map(bool, row[6:12]), *row[12:]))
