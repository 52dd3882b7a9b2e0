"""Taking games from another file, which may be old, damaged or edited.

A merge is a union of results by their marks. So the order of merges makes no difference, and
neither does repeating one.
"""

import re
import sqlite3
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path

from pyramide_qt._engine.cards import PACK
from pyramide_qt._engine.deals import DEAL_NUMBERS, DealKind
from pyramide_qt._engine.position import POINTS_PER_CARD
from pyramide_qt._engine.rules import LEGAL_RULES
from pyramide_qt._engine.scoring import Grade, Scoring
from pyramide_qt._store.database import (
    FAILURES,
    Row,
    cancellable,
    checked_version,
    insert,
    lenient_text,
    migrate,
    open_to_read,
    scratch_database,
    transaction,
)
from pyramide_qt._store.games import MARK, RESET_MARKS
from pyramide_qt._store.notices import StoreError, StoreFault
from pyramide_qt._store.record import Result
from pyramide_qt._store.schema import MIGRATIONS

_Check = Callable[[object], bool]

_LONGEST_TEXT = 1_000_000
_FEWEST_BYTES_PER_GAME = 300


def _whole(allowed: range) -> _Check:
    return lambda value: isinstance(value, int) and value in allowed


def _one_of(values: Iterable[object]) -> _Check:
    return frozenset(values).__contains__


def _text(pattern: str) -> _Check:
    fits = re.compile(pattern).fullmatch
    return lambda value: isinstance(value, str) and fits(value) is not None


def _optional(check: _Check) -> _Check:
    return lambda value: value is None or check(value)


def _is_text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= _LONGEST_TEXT


def _is_date(value: object) -> bool:
    try:
        return date.fromisoformat(str(value)).isoformat() == value
    except ValueError:
        return False


_FLAG = _whole(range(2))
_COUNT = _whole(range(10**7))
_MILLISECONDS = _whole(range(10**12))
_MOMENT = _whole(range(3 * 10**13))  # to the year 2920: Windows shows no dates past 3000
_UID = _text(r"[^@\0]{1,64}(@\d{1,14})?")
_RANKS = _text(r"\w{52}")
_RULES = _one_of(map(str, LEGAL_RULES))

# What a row must hold to be taken. Cards and moves that make no game spoil only its replay.
_CHECKS: Mapping[str, Mapping[str, _Check]] = {
    "games": {
        "uid": _UID,
        "result": _optional(_one_of(result.value for result in Result)),
        **dict.fromkeys(("sequence", "started_at", "finished_at"), _optional(_MOMENT)),
        "rules": _RULES,
        "kind": _one_of(kind.value for kind in DealKind),
        "deal_number": _optional(_whole(DEAL_NUMBERS)),
        "daily_date": _optional(_is_date),
        "challenge": _optional(_text(r".{1,100}")),
        "scoring": _one_of(scoring.value for scoring in Scoring),
        "grade": _one_of(Grade),
        "cards_left": _whole(range(53)),
        **dict.fromkeys(("score", "cursor", "undos", "hints", "restarts"), _COUNT),
        **dict.fromkeys(("clock_ms", "total_ms"), _MILLISECONDS),
        **dict.fromkeys(("side", "practice", "may_know_more", "helped_elsewhere"), _FLAG),
        **dict.fromkeys(("saw_verdict", "reviewed", "saw_solution", "counted_again"), _FLAG),
        **dict.fromkeys(("on_the_day", "keeps_star"), _FLAG),
        **dict.fromkeys(("ranks", "cards", "moves", "glimpses"), _is_text),
    },
    "solutions_seen": {"ranks": _RANKS},
    "deal_facts": {
        "ranks": _RANKS,
        "rules": _RULES,
        "par": _optional(_whole(range(1, 10_000))),
        "best_points": _optional(_whole(range(POINTS_PER_CARD * len(PACK) + 1))),
        "difficulty": _optional(_one_of(("easy", "medium", "hard"))),
    },
    "exercise_tries": {"uid": _UID, "cursor": _COUNT, "tried_at": _MOMENT, "solved": _FLAG},
    "resets": {"mark": _UID, "changes": _COUNT},
    "settings": {"name": _is_text, "value": _is_text},
}


@contextmanager
def other_file(path: Path, *, with_log: bool = True) -> Iterator[sqlite3.Connection]:
    """One of our databases, of any version that we know, to be read with care."""
    with closing(open_to_read(path, with_log=with_log)) as other:
        other.text_factory = lenient_text
        other.execute("PRAGMA writable_schema = ON")  # lets a file that is cut short be read
        if sys.version_info >= (3, 11):
            other.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 4 * _LONGEST_TEXT)
        # We make neither views nor virtual tables, and reading one need never end.
        strange = "SELECT 1 FROM sqlite_master WHERE rootpage = 0"
        if checked_version(other) == 0 or other.execute(strange).fetchone():
            raise StoreError(StoreFault.NOT_OURS)
        yield other


@contextmanager
def upgraded(
    other: sqlite3.Connection, report: Callable[[], None] = lambda: None
) -> Iterator[sqlite3.Connection]:
    """The file itself, or if it is of an older version, an upgraded copy of what can be read."""
    version = checked_version(other)
    if version == len(MIGRATIONS):
        yield other
        return
    with closing(scratch_database(version)) as copy, cancellable(copy, report):
        copy.text_factory = lenient_text
        tables = copy.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        with transaction(copy):
            for (table,) in tables:
                columns = [name for _, name, *_ in copy.execute(f"PRAGMA table_info({table})")]
                for row in _readable_rows(other, table, columns):
                    report()
                    with suppress(sqlite3.IntegrityError):
                        insert(copy, table, row)
        migrate(copy)
        yield copy


def valid_rows(other: sqlite3.Connection, table: str) -> Iterator[Row]:
    checks = _CHECKS[table]
    for row in _readable_rows(other, table, list(checks)):
        if all(check(row[name]) for name, check in checks.items()):
            yield row


def results_in(other: sqlite3.Connection) -> Iterator[Row]:
    for row in valid_rows(other, "games"):
        if None not in (row["result"], row["sequence"], row["finished_at"]):
            yield row


def merge_notes(db: sqlite3.Connection, other: sqlite3.Connection) -> None:
    """What travels with the games. Rows are only ever added to these tables."""
    for table in ("solutions_seen", "exercise_tries", "deal_facts"):
        for row in valid_rows(other, table):
            insert(db, table, row, "ON CONFLICT DO NOTHING")


def marks_in(db: sqlite3.Connection) -> Iterator[str]:
    query = f"SELECT {MARK} FROM games NOT INDEXED WHERE result IS NOT NULL"
    return (mark for (mark,) in db.execute(query))


def accounted_for(db: sqlite3.Connection) -> set[str]:
    """The marks of the results that are here, or that the player has reset."""
    query = f"SELECT {MARK} FROM games WHERE sequence IS NOT NULL UNION ALL {RESET_MARKS}"
    return {mark for (mark,) in db.execute(query)}


def _readable_rows(other: sqlite3.Connection, table: str, columns: list[str]) -> Iterator[Row]:
    query = f"SELECT {', '.join(columns)} FROM {table} NOT INDEXED"
    taken = 0
    with suppress(*FAILURES):
        for values in other.execute(query):
            taken += 1
            yield dict(zip(columns, values, strict=True))
        return
    if table == "games":
        # Damage ends a scan, but the games past it can be asked for one by one.
        for game in _likely_ids(other):
            with suppress(*FAILURES):
                if values := other.execute(f"{query} WHERE id = ?", (game,)).fetchone():
                    taken -= 1
                    if taken < 0:
                        yield dict(zip(columns, values, strict=True))


def _likely_ids(other: sqlite3.Connection) -> range:
    (pages,) = other.execute("PRAGMA page_count").fetchone()
    (page_size,) = other.execute("PRAGMA page_size").fetchone()
    last = most = pages * page_size // _FEWEST_BYTES_PER_GAME
    with suppress(*FAILURES):
        last = other.execute("SELECT max(id) FROM games NOT INDEXED").fetchone()[0] or 0
    return range(max(0, last - most) + 1, last + 1)
