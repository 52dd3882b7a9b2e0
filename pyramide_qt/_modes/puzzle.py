"""Puzzles, and what follows from their results: the level, the run, and which comes next."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.task import Task
from pyramide_qt._modes.mode import Mode
from pyramide_qt._solver.jobs import PUZZLE_LEVELS, Idea
from pyramide_qt._store.record import PUZZLE_NAME, GameRecord, Result, new_uid

if TYPE_CHECKING:
    from pyramide_qt._store.findings import Exercise
    from pyramide_qt._store.history import GameSummary, History

FAILED_RESTS_MS = 3_600_000
SOLVED_RESTS_MS = 60 * 24 * FAILED_RESTS_MS
_ENTRY = re.compile(rf"(.+)/(\d)/({'|'.join(idea.value for idea in Idea)})")


class Label(NamedTuple):
    """What a puzzle is. Its text form is the entry of its games."""

    source: str  # the number of its deal, or the uid of the player's own game
    level: int  # 0 for the player's own game, which has no measured difficulty
    idea: Idea

    @staticmethod
    def of(game: GameRecord | GameSummary) -> Label:
        source, level, idea = (game.entry or "").rsplit("/", 2)
        return Label(source, int(level), Idea(idea))

    def __str__(self) -> str:
        return f"{self.source}/{self.level}/{self.idea.value}"


class PuzzleMode(Mode):
    name = PUZZLE_NAME
    allows_help = False
    readouts = ()

    def knows(self, entry: str | None) -> bool:
        return _ENTRY.fullmatch(entry or "") is not None

    def shows_stock(self, record: GameRecord) -> bool:
        return True

    def game_to_copy(self, record: GameRecord) -> Game:
        return record.game.at(record.game.start).without_redo()


PUZZLE = PuzzleMode()


def puzzle_game(game: Game, label: Label, number: int | None) -> GameRecord:
    """Make a puzzle of the position at a game's cursor, with the whole stock in sight."""
    game = game.without_redo().in_full_sight()._replace(task=Task(start=game.cursor))
    return GameRecord(new_uid(), game, DealKind.WINNABLE, number, PUZZLE.name, str(label))


def is_spotless(game: GameRecord | GameSummary) -> bool:
    """Say whether a try has had no wrong move and no help, and was not given up."""
    return not (game.help or "wrong" in game.notes or game.result is Result.LOST)


def tries_in(history: History) -> list[GameSummary]:
    return [each for each in history.tries(PUZZLE.name) if PUZZLE.knows(each.entry)]


def level_after(level: float, rated: int, difficulty: int, *, solved: bool) -> float:
    """Move a level by one result. A player solves two in three of the puzzles at their level."""
    expected = 2 / (2 + 2 ** (difficulty - level))
    level += max(0.4, 2.0 - 0.1 * rated) * (solved - expected)  # the first results say the most
    return float(min(max(level, PUZZLE_LEVELS[0]), PUZZLE_LEVELS[-1]))


class Standing:
    """What the first try of each puzzle adds up to. The tries are given oldest first."""

    def __init__(self, tries: Iterable[GameSummary]) -> None:
        self.level = float(PUZZLE_LEVELS[0])
        self.course: list[tuple[int, float]] = []  # the moment of each rated try, and the level
        self.run = self.best_run = 0
        self.tried: Counter[Idea] = Counter()
        self.solved: Counter[Idea] = Counter()
        self.firsts: dict[str, str] = {}  # the uid of each source's first try
        for each in tries:
            (source, difficulty, idea), solved = Label.of(each), is_spotless(each)
            if self.firsts.setdefault(source, each.uid) != each.uid:
                continue
            self.run = self.run + 1 if solved else 0
            self.best_run = max(self.best_run, self.run)
            self.tried[idea] += 1
            self.solved[idea] += solved
            if difficulty:
                self.level = level_after(self.level, len(self.course), difficulty, solved=solved)
                self.course.append((each.finished_at, self.level))

    def during(self, record: GameRecord) -> tuple[float, int]:
        """Give the level and the run, counting the game on the table as soon as it has failed."""
        source, difficulty, _ = Label.of(record)
        if record.finished or is_spotless(record) or source in self.firsts:
            return self.level, self.run
        if not difficulty:
            return self.level, 0
        return level_after(self.level, len(self.course), difficulty, solved=False), 0

    @property
    def difficulty(self) -> int:
        """The level of the next new puzzle."""
        return round(self.level)


def due(
    tries: Sequence[GameSummary], exercises: Sequence[Exercise], now: int
) -> Iterator[Exercise | GameSummary]:
    """Yield the player's own mistakes that were failed or are new, failed puzzles, and the rested.

    A try within an hour of the one that counted is only a repeat, and changes nothing.
    """
    latest = {each.uid: (each.tried_at, each.solved) for each in exercises if each.tried_at}
    found = {}
    for each in tries:
        source, difficulty, _ = Label.of(each)
        if source not in latest or each.finished_at - latest[source][0] >= FAILED_RESTS_MS:
            latest[source] = each.finished_at, is_spotless(each)
        if difficulty:
            found[source] = each
    rests = {False: FAILED_RESTS_MS, True: SOLVED_RESTS_MS}
    rested = {key: won for key, (at, won) in latest.items() if abs(now - at) >= rests[won]}
    yield from (each for each in exercises if rested.get(each.uid) is False)
    yield from (each for each in exercises if each.uid not in latest)
    yield from (each for source, each in reversed(found.items()) if rested.get(source) is False)
    yield from (each for each in exercises if rested.get(each.uid))
