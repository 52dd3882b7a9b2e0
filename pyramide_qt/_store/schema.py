"""The tables, as numbered migrations. A released migration is never edited: add another."""

import sqlite3
from collections.abc import Callable

from pyramide_qt._store.order import mend_old_order, settle_practice

APPLICATION_ID = 0x50595241  # "PYRA", in the file's header

Migration = tuple[str | Callable[[sqlite3.Connection], None], ...]


def _count(column: str) -> str:
    # Bounded, so that no sum overflows, whatever a backup file holds.
    return (
        f"{column} INTEGER NOT NULL "
        f"CHECK (typeof({column}) = 'integer' AND {column} BETWEEN 0 AND 1e12)"
    )


def _flag(column: str) -> str:
    return f"{column} INTEGER NOT NULL CHECK ({column} IN (0, 1))"


def _moment(column: str) -> str:
    return (
        f"{column} INTEGER CHECK ({column} IS NULL "
        f"OR typeof({column}) = 'integer' AND {column} BETWEEN 0 AND 2e14)"
    )


_VERSION_1: Migration = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    f"""CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        uid TEXT NOT NULL UNIQUE CHECK (typeof(uid) = 'text'),
        result TEXT CHECK (result IN ('won', 'lost')),
        {_moment("sequence")},
        {_moment("started_at")},
        {_moment("finished_at")},
        {_flag("open_stock")},
        rounds INTEGER NOT NULL CHECK (rounds IN (1, 2, 3)),
        kind TEXT NOT NULL CHECK (kind IN
            ('winnable', 'easy', 'medium', 'hard', 'random', 'daily', 'numbered', 'imported')),
        deal_number INTEGER CHECK (deal_number IS NULL
            OR typeof(deal_number) = 'integer' AND deal_number BETWEEN 1 AND 999999999),
        daily_date TEXT CHECK (daily_date IS date(daily_date, '+0 days') AND daily_date > '1'),
        {_flag("practice")},
        scoring TEXT NOT NULL CHECK (scoring IN ('timed', 'standard')),
        {_count("score")},
        {_count("clock_ms")},
        {_count("total_ms")},
        {_count("cursor")},
        {_count("cards_left")},
        {_count("undos")},
        {_count("hints")},
        {_count("restarts")},
        {_flag("saw_verdict")},
        {_flag("reviewed")},
        {_flag("saw_solution")},
        {_flag("helped")},
        cards TEXT NOT NULL,
        moves TEXT NOT NULL,
        CHECK ((result IS NULL) = (sequence IS NULL) AND (result IS NULL) = (finished_at IS NULL))
    )""",
    # Past the order, it holds all that the figures need, so they never read cards and moves.
    """CREATE INDEX games_in_order ON games (
        sequence, uid, result, practice, finished_at, open_stock, rounds, kind, scoring, helped,
        score, clock_ms, total_ms, cursor, cards_left
    )""",
    "CREATE INDEX games_by_cards ON games (cards)",
)

# It holds no lists of rules, kinds or scoring, so that a new one changes no table: `merge`
# checks the rows that come from other files.
_VERSION_2: Migration = (
    "ALTER TABLE games RENAME TO games_1",
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        uid TEXT NOT NULL UNIQUE,
        result TEXT,
        sequence INTEGER,
        started_at INTEGER,
        finished_at INTEGER,
        rules TEXT NOT NULL,
        kind TEXT NOT NULL,
        deal_number INTEGER,
        daily_date TEXT,
        on_the_day INTEGER NOT NULL,
        keeps_star INTEGER NOT NULL,
        challenge TEXT,
        side INTEGER NOT NULL,
        practice INTEGER NOT NULL,
        counted_again INTEGER NOT NULL,
        scoring TEXT NOT NULL,
        score INTEGER NOT NULL,
        clock_ms INTEGER NOT NULL,
        total_ms INTEGER NOT NULL,
        cursor INTEGER NOT NULL,
        cards_left INTEGER NOT NULL,
        undos INTEGER NOT NULL,
        hints INTEGER NOT NULL,
        restarts INTEGER NOT NULL,
        saw_verdict INTEGER NOT NULL,
        reviewed INTEGER NOT NULL,
        saw_solution INTEGER NOT NULL,
        helped_elsewhere INTEGER NOT NULL,
        grade INTEGER NOT NULL,
        may_know_more INTEGER NOT NULL,
        ranks TEXT NOT NULL,
        cards TEXT NOT NULL,
        moves TEXT NOT NULL,
        glimpses TEXT NOT NULL
    )""",
    # A restart is no longer help, and after an undo or a restart we can't tell what was seen.
    # Version 1 let in numbers too large to show, and dates past the year 2900.
    # It kept no local date, so a daily deal was won on the day if that day still lasted anywhere.
    """INSERT INTO games SELECT
        id, uid, result, min(sequence, 29e12), min(started_at, 29e12), min(finished_at, 29e12),
        CASE WHEN open_stock THEN 'open-' ELSE 'closed-' END || rounds,
        kind, deal_number, daily_date,
        coalesce(finished_at / 1000 < 0 + strftime('%s', daily_date, '+36 hours'), 0),
        daily_date IS NOT NULL AND result IS 'won',
        NULL, practice, practice, 0, scoring,
        min(score, 1e6), min(clock_ms, 1e11), min(total_ms, 1e11), min(cursor, 1e6),
        min(cards_left, 52), min(undos, 1e6), min(hints, 1e6), min(restarts, 1e6),
        saw_verdict, reviewed, saw_solution, 0,
        CASE WHEN hints OR saw_verdict OR reviewed OR saw_solution THEN 0
            WHEN undos OR restarts THEN 1 ELSE 2 END,
        undos OR restarts OR practice,
        replace(replace(replace(replace(replace(cards,
            ' ', ''), 'c', ''), 'd', ''), 'h', ''), 's', ''),
        CAST(cards AS TEXT), CAST(moves AS TEXT), ''
        FROM games_1""",
    "DROP TABLE games_1",
    """CREATE INDEX games_in_order ON games (
        sequence, uid, result, practice, finished_at, rules, kind, scoring, grade, restarts,
        score, clock_ms, total_ms, cursor, cards_left
    )""",
    "CREATE INDEX games_by_deal ON games (ranks, side, sequence, uid)",
    "CREATE INDEX games_by_day ON games (daily_date, result) WHERE daily_date IS NOT NULL",
    """CREATE INDEX games_by_choice ON games (practice, rules, kind, scoring)
        WHERE sequence IS NOT NULL""",
    mend_old_order,
    # An upgrade changes no figure, so a deal that version 1 counted twice stays so.
    settle_practice,
    "UPDATE games SET counted_again = 1, practice = 0 WHERE practice AND NOT side",
    # These travel with the games in a merge.
    "CREATE TABLE solutions_seen (ranks TEXT PRIMARY KEY) WITHOUT ROWID",
    "INSERT INTO solutions_seen SELECT DISTINCT ranks FROM games WHERE saw_solution",
    """CREATE TABLE exercise_tries (
        uid TEXT, cursor INTEGER, tried_at INTEGER, solved INTEGER NOT NULL,
        PRIMARY KEY (uid, cursor, tried_at)
    ) WITHOUT ROWID""",
    """CREATE TABLE deal_facts (
        ranks TEXT, rules TEXT, par INTEGER, best_points INTEGER, difficulty TEXT,
        PRIMARY KEY (ranks, rules)
    ) WITHOUT ROWID""",
    # This can be worked out again, and earns nothing, so it does not.
    """CREATE TABLE reviews (
        uid TEXT PRIMARY KEY, ending TEXT NOT NULL, reason TEXT, exercise INTEGER
    ) WITHOUT ROWID""",
    # These are how `repair` knows what may be missing.
    "CREATE TABLE resets (mark TEXT PRIMARY KEY, changes INTEGER NOT NULL) WITHOUT ROWID",
    "CREATE TABLE merged_files (fingerprint BLOB PRIMARY KEY) WITHOUT ROWID",
)

MIGRATIONS: tuple[Migration, ...] = (_VERSION_1, _VERSION_2)
