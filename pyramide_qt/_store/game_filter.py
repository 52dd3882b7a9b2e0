"""Which finished games a figure or a list covers, and the SQL that picks them."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.rules import Rules
from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._store.record import Result

# Never `finished_at`: the clock may have been changed between two games.
OLDEST_FIRST = "sequence, uid"
NEWEST_FIRST = "sequence DESC, uid DESC"


class Period(NamedTuple):
    """Whole days in local time, both ends included."""

    first: date
    last: date

    @property
    def condition(self) -> str:
        start, end = _midnight(self.first), _midnight(self.last + timedelta(days=1))
        return f"finished_at >= {start} AND finished_at < {end}"


class GameFilter(NamedTuple):
    """None lets everything through. Only numbers and enum values reach the SQL, never text."""

    rules: Rules | None = None
    kind: DealKind | None = None
    scoring: Scoring | None = None
    period: Period | None = None
    result: Result | None = None
    without_help: bool = False

    @property
    def listed(self) -> str:
        """The condition for the history, which shows practice games too."""
        terms = ["sequence IS NOT NULL"]
        if self.rules:
            terms.append(f"rules = '{self.rules}'")
        chosen = {"kind": self.kind, "scoring": self.scoring, "result": self.result}
        terms += (f"{column} = '{choice.value}'" for column, choice in chosen.items() if choice)
        if self.period:
            terms.append(self.period.condition)
        if self.without_help:
            terms.append("grade > 0")
        return " AND ".join(terms)

    @property
    def counted(self) -> str:
        """The condition for figures."""
        return f"{self.listed} AND NOT practice"

    @property
    def in_streaks(self) -> str:
        """The condition for streaks, which leaves out no loss from between two wins."""
        unbroken = GameFilter(self.rules, self.kind).counted
        if self.period is None:
            return unbroken
        # All that follows the period's first game, even if a wrong clock dated it otherwise.
        first = f"SELECT min(sequence) FROM games WHERE {unbroken} AND {self.period.condition}"
        return f"{unbroken} AND sequence >= ({first})"


ALL_GAMES = GameFilter()


def _midnight(day: date) -> int:
    return round(1000 * datetime.combine(day, time.min).timestamp())
