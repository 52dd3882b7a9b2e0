"""What the daily deals have given: stars, days in a row and medals. See docs/challenges.md."""

from collections import Counter
from collections.abc import Mapping
from datetime import date
from enum import Enum
from functools import cache
from typing import NamedTuple

from pyramide_qt._engine.deals import Deal, ranks_of
from pyramide_qt._store.queries import UNAIDED, WINNING_POINTS, WON, Queries
from pyramide_qt._store.stars import MOVES_OVER_PAR, Facts, Stars

_WINS = f"daily_date IS NOT NULL AND {WON}"
_WITH_FACTS = "games LEFT JOIN deal_facts USING (ranks, rules)"


class Medal(Enum):
    """The value is the stars that a month needs for it."""

    BRONZE = 10
    SILVER = 30
    GOLD = 60

    @staticmethod
    def earned_by(stars: int) -> "Medal | None":
        return next((medal for medal in reversed(Medal) if stars >= medal.value), None)

    @staticmethod
    def next_after(stars: int) -> "Medal | None":
        return next((medal for medal in Medal if stars < medal.value), None)


class WonDay(NamedTuple):
    on_the_day: bool  # or else caught up later
    stars: Stars  # none, if every win had help


class Win(NamedTuple):
    helped: bool
    moves: int
    seconds: int
    points: int


class Tries(NamedTuple):
    """All that is known of one day's deal."""

    wins: list[Win]  # the best first: without help, then the shortest, then the quickest
    facts: Facts
    saw_solution: bool


class Diary:
    """The days whose deal has been won. A month is known by its first day."""

    def __init__(self, days: Mapping[date, WonDay]) -> None:
        self.days = days
        self._runs: dict[int, int] = {}  # the days in a row that end on each ordinal
        self._stars: Counter[tuple[int, int]] = Counter()
        for day, won in sorted(days.items()):
            self._stars[day.year, day.month] += sum(won.stars)
            if won.on_the_day:
                self._runs[day.toordinal()] = self._runs.get(day.toordinal() - 1, 0) + 1

    def stars_of(self, day: date) -> Stars:
        return self.days[day].stars if day in self.days else Stars()

    def stars_in_month_of(self, day: date) -> int:
        return self._stars[day.year, day.month]

    def days_in_a_row(self, today: date) -> int:
        """Today's deal may still be waiting, and after a flight west tomorrow's may be won."""
        return max(self._runs.get(today.toordinal() + step, 0) for step in (-1, 0, 1))

    @property
    def most_days_in_a_row(self) -> int:
        return max(self._runs.values(), default=0)

    @property
    def medals(self) -> dict[date, Medal]:
        """Of each month that has one, the latest first."""
        return {
            date(*month, 1): medal
            for month, stars in reversed(self._stars.items())
            if (medal := Medal.earned_by(stars))
        }


class DailyDeals(Queries):
    """Queries over the games that have a `daily_date`. It is `store.daily`."""

    def diary(self) -> Diary:
        rows = self._rows(
            f"""SELECT daily_date, max(on_the_day), max({UNAIDED} OR keeps_star),
            max({UNAIDED} AND {WINNING_POINTS} IS best_points),
            max({UNAIDED} AND cursor <= par + {MOVES_OVER_PAR})
            FROM {_WITH_FACTS} WHERE {_WINS} GROUP BY daily_date ORDER BY daily_date"""
        )
        return Diary({date.fromisoformat(row[0]): _won_day(*row[1:]) for row in rows})

    def tries(self, day: date) -> Tries:
        rows = self._rows(
            f"""SELECT {WON}, NOT {UNAIDED}, cursor, clock_ms / 1000, {WINNING_POINTS},
            par, best_points, ranks IN solutions_seen FROM {_WITH_FACTS} WHERE daily_date = ?""",
            day.isoformat(),
        )
        par, best_points, saw_solution = rows[0][5:] if rows else (None, None, False)
        wins = sorted(Win(bool(row[1]), *row[2:5]) for row in rows if row[0])
        return Tries(wins, Facts(par, best_points), bool(saw_solution))

    def day_of(self, deal: Deal) -> date | None:
        """The day that these cards were played for."""
        [(day,)] = self._rows("SELECT max(daily_date) FROM games WHERE ranks = ?", ranks_of(deal))
        return date.fromisoformat(day) if day else None

    def wins_without_facts(self) -> list[str]:
        """Their uids, the latest first. Two of their stars are not known yet."""
        query = f"""SELECT uid FROM {_WITH_FACTS} WHERE {_WINS} AND deal_facts.ranks IS NULL
            GROUP BY daily_date ORDER BY daily_date DESC"""
        return [uid for (uid,) in self._rows(query)]


@cache  # there are few kinds, and thousands of days
def _won_day(on_the_day: int, *stars: int | None) -> WonDay:
    return WonDay(bool(on_the_day), Stars(*map(bool, stars)))
