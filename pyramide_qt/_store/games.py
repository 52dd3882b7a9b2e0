"""Game records to and from their rows."""

import sqlite3
from collections.abc import Iterable
from datetime import date
from itertools import takewhile
from operator import itemgetter
from typing import Any

from pyramide_qt._engine.deals import DealKind, ranks_of
from pyramide_qt._engine.game import Game, Glimpse
from pyramide_qt._engine.notation import parse_deal, parse_moves, spell
from pyramide_qt._engine.rules import Rules
from pyramide_qt._engine.scoring import Grade, Scoring
from pyramide_qt._store.challenges import challenges
from pyramide_qt._store.database import Row, insert, lenient_text
from pyramide_qt._store.order import next_sequence, pull_back_wrong_dates, settle_practice
from pyramide_qt._store.queries import NEWEST_FIRST, WON
from pyramide_qt._store.record import GameRecord, Result, now_ms

# What a result is known by in any database: the game's uid, and when it was finished.
MARK = "substr(uid, 1, instr(uid || '@', '@') - 1) || '@' || finished_at"
# A reset makes a result's number of changes odd, and a restore makes it even again.
RESET_MARKS = "SELECT mark FROM resets WHERE changes % 2"

# Fields of the record that are columns as they stand.
_NUMBERS = ("clock_ms", "total_ms", "undos", "hints", "restarts")
_OPTIONAL = ("challenge", "deal_number", "started_at", "finished_at")
_FLAGS = ("side", "saw_verdict", "reviewed", "saw_solution", "helped_elsewhere", "on_the_day")


class UnreadableGameError(Exception):
    """One row holds cards or moves that make no game. The other rows are unaffected."""


def save_games(db: sqlite3.Connection, records: Iterable[GameRecord]) -> None:
    for record in records:
        write_game(db, record)
        if record.finished:
            settle_practice(db, ranks_of(record.game.deal))


def write_game(db: sqlite3.Connection, record: GameRecord) -> None:
    """A finished game is final, so writing it again does nothing."""
    row = _row_of(record)
    if record.finished_at is None:
        _make_room_for(db, record)
        updates = ", ".join(f"{name} = excluded.{name}" for name in row)
        upsert = f"ON CONFLICT (uid) DO UPDATE SET {updates} WHERE result IS NULL"
        insert(db, "games", row, upsert)
    elif not record.started:
        db.execute("DELETE FROM games WHERE uid = ? AND result IS NULL", (record.uid,))
    elif not is_reset(db, mark_of(row)):
        sequence = next_sequence(db, record.finished_at)
        add_result(db, row | {"sequence": sequence})
        pull_back_wrong_dates(db, record.finished_at, sequence)


def add_result(db: sqlite3.Connection, row: Row) -> bool:
    """Insert a finished game in place of its unfinished self. False if it was here already."""
    mark = mark_of(row)
    uid = mark.partition("@")[0]
    query = f"SELECT uid, {MARK}, finished_at FROM games WHERE uid IN (?, ?) ORDER BY uid DESC"
    for their_uid, their_mark, finished_at in db.execute(query, (uid, mark)).fetchall():
        if their_mark == mark:
            # A sequence is only ever lowered, so the lower is the later word on it.
            db.execute(
                """UPDATE games SET sequence = min(sequence, ?1), counted_again = counted_again | ?2
                WHERE uid = ?3 AND (sequence > ?1 OR counted_again < ?2)""",
                (row["sequence"], row["counted_again"], their_uid),
            )
            return False
        if finished_at is None:
            db.execute("DELETE FROM games WHERE uid = ?", (uid,))
        # One game was finished on two computers. The later result goes by its mark.
        elif finished_at < row["finished_at"]:
            uid = mark
        else:
            db.execute("UPDATE games SET uid = ? WHERE uid = ?", (their_mark, uid))
            db.execute("DELETE FROM reviews WHERE uid = ?", (uid,))
    insert(db, "games", row | {"uid": uid})
    return True


def mark_of(row: Row) -> str:
    return f"{str(row['uid']).partition('@')[0]}@{row['finished_at']}"


def is_reset(db: sqlite3.Connection, mark: str) -> bool:
    query = f"SELECT 1 FROM ({RESET_MARKS}) WHERE mark = ?"
    return db.execute(query, (mark,)).fetchone() is not None


def drop_reset_games(db: sqlite3.Connection) -> int:
    dropped = db.execute(f"DELETE FROM games WHERE {MARK} IN ({RESET_MARKS})").rowcount
    db.execute("DELETE FROM reviews WHERE uid NOT IN (SELECT uid FROM games)")
    return dropped


def count_results(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(result) FROM games").fetchone()[0])


def has_result(db: sqlite3.Connection, uid: str) -> bool:
    query = "SELECT 1 FROM games WHERE uid = ? AND result IS NOT NULL"
    return db.execute(query, (uid,)).fetchone() is not None


def read_game(db: sqlite3.Connection, uid: str) -> GameRecord:
    # A garbled text then spoils this game alone, rather than reading as a damaged file.
    db.text_factory = lenient_text
    try:
        cursor = db.execute("SELECT * FROM games WHERE uid = ?", (uid,))
        names = [column[0] for column in cursor.description]
        return _record_of(dict(zip(names, cursor.fetchone(), strict=True)))
    except (ValueError, TypeError) as error:
        raise UnreadableGameError(uid) from error
    finally:
        db.text_factory = str


def game_in_progress(db: sqlite3.Connection, *, side: bool = False) -> GameRecord | None:
    query = "SELECT uid FROM games WHERE sequence IS NULL AND side = ? ORDER BY id DESC"
    row = db.execute(query, (side,)).fetchone()
    return read_game(db, row[0]) if row else None


def current_streak(db: sqlite3.Connection, grade: Grade = Grade.ANY) -> int:
    """Reads back to its start only, so that it costs nothing at launch."""
    query = f"""SELECT {WON} AND grade >= {grade:d} FROM games
        WHERE sequence IS NOT NULL AND NOT practice ORDER BY {NEWEST_FIRST}"""
    return len(list(takewhile(itemgetter(0), db.execute(query))))


def _make_room_for(db: sqlite3.Connection, record: GameRecord) -> None:
    """Keep to one unfinished ordinary game and one side game. One never started just goes."""
    uid, others = record.uid, f"sequence IS NULL AND side = {record.side:d} AND uid != :uid"
    db.execute(f"DELETE FROM games WHERE {others} AND started_at IS NULL", {"uid": uid})
    # One that could not be resumed is kept as practice: the player did not lose it.
    db.execute(
        "UPDATE games SET result = 'lost', side = 1, practice = 1, finished_at = :now, "
        f"sequence = :sequence WHERE {others}",
        {"uid": uid, "now": now_ms(), "sequence": next_sequence(db, 0)},
    )


def _row_of(record: GameRecord) -> Row:
    game = record.game
    return {
        "uid": record.uid,
        "result": record.result.value if record.result else None,
        "rules": str(game.rules),
        "practice": record.side,
        "counted_again": False,
        "keeps_star": False,
        "kind": record.kind.value,
        "daily_date": record.daily_date.isoformat() if record.daily_date else None,
        "scoring": record.scoring.value,
        "score": record.score.total,
        "cursor": game.cursor,
        "cards_left": game.position.cards_left,
        "grade": record.grade,
        "ranks": ranks_of(game.deal),
        "cards": spell(game.deal),
        "moves": spell(game.moves),
        "glimpses": " ".join(f"{cursor}:{unseen}" for cursor, unseen in game.glimpses),
        "may_know_more": game.may_know_more,
        **{name: getattr(record, name) for name in (*_NUMBERS, *_OPTIONAL, *_FLAGS)},
    }


def _record_of(row: dict[str, Any]) -> GameRecord:
    rules = Rules.parse(row["rules"])
    game = Game.of(rules, parse_deal(str(row["cards"])), parse_moves(str(row["moves"])))
    glimpses = tuple(Glimpse(*map(int, word.split(":"))) for word in row["glimpses"].split())
    game = game._replace(glimpses=glimpses, may_know_more=bool(row["may_know_more"]))
    plain = {name: row[name] for name in (*_NUMBERS, *_OPTIONAL)}
    plain |= {name: bool(row[name]) for name in _FLAGS}
    if row["challenge"] and (challenge := challenges().get(row["challenge"])):
        game = challenge.set_for(game)
    else:
        plain["challenge"] = None  # one of a later release is a practice game here
    return GameRecord(
        uid=row["uid"],
        game=game.at(row["cursor"]),
        kind=DealKind(row["kind"]),
        daily_date=date.fromisoformat(row["daily_date"]) if row["daily_date"] else None,
        scoring=Scoring(row["scoring"]),
        result=Result(row["result"]) if row["result"] else None,
        **plain,
    )
