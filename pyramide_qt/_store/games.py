"""Game records to and from their rows."""

import sqlite3
from datetime import date
from typing import Any

from pyramide_qt._engine.deals import Deal, DealKind
from pyramide_qt._engine.game import Game, Glimpse
from pyramide_qt._engine.notation import parse_deal, parse_moves, spell
from pyramide_qt._engine.rules import Rules
from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._store.record import GameRecord, Result, now_ms

# Fields of the record that are columns as they stand.
_NUMBERS = ("deal_number", "clock_ms", "total_ms", "undos", "hints", "restarts")
_MOMENTS = ("started_at", "finished_at")
_FLAGS = ("side", "saw_verdict", "reviewed", "saw_solution", "helped_elsewhere")


class UnreadableGameError(Exception):
    """One row holds cards or moves that make no game. The other rows are unaffected."""


def write_game(db: sqlite3.Connection, record: GameRecord) -> None:
    """Insert or update the row. A finished game is final, so writing it again does nothing."""
    if record.finished and not record.started:
        db.execute("DELETE FROM games WHERE uid = ?", (record.uid,))
        return
    if not record.finished:
        _make_room_for(db, record)
    row = _row_of(record)
    row["sequence"] = None if record.finished_at is None else _next_sequence(db, record.finished_at)
    db.execute(
        f"INSERT INTO games ({', '.join(row)}) VALUES ({', '.join(f':{name}' for name in row)}) "
        f"ON CONFLICT (uid) DO UPDATE SET {', '.join(f'{name} = :{name}' for name in row)} "
        "WHERE result IS NULL",
        row,
    )


def read_game(db: sqlite3.Connection, uid: str) -> GameRecord:
    # A garbled text then spoils this game alone, rather than reading as a damaged file.
    db.text_factory = lambda data: data.decode(errors="replace")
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


def was_finished(db: sqlite3.Connection, deal: Deal) -> bool:
    query = "SELECT 1 FROM games WHERE cards = ? AND result IS NOT NULL"
    return db.execute(query, (spell(deal),)).fetchone() is not None


def _make_room_for(db: sqlite3.Connection, record: GameRecord) -> None:
    """Keep to one unfinished ordinary game and one side game. One never started just goes."""
    uid, others = record.uid, f"sequence IS NULL AND side = {record.side:d} AND uid != :uid"
    db.execute(f"DELETE FROM games WHERE {others} AND started_at IS NULL", {"uid": uid})
    # One that could not be resumed is kept as practice: the player did not lose it.
    db.execute(
        "UPDATE games SET result = 'lost', side = 1, practice = 1, finished_at = :now, "
        f"sequence = :sequence WHERE {others}",
        {"uid": uid, "now": now_ms(), "sequence": _next_sequence(db, 0)},
    )


def _next_sequence(db: sqlite3.Connection, finished_at: int) -> int:
    """The finishing time, raised past every earlier game's.

    The order of the games then survives a clock that is set back, and the games from two
    computers still merge in the order in which they were played.
    """
    (latest,) = db.execute("SELECT max(sequence) FROM games").fetchone()
    return max(finished_at, int(latest or 0) + 1)


def _row_of(record: GameRecord) -> dict[str, object]:
    game = record.game
    return {
        "uid": record.uid,
        "result": record.result.value if record.result else None,
        "rules": str(game.rules),
        "practice": record.side,
        "kind": record.kind.value,
        "daily_date": record.daily_date.isoformat() if record.daily_date else None,
        "scoring": record.scoring.value,
        "score": record.score.total,
        "cursor": game.cursor,
        "cards_left": game.position.cards_left,
        "grade": record.grade,
        "cards": spell(game.deal),
        "moves": spell(game.moves),
        "glimpses": " ".join(f"{cursor}:{unseen}" for cursor, unseen in game.glimpses),
        "may_know_more": game.may_know_more,
        **{name: getattr(record, name) for name in (*_NUMBERS, *_MOMENTS, *_FLAGS)},
    }


def _record_of(row: dict[str, Any]) -> GameRecord:
    rules = Rules.parse(row["rules"])
    game = Game.of(rules, parse_deal(str(row["cards"])), parse_moves(str(row["moves"])))
    glimpses = tuple(Glimpse(*map(int, word.split(":"))) for word in row["glimpses"].split())
    game = game._replace(glimpses=glimpses, may_know_more=bool(row["may_know_more"]))
    plain = {name: row[name] for name in (*_NUMBERS, *_MOMENTS)}
    plain |= {name: bool(row[name]) for name in _FLAGS}
    return GameRecord(
        uid=row["uid"],
        game=game.at(row["cursor"]),
        kind=DealKind(row["kind"]),
        daily_date=date.fromisoformat(row["daily_date"]) if row["daily_date"] else None,
        scoring=Scoring(row["scoring"]),
        result=Result(row["result"]) if row["result"] else None,
        **plain,
    )
