"""The upgrade to release 1.2.0: every game gets a mode, both scores, and its own goal.

This migration is released, and is never edited.
"""

import sqlite3

# Version 2 looked these up by the stop's id. Each is the id, its task and its given moves.
_TASKS_OF_STOPS = """
    rosetta,win:0,25 buto,win:0,25 tanis,win:0,12 bubastis,moves:25,20 heliopolis,win:0,27
    fustat,win:0,23 saqqara,moves:39,11 lisht,win:0,24 meidum,moves:41,0 lahun,win:0,13
    minya,win:0,23 beni-hasan,win:0,12 asyut,win:0,16 abydos,moves:19,25 dendera,moves:36,18
    koptos,moves:48,0 luxor,moves:44,0 armant,moves:52,0 esna,first:12,0 elkab,first:11,0
    edfu,win:0,14 kom-ombo,first:1,0 philae,first:12,0 kalabsha,no-waste:0,25 dakka,no-waste:0,0
    amada,moves:49,0 qasr-ibrim,no-waste:0,0 wadi-halfa,no-waste:0,0 semna,win:0,30
    soleb,first:11,0 el-kurru,win:0,22 kosti,first:12,0 malakal,no-waste:0,0 juba,moves:56,0
"""


def _card_points(moves: bytes, cursor: int) -> int:
    played = [move for move in moves.split()[:cursor] if move not in (b"turn", b"recycle")]
    return min(260, sum(10 if b"+" in move else 5 for move in played))


def _teach_card_points(db: sqlite3.Connection) -> None:
    db.create_function("card_points", 2, _card_points)


def _give_stops_their_tasks(db: sqlite3.Connection) -> None:
    db.executemany(
        "UPDATE games SET task = ?, start = min(cursor, ?) WHERE mode = 'journey' AND entry = ?",
        [
            (task, int(start), stop)
            for stop, task, start in (word.split(",") for word in _TASKS_OF_STOPS.split())
        ],
    )


STEPS = (
    "ALTER TABLE games RENAME TO games_2",
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        uid TEXT NOT NULL UNIQUE,
        result TEXT,
        sequence INTEGER,
        started_at INTEGER,
        finished_at INTEGER,
        mode TEXT NOT NULL,
        entry TEXT,
        feat TEXT,
        missed_feat INTEGER NOT NULL,
        notes TEXT NOT NULL,
        waits INTEGER NOT NULL,
        claim INTEGER NOT NULL,
        counts INTEGER NOT NULL,
        rules TEXT NOT NULL,
        kind TEXT NOT NULL,
        deal_number INTEGER,
        task TEXT,
        start INTEGER NOT NULL,
        timed_score INTEGER NOT NULL,
        standard_score INTEGER NOT NULL,
        clock_ms INTEGER NOT NULL,
        total_ms INTEGER NOT NULL,
        cursor INTEGER NOT NULL,
        cards_left INTEGER NOT NULL,
        undos INTEGER NOT NULL,
        hints INTEGER NOT NULL,
        restarts INTEGER NOT NULL,
        help INTEGER NOT NULL,
        grade INTEGER NOT NULL,
        may_know_more INTEGER NOT NULL,
        ranks TEXT NOT NULL,
        cards TEXT NOT NULL,
        moves TEXT NOT NULL,
        glimpses TEXT NOT NULL
    )""",
    _teach_card_points,
    # A daily deal that release 1.0.0 counted still counts, and one that it left unfinished is the
    # ordinary game. A daily deal without a date was a try that began in the middle. A stop that
    # missed its task is lost, but has the time bonus if its pyramid was cleared.
    """INSERT INTO games SELECT
        id, uid, result, sequence, started_at, finished_at, new_mode,
        CASE new_mode WHEN 'daily' THEN daily_date WHEN 'journey' THEN challenge END,
        CASE new_mode WHEN 'daily' THEN 'best-points:0' WHEN 'journey' THEN 'no-undo:0' END,
        new_mode = 'journey' AND undos > 0,
        trim(
            CASE WHEN on_the_day OR result IS NULL AND side
                AND date(started_at / 1000, 'unixepoch', 'localtime') <= daily_date
                THEN 'on_the_day=yes' ELSE '' END
            || CASE WHEN keeps_star THEN ' keeps_star=yes' ELSE '' END
        ),
        0,
        CASE WHEN counted_again THEN 2 ELSE NOT side END,
        NOT practice,
        rules,
        CASE WHEN kind IN ('daily', 'challenge') THEN 'winnable' ELSE kind END,
        deal_number, NULL, 0,
        CASE scoring WHEN 'timed' THEN score ELSE max(0, points - clock_ms / 10000 * 2
            + is_cleared * max(0, 300 - clock_ms / 1000)) END,
        CASE scoring WHEN 'standard' THEN score ELSE points END,
        clock_ms, total_ms, cursor, cards_left, undos, hints, restarts,
        (hints > 0) + 2 * saw_verdict + 4 * reviewed + 8 * saw_solution + 16 * helped_elsewhere,
        grade, may_know_more, ranks, cards, moves, glimpses
        FROM (SELECT *,
            card_points(CAST(moves AS BLOB), CAST(cursor AS INTEGER)) AS points,
            result IS 'won' OR cards_left = 0 AND rules NOT LIKE '%all%' AS is_cleared,
            CASE WHEN challenge IS NOT NULL THEN 'journey'
                WHEN daily_date IS NOT NULL AND (side OR result IS NOT NULL) THEN 'daily'
                WHEN practice THEN 'practice' ELSE 'ordinary' END AS new_mode
            FROM games_2)""",
    "DROP TABLE games_2",
    """CREATE INDEX games_in_order ON games (
        sequence, uid, result, counts, finished_at, rules, kind, mode, grade, restarts,
        timed_score, standard_score, clock_ms, total_ms, cursor, start, cards_left
    )""",
    "CREATE INDEX games_by_deal ON games (ranks, claim, sequence, uid)",
    "CREATE INDEX games_by_entry ON games (mode, entry) WHERE entry IS NOT NULL",
    "CREATE INDEX games_by_choice ON games (mode, rules, kind, counts) WHERE sequence IS NOT NULL",
    _give_stops_their_tasks,
    # Release 1.0.0 had one choice of deck, where there are now two switches.
    """INSERT OR IGNORE INTO settings
        SELECT CASE value WHEN 'four-colour' THEN 'four_colours' ELSE 'large_print' END, 'on'
        FROM settings WHERE name = 'deck' AND value IN ('four-colour', 'large-print')""",
    "DELETE FROM settings WHERE name = 'deck'",
    # What was reset is now only kept from being offered. No file takes a game out any more.
    "CREATE TABLE declined (mark TEXT PRIMARY KEY) WITHOUT ROWID",
    "INSERT INTO declined SELECT mark FROM resets WHERE changes % 2",
    "DROP TABLE resets",
    "CREATE TABLE owner (copies TEXT NOT NULL, state BLOB NOT NULL)",
)
