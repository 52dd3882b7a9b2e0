"""The tables, as numbered migrations. A released migration is never edited: add another."""

APPLICATION_ID = 0x50595241  # "PYRA", in the file's header

Migration = tuple[str, ...]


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

# Rules, kinds and scoring are plain text, so that a new one needs no migration. A restart is no
# longer help, and of older games with an undo or a restart we can't tell what had been seen.
_VERSION_2: Migration = (
    "ALTER TABLE games RENAME TO games_1",
    f"""CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        uid TEXT NOT NULL UNIQUE CHECK (typeof(uid) = 'text'),
        result TEXT CHECK (result IN ('won', 'lost')),
        {_moment("sequence")},
        {_moment("started_at")},
        {_moment("finished_at")},
        rules TEXT NOT NULL,
        kind TEXT NOT NULL,
        deal_number INTEGER CHECK (deal_number IS NULL
            OR typeof(deal_number) = 'integer' AND deal_number BETWEEN 1 AND 999999999),
        daily_date TEXT CHECK (daily_date IS date(daily_date, '+0 days') AND daily_date > '1'),
        challenge TEXT,
        {_flag("side")},
        {_flag("practice")},
        scoring TEXT NOT NULL,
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
        {_flag("helped_elsewhere")},
        {_count("grade")},
        cards TEXT NOT NULL,
        moves TEXT NOT NULL,
        glimpses TEXT NOT NULL,
        {_flag("may_know_more")},
        CHECK ((result IS NULL) = (sequence IS NULL) AND (result IS NULL) = (finished_at IS NULL))
    )""",
    """INSERT INTO games SELECT
        id, uid, result, sequence, started_at, finished_at,
        CASE WHEN open_stock THEN 'open-' ELSE 'closed-' END || rounds,
        kind, deal_number, daily_date, NULL, practice, practice,
        scoring, score, clock_ms, total_ms, cursor, cards_left,
        undos, hints, restarts, saw_verdict, reviewed, saw_solution, 0,
        CASE WHEN hints OR saw_verdict OR reviewed OR saw_solution THEN 0
            WHEN undos OR restarts THEN 1 ELSE 2 END,
        cards, moves, '', undos OR restarts OR practice
        FROM games_1""",
    "DROP TABLE games_1",
    """CREATE INDEX games_in_order ON games (
        sequence, uid, result, practice, finished_at, rules, kind, scoring, grade, restarts,
        score, clock_ms, total_ms, cursor, cards_left
    )""",
    "CREATE INDEX games_by_cards ON games (cards)",
    "CREATE TABLE helped_deals (ranks TEXT PRIMARY KEY) WITHOUT ROWID",
)

MIGRATIONS: tuple[Migration, ...] = (_VERSION_1, _VERSION_2)
