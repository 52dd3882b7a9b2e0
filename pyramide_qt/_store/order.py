"""The order of the finished games, and which of them count.

A game's `sequence` is its finishing time, raised past that of every game before it. So the order
survives a clock that is set back, and two computers' games merge in the order of play.
"""

import sqlite3


def next_sequence(db: sqlite3.Connection, finished_at: int) -> int:
    (latest,) = db.execute("SELECT max(sequence) FROM games").fetchone()
    return max(finished_at, int(latest or 0) + 1)


def pull_back_wrong_dates(db: sqlite3.Connection, now: int, sequence: int) -> None:
    """A game that was finished `now` had to be raised to `sequence`, so some date is wrong.

    Either the games dated after it were ahead, or it is behind. The majority is believed, and
    the present in a tie. Games that were ahead go to just after the one before them, which lets
    later games have their true times again. The order itself never changes.
    """
    if sequence <= now:
        return
    tail = db.execute(
        "SELECT id, sequence, finished_at FROM games WHERE sequence BETWEEN ? AND ? "
        "ORDER BY sequence, uid",
        (now, sequence),
    ).fetchall()
    if 2 * sum(finished_at > now for _, _, finished_at in tail) > len(tail):
        return
    (last,) = db.execute("SELECT max(sequence) FROM games WHERE sequence < ?", (now,)).fetchone()
    for game, old, finished_at in tail:
        last = min(old, max((last or 0) + 1, finished_at if finished_at <= now else 0))
        if last < old:
            db.execute("UPDATE games SET sequence = ? WHERE id = ?", (last, game))


def mend_old_order(db: sqlite3.Connection) -> None:
    """Version 1 only ever raised. Pull back from the end of each run of raised games."""
    query = """SELECT finished_at, sequence FROM (
        SELECT finished_at, sequence,
            lead(sequence > finished_at, 1, 0) OVER (ORDER BY sequence, uid) AS run_goes_on
        FROM games WHERE sequence IS NOT NULL
    ) WHERE sequence > finished_at AND NOT run_goes_on ORDER BY sequence"""
    for finished_at, sequence in db.execute(query).fetchall():
        pull_back_wrong_dates(db, finished_at, sequence)


def settle_practice(db: sqlite3.Connection, ranks: str | None = None) -> None:
    """A deal counts once: by its first result that is no side game. None settles every deal."""
    first = """SELECT uid FROM games AS same
        WHERE same.ranks = games.ranks AND same.side = 0 AND same.sequence IS NOT NULL
        ORDER BY same.sequence, same.uid LIMIT 1"""
    deals = "1" if ranks is None else "ranks = :ranks"
    db.execute(
        f"""UPDATE games SET practice = NOT practice
        WHERE {deals} AND result IS NOT NULL
        AND practice != (NOT counted_again AND uid IS NOT ({first}))""",
        {"ranks": ranks},
    )
