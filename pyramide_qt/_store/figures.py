"""The figures in Statistics, as queries over the games that count."""

import re
from collections.abc import Mapping
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.rules import LEGAL_RULES, Rules
from pyramide_qt._engine.scoring import Grade, Scoring
from pyramide_qt._store.history import (
    ALL_GAMES,
    SUMMARY_COLUMNS,
    GameFilter,
    GameSummary,
    summary_of,
)
from pyramide_qt._store.queries import NEWEST_FIRST, OLDEST_FIRST, WON, Queries
from pyramide_qt._store.record import GameRecord, Result
from pyramide_qt._store.tables import score_column
from pyramide_qt._store.trends import LOSS, Line, Run

TOP_PLACES = 10
_MARK = f"CASE WHEN {WON} THEN grade ELSE '{LOSS}' END"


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
    average_score: float


class Measure(Enum):
    TIME = auto()
    MOVES = auto()
    SCORE = auto()


class Ranking(NamedTuple):
    """A way to compare the wins without help of one rule set. Only a score has a scoring."""

    measure: Measure
    scoring: Scoring | None = None

    @property
    def counts_time(self) -> bool:
        """Whether the clock matters. A restart sets that back, and so keeps a game out."""
        return self.scoring.counts_time if self.scoring else self.measure is Measure.TIME

    @property
    def condition(self) -> str:
        """The SQL for which of the wins take part."""
        return "NOT restarts" if self.counts_time else "1"

    @property
    def terms(self) -> tuple[str, str]:
        """The SQL for a win's value, and the function that picks the best."""
        if self.scoring:
            return score_column(self.scoring), "max"
        return ("clock_ms / 1000" if self.measure is Measure.TIME else "cursor"), "min"


def rankings(scoring: Scoring) -> list[Ranking]:
    """List the rankings that are shown while that scoring is chosen."""
    return [Ranking(Measure.TIME), Ranking(Measure.MOVES), Ranking(Measure.SCORE, scoring)]


class Best(NamedTuple):
    """The first place of a ranking, which is None without a win, and how many wins took part."""

    wins: int
    value: int | None


class TopValue(NamedTuple):
    """One line of a top ten. Equal results share it, since the standard score soon tops out."""

    value: int
    times: int
    first_at: int


class NewRecord(NamedTuple):
    """The longest streak of a grade, or the first place of a ranking."""

    of: Grade | Ranking
    value: int  # wins, seconds, moves or points
    previous: int


class Day(NamedTuple):
    played: int
    won: int


class Played(NamedTuple):
    """What occurs among the games, and so is worth a filter. All are empty without a game."""

    rules: list[Rules]
    kinds: list[DealKind]
    modes: list[str]


class Figures(Queries):
    """Works out the streaks, the records and the other figures. It is `store.figures`."""

    def streaks(self) -> Streaks:
        line = self.line(ALL_GAMES)
        played, lost = len(line.marks), line.marks.count(LOSS)
        return Streaks(played, played - lost, {grade: _streak(line, grade) for grade in Grade})

    def records_set_by(self, record: GameRecord, scoring: Scoring) -> list[NewRecord]:
        """List the records that the latest game set. There must have been something to beat."""
        this_win = f"uid = ? AND {ALL_GAMES.counted} AND {WON}"
        if not self._rows(f"SELECT 1 FROM games WHERE {this_win}", record.uid):
            return []
        found = [
            NewRecord(grade, streak.current, max(streak.longest_earlier, streak.current - 1))
            for grade, streak in self.streaks().of.items()
            if streak.current > max(1, streak.longest_earlier)
        ]
        rivals = _unaided_wins(GameFilter(record.game.rules))
        for ranking in rankings(scoring):
            value, best = ranking.terms
            [(new, old)] = self._rows(
                f"""SELECT {best}({value}), {best}({value}) FILTER (WHERE uid != ?)
                FROM games WHERE {rivals} AND {ranking.condition}""",
                record.uid,
            )
            if old not in (None, new):
                found.append(NewRecord(ranking, new, old))
        return found

    def latest_games(self, limit: int) -> list[GameSummary]:
        """List the latest games that count, oldest first."""
        query = f"""SELECT {SUMMARY_COLUMNS} FROM games WHERE {ALL_GAMES.counted}
            ORDER BY {NEWEST_FIRST} LIMIT {limit}"""
        return [summary_of(row) for row in reversed(self._rows(query))]

    def any_counted(self, chosen: GameFilter) -> bool:
        return bool(self._rows(f"SELECT 1 FROM games WHERE {chosen.counted} LIMIT 1"))

    def count(self, chosen: GameFilter) -> int:
        return int(self._rows(f"SELECT count(*) FROM games WHERE {chosen.counted}")[0][0])

    def totals(self, chosen: GameFilter, scoring: Scoring) -> Totals:
        [row] = self._rows(
            f"""SELECT count(*), count(*) FILTER (WHERE {WON}), coalesce(sum(total_ms), 0) / 1000,
            coalesce(avg({score_column(scoring)}), 0) FROM games WHERE {chosen.counted}"""
        )
        return Totals(*row)

    def bests(self, chosen: GameFilter, scoring: Scoring) -> dict[Ranking, Best]:
        """Find the records among the chosen games, which must be of one rule set."""
        shown = rankings(scoring)
        terms = (
            f"{function}({ranking.terms[0]}) FILTER (WHERE {ranking.condition})"
            for ranking in shown
            for function in ("count", ranking.terms[1])
        )
        [row] = self._rows(f"SELECT {', '.join(terms)} FROM games WHERE {_unaided_wins(chosen)}")
        return {ranking: Best(*row[2 * n : 2 * n + 2]) for n, ranking in enumerate(shown)}

    def top_scores(self) -> dict[Rules, dict[Scoring, int | None]]:
        """Find the top score in each scoring, for each rule set that has a win without help."""
        scores = [Ranking(Measure.SCORE, scoring) for scoring in Scoring]
        terms = (f"max({each.terms[0]}) FILTER (WHERE {each.condition})" for each in scores)
        query = f"SELECT rules, {', '.join(terms)} FROM games WHERE {_unaided_wins(ALL_GAMES)}"
        rows = self._rows(f"{query} GROUP BY rules")
        return {Rules.parse(row[0]): dict(zip(Scoring, row[1:], strict=True)) for row in rows}

    def top_values(self, chosen: GameFilter, ranking: Ranking) -> list[TopValue]:
        """List the ten best values of a ranking, each with how often and when first it was had."""
        value, best = ranking.terms
        rows = self._rows(
            f"""SELECT {value} AS value, count(*), finished_at, min(sequence) FROM games
            WHERE {_unaided_wins(chosen)} AND {ranking.condition} GROUP BY value
            ORDER BY value {"DESC" if best == "max" else "ASC"} LIMIT {TOP_PLACES}"""
        )
        return [TopValue(*row[:3]) for row in rows]  # SQLite takes the date from the earliest row

    def line(self, chosen: GameFilter, mark: str = _MARK) -> Line:
        """Read each game's mark and moment, as two texts: a row for each takes twice as long."""
        [(marks, moments)] = self._rows(
            f"""SELECT group_concat(mark, ''), group_concat(finished_at, ' ') FROM (
            SELECT {mark} AS mark, finished_at FROM games
            WHERE {chosen.counted} ORDER BY {OLDEST_FIRST})"""
        )
        return Line(marks or "", (moments or "").split())

    def runs(self, chosen: GameFilter) -> list[Run]:
        """List the wins and losses in a row under the chosen rules and deals, oldest first.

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

    def played(self, *, only_counted: bool) -> Played:
        """Find the choices that have games, among those that count or among them all."""
        rows = self._rows(
            f"""SELECT DISTINCT mode, rules, kind, counts FROM games INDEXED BY games_by_choice
            WHERE sequence IS NOT NULL AND counts >= {only_counted:d}"""
        )
        rules, kinds = {row[1] for row in rows}, {row[2] for row in rows}
        return Played(
            [each for each in LEGAL_RULES if str(each) in rules],
            [each for each in DealKind if each.value in kinds],
            sorted({row[0] for row in rows}),
        )


def _unaided_wins(chosen: GameFilter) -> str:
    return chosen._replace(result=Result.WON, without_help=True).counted


def _streak(line: Line, grade: Grade) -> Streak:
    extends = {ord(f"{each:d}"): "W" if each >= grade else LOSS for each in Grade}
    marks = line.marks.translate(extends)
    *earlier, current = map(len, marks.split(LOSS))
    longest_earlier = max(earlier, default=0)
    longest = max(current, longest_earlier)
    first = marks.find("W" * longest)
    dates = (line.moment(first), line.moment(first + longest - 1)) if longest else None
    return Streak(current, longest, longest_earlier, dates)
