"""The database's shape, in every version that has been released."""

# Script N takes a database from version N to N + 1. Never edit a released one: add another.
MIGRATIONS = [
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        bot_to_move INTEGER NOT NULL,
        standing TEXT NOT NULL,  -- so that a list of games need not replay them
        updated REAL NOT NULL
    ) WITHOUT ROWID;
    -- Apart from `tables`, so that a move does not rewrite these large values.
    CREATE TABLE states (
        id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        state TEXT NOT NULL,
        opening TEXT
    );
    CREATE TABLE entries (
        id TEXT REFERENCES tables ON DELETE CASCADE,
        place INTEGER,
        entry TEXT NOT NULL,
        PRIMARY KEY (id, place)
    ) WITHOUT ROWID;
    CREATE TABLE holders (
        id TEXT REFERENCES tables ON DELETE CASCADE,
        holder TEXT,
        PRIMARY KEY (id, holder)
    ) WITHOUT ROWID;
    CREATE INDEX tables_by_holder ON holders (holder);
    """,
    """
    CREATE TABLE challenges (
        id TEXT PRIMARY KEY,
        code TEXT UNIQUE,
        state TEXT NOT NULL,
        updated REAL NOT NULL
    );
    CREATE TABLE organisers (
        id TEXT REFERENCES challenges ON DELETE CASCADE,
        holder TEXT,
        PRIMARY KEY (id, holder)
    ) WITHOUT ROWID;
    CREATE INDEX challenges_by_holder ON organisers (holder);
    -- What a table was played for: a challenge's id, or a day.
    CREATE TABLE occasions (
        id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        occasion TEXT NOT NULL
    ) WITHOUT ROWID;
    CREATE INDEX tables_by_occasion ON occasions (occasion);
    """,
]
