"""The figures, as queries over the finished games. docs/statistics.md defines each."""

import re
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.rules import LEGAL_RULES, Rules
from pyramide_qt._engine.scoring import Grade, Scoring
from pyramide_qt._store.history import (
    ALL_GAMES,
    SUMMARY_COLUMNS,
    GameFilter,
    GameSummary,
    SortKey,
    summary_of,
)
from pyramide_qt._store.queries import NEWEST_FIRST, OLDEST_FIRST, WON, Queries
from pyramide_qt._store.record import GameRecord, Result
from pyramide_qt._store.trends import LOSS, Line, Run

TOP_PLACES = 10
_MARK = f"CASE WHEN {WON} THEN grade ELSE '{LOSS}' END"
_BATCH = 500  # older SQLite takes at most 999 parameters


class Streak(NamedTuple):
    """The wins in a row at one grade or a stricter one."""

    current: int
    longest: int
    longest_earlier: int  # what the current one has to beat
    longest_dates: tuple[int, int] | None  # of equally long streaks, the first one's


class Streaks(NamedTuple):
    """The headline, over every game that counts: `streaks.of[Grade.CLEAN].longest`."""

    played: int
    won: int
    of: Mapping[Grade, Streak]


class Totals(NamedTuple):
    played: int
    won: int
    seconds_played: int
    average_scores: Mapping[Scoring, float]  # of the scorings that have games


class Measure(Enum):
    TIME = auto()
    MOVES = auto()
    SCORE = auto()


class Ranking(NamedTuple):
    """A way to compare wins. Scores are compared within one scoring."""

    measure: Measure
    scoring: Scoring | None = None

    @property
    def counts_time(self) -> bool:
        """A restart sets the clock back, so a game that had one takes no part in these."""
        return self.scoring.counts_time if self.scoring else self.measure is Measure.TIME

    @property
    def condition(self) -> str:
        """Which of the wins without help take part."""
        scored_so = f"scoring = '{self.scoring.value}'" if self.scoring else "1"
        return f"{scored_so} AND NOT restarts" if self.counts_time else scored_so

    @property
    def terms(self) -> tuple[str, str]:
        """The SQL for a win's value, and the function that picks the best."""
        match self.measure:
            case Measure.TIME:
                return "clock_ms / 1000", "min"
            case Measure.MOVES:
                return "cursor", "min"
            case Measure.SCORE:
                return "score", "max"


RANKINGS = (
    Ranking(Measure.TIME),
    Ranking(Measure.MOVES),
    *(Ranking(Measure.SCORE, scoring) for scoring in Scoring),
)


class Best(NamedTuple):
    """Three figures of the same wins. Without a win, the last two are None."""

    wins: int
    value: int | None
    average: float | None


class NewRecord(NamedTuple):
    """The longest streak of a grade, or the first place of a ranking."""

    of: Grade | Ranking
    value: int  # wins, seconds, moves or points
    previous: int


class Day(NamedTuple):
    played: int
    won: int


class Played(NamedTuple):
    """What occurs among the games, and so is worth a filter. All empty without a game."""

    rules: list[Rules]
    kinds: list[DealKind]
    scorings: list[Scoring]


class Figures(Queries):
    """All that is known of the finished games, as whole values. It is `store.figures`."""

    @staticmethod
    def of(db: sqlite3.Connection) -> "Figures":
        """For a database that no store has open."""
        return Figures(lambda query: query(db))

    def streaks(self) -> Streaks:
        line = self.line(ALL_GAMES)
        played, lost = len(line.marks), line.marks.count(LOSS)
        return Streaks(played, played - lost, {grade: _streak(line, grade) for grade in Grade})

    def records_set_by(self, record: GameRecord) -> list[NewRecord]:
        """Of the game that was stored last. There must have been something to beat."""
        this_win = f"uid = ? AND {ALL_GAMES.counted} AND {WON}"
        if not self._rows(f"SELECT 1 FROM games WHERE {this_win}", record.uid):
            return []
        found = [
            NewRecord(grade, streak.current, max(streak.longest_earlier, streak.current - 1))
            for grade, streak in self.streaks().of.items()
            if streak.current > max(1, streak.longest_earlier)
        ]
        for ranking in RANKINGS:
            value, best = ranking.terms
            [(new, old)] = self._rows(
                f"""SELECT {best}({value}), {best}({value}) FILTER (WHERE uid != ?)
                FROM games WHERE {_unaided_wins(ALL_GAMES)} AND {ranking.condition}""",
                record.uid,
            )
            if old not in (None, new):
                found.append(NewRecord(ranking, new, old))
        return found

    def latest_games(self, limit: int) -> list[GameSummary]:
        """The end of the line that the streaks come from, oldest first."""
        query = f"SELECT {SUMMARY_COLUMNS} {_first(ALL_GAMES.counted, NEWEST_FIRST, limit)}"
        return [summary_of(row) for row in reversed(self._rows(query))]

    def any_counted(self, chosen: GameFilter) -> bool:
        return bool(self._rows(f"SELECT 1 FROM games WHERE {chosen.counted} LIMIT 1"))

    def totals(self, chosen: GameFilter) -> Totals:
        means = (f"avg(score) FILTER (WHERE scoring = '{each.value}')" for each in Scoring)
        [(played, won, seconds, *averages)] = self._rows(
            f"""SELECT count(*), count(*) FILTER (WHERE {WON}), coalesce(sum(total_ms), 0) / 1000,
            {", ".join(means)} FROM games WHERE {chosen.counted}"""
        )
        scores = zip(Scoring, averages, strict=True)
        return Totals(played, won, seconds, {key: mean for key, mean in scores if mean is not None})

    def bests(self, chosen: GameFilter) -> dict[Ranking, Best]:
        """In one pass over the games."""
        terms = (
            f"{function}({ranking.terms[0]}) FILTER (WHERE {ranking.condition})"
            for ranking in RANKINGS
            for function in ("count", ranking.terms[1], "avg")
        )
        [row] = self._rows(f"SELECT {', '.join(terms)} FROM games WHERE {_unaided_wins(chosen)}")
        return {ranking: Best(*row[3 * n : 3 * n + 3]) for n, ranking in enumerate(RANKINGS)}

    def top_ten(self, chosen: GameFilter, ranking: Ranking) -> list[tuple[int, GameSummary]]:
        """Each win with its value. Of equal values, the earlier ranks higher."""
        value, best = ranking.terms
        order = f"{value} {'DESC' if best == 'max' else 'ASC'}, {OLDEST_FIRST}"
        query = _first(f"{_unaided_wins(chosen)} AND {ranking.condition}", order, TOP_PLACES)
        rows = self._rows(f"SELECT {value}, {SUMMARY_COLUMNS} {query}")
        return [(row[0], summary_of(row[1:])) for row in rows]

    def line(self, chosen: GameFilter, mark: str = _MARK) -> Line:
        """As two texts, since a row for each game takes twice as long to fetch."""
        [(marks, moments)] = self._rows(
            f"""SELECT group_concat(mark, ''), group_concat(finished_at, ' ') FROM (
            SELECT {mark} AS mark, finished_at FROM games
            WHERE {chosen.counted} ORDER BY {OLDEST_FIRST})"""
        )
        return Line(marks or "", (moments or "").split())

    def runs(self, chosen: GameFilter) -> list[Run]:
        """Wins and losses in a row under the chosen rules and deals, oldest first.

        A game that another filter hides ends a run, or it could hide a loss between two wins.
        """
        mark = f"CASE WHEN {chosen.counted} THEN {_MARK} ELSE '-' END"
        line = self.line(GameFilter(chosen.rules, chosen.kind), mark)
        return [
            Run(
                run[0][0] != LOSS, len(run[0]), line.moment(run.start()), line.moment(run.end() - 1)
            )
            for run in re.finditer(rf"\d+|{LOSS}+", line.marks)
        ]

    def winning_seconds(self, chosen: GameFilter) -> list[int]:
        query = f"SELECT clock_ms / 1000 FROM games WHERE {chosen.counted} AND {WON}"
        return [seconds for (seconds,) in self._rows(query)]

    def days_played(self, chosen: GameFilter) -> dict[date, Day]:
        days = self._rows(
            f"""SELECT date(finished_at / 1000, 'unixepoch', 'localtime') AS day,
            count(*), sum({WON}) FROM games WHERE {chosen.counted} GROUP BY day"""
        )
        return {date.fromisoformat(day): Day(played, won) for day, played, won in days}

    def played(self, *, side_games: bool) -> Played:
        """Looks each choice up in an index, which is far quicker than reading all the games."""
        query = f"""SELECT 1 FROM games WHERE {ALL_GAMES.listed} AND practice IN (0, {side_games:d})
            AND rules = ? AND kind = ? AND scoring = ? LIMIT 1"""
        found: set[object] = set()
        for rules, kind, scoring in product(LEGAL_RULES, DealKind, Scoring):
            choices = {rules, kind, scoring}
            if choices - found and self._rows(query, str(rules), kind.value, scoring.value):
                found |= choices
        return Played(
            [each for each in LEGAL_RULES if each in found],
            [each for each in DealKind if each in found],
            [each for each in Scoring if each in found],
        )

    def any_listed(self) -> bool:
        return bool(self._rows(f"SELECT 1 FROM games WHERE {ALL_GAMES.listed} LIMIT 1"))

    def sorted_uids(self, chosen: GameFilter, key: SortKey, *, descending: bool) -> list[str]:
        """The whole history by name only, so that its lines can be read as they come into view."""
        order = [f"{term} {'DESC' if descending else 'ASC'}" for term in key.value]
        if key is not SortKey.WHEN:
            order.append(NEWEST_FIRST)
        query = f"SELECT uid FROM games WHERE {chosen.listed} ORDER BY {', '.join(order)}"
        return self._read(lambda db: [uid for (uid,) in db.execute(query)])

    def summaries(self, uids: Sequence[str]) -> Iterator[GameSummary]:
        """Passes over a game that is no longer there, as after a recovery from damage."""
        for start in range(0, len(uids), _BATCH):
            batch = uids[start : start + _BATCH]
            marks = ", ".join("?" * len(batch))
            query = f"SELECT uid, {SUMMARY_COLUMNS} FROM games WHERE uid IN ({marks})"
            rows = {row[0]: row[1:] for row in self._rows(query, *batch)}
            yield from (summary_of(rows[uid]) for uid in batch if uid in rows)


def _unaided_wins(chosen: GameFilter) -> str:
    return chosen._replace(result=Result.WON, without_help=True).counted


def _first(condition: str, order: str, limit: int) -> str:
    # Sorting ids alone lets the index do the work, and only the chosen rows are read.
    ids = f"SELECT id FROM games WHERE {condition} ORDER BY {order} LIMIT {limit}"
    return f"FROM games WHERE id IN ({ids}) ORDER BY {order}"


def _streak(line: Line, grade: Grade) -> Streak:
    extends = {ord(f"{each:d}"): "W" if each >= grade else LOSS for each in Grade}
    marks = line.marks.translate(extends)
    *earlier, current = map(len, marks.split(LOSS))
    longest_earlier = max(earlier, default=0)
    longest = max(current, longest_earlier)
    first = marks.find("W" * longest)
    dates = (line.moment(first), line.moment(first + longest - 1)) if longest else None
    return Streak(current, longest, longest_earlier, dates)
