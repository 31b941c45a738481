"""Migrations give the database's shape in every version that has been released."""

from cubebag.service.store import version_3, version_5
from cubebag.service.store.database import Migration

VERSION_1 = """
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
"""

VERSION_2 = """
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
"""

VERSION_3 = """
ALTER TABLE tables ADD stage TEXT NOT NULL DEFAULT 'playing';  -- or 'waiting', or 'finished'
ALTER TABLE tables ADD game TEXT;
ALTER TABLE tables ADD purpose TEXT;
ALTER TABLE tables ADD occasion TEXT;  -- a day's date, or a challenge's id
ALTER TABLE tables ADD origin TEXT;
ALTER TABLE tables ADD ending TEXT;  -- the id of a finished game's results
UPDATE tables SET occasion = (SELECT occasion FROM occasions WHERE id = tables.id);
DROP TABLE occasions;
CREATE INDEX tables_by_occasion ON tables (occasion) WHERE occasion IS NOT NULL;
CREATE INDEX tables_by_origin ON tables (origin);
ALTER TABLE challenges ADD closed INTEGER NOT NULL DEFAULT 0;

CREATE TABLE people (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    picture TEXT NOT NULL,
    aids TEXT NOT NULL,
    origins TEXT NOT NULL,
    changed REAL NOT NULL,
    help TEXT NOT NULL DEFAULT 'none'
) WITHOUT ROWID;
CREATE TABLE device_people (
    device TEXT,
    person TEXT REFERENCES people ON DELETE CASCADE,
    place INTEGER NOT NULL,  -- the lowest is the device's first person
    PRIMARY KEY (device, person)
) WITHOUT ROWID;
CREATE INDEX devices_by_person ON device_people (person);
-- The origins of those who were taken off a device, so that an import asks before it adds them.
CREATE TABLE removed (device TEXT, origin TEXT, PRIMARY KEY (device, origin)) WITHOUT ROWID;
CREATE TABLE codes (
    hash TEXT PRIMARY KEY,
    device TEXT NOT NULL,
    person TEXT,  -- null if the code is for all that the device has
    expires REAL NOT NULL
) WITHOUT ROWID;
CREATE TABLE device_numbers (number INTEGER PRIMARY KEY, device TEXT NOT NULL UNIQUE);

CREATE TABLE results (
    person TEXT REFERENCES people ON DELETE CASCADE,
    id TEXT,
    game TEXT NOT NULL,
    ended REAL NOT NULL,
    purpose TEXT NOT NULL,
    outcome TEXT NOT NULL,
    seat INTEGER NOT NULL,
    score INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    usual INTEGER NOT NULL,
    rung INTEGER,
    day TEXT,
    on_time INTEGER NOT NULL,
    withdrawn INTEGER NOT NULL DEFAULT 0,
    errors REAL,  -- null until the coach has studied the game
    puzzles TEXT,
    PRIMARY KEY (person, id)
) WITHOUT ROWID;
CREATE TABLE rivals (
    person TEXT,
    result TEXT,
    seat INTEGER,
    name TEXT NOT NULL,
    bot TEXT,
    score INTEGER NOT NULL,
    won INTEGER NOT NULL,
    rival TEXT,  -- their id, if they are a person in this database
    PRIMARY KEY (person, result, seat),
    FOREIGN KEY (person, result) REFERENCES results ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX results_by_rival ON rivals (rival) WHERE rival IS NOT NULL;
"""

VERSION_4 = """
ALTER TABLE tables ADD imported REAL NOT NULL DEFAULT 0;
CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
-- The devices that have given the passphrase, each with a stamp that says which one they gave.
CREATE TABLE admitted (device TEXT PRIMARY KEY, stamp TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE alerts (
    device TEXT,
    person TEXT,
    endpoint TEXT NOT NULL,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    PRIMARY KEY (device, person),
    FOREIGN KEY (device, person) REFERENCES device_people ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX alerts_by_person ON alerts (person);
"""

VERSION_5 = """
ALTER TABLE challenges ADD class TEXT;  -- the id of the first round
CREATE INDEX challenges_by_class ON challenges (class);
CREATE TABLE pupils (
    class TEXT,
    person TEXT REFERENCES people ON DELETE CASCADE,
    name TEXT NOT NULL,
    is_new INTEGER NOT NULL,
    old_names TEXT NOT NULL,  -- hashes, with spaces between them
    PRIMARY KEY (class, person)
) WITHOUT ROWID;
CREATE INDEX classes_by_person ON pupils (person);
CREATE TABLE tablets (
    id TEXT REFERENCES challenges ON DELETE CASCADE,
    device TEXT,
    PRIMARY KEY (id, device)
) WITHOUT ROWID;
CREATE INDEX challenges_by_tablet ON tablets (device);
"""

# Migration N takes a database from version N to N + 1. Never edit a released one: add another.
MIGRATIONS: list[Migration] = [
    (VERSION_1, None),
    (VERSION_2, None),
    (VERSION_3, version_3.mend),
    (VERSION_4, None),
    (VERSION_5, version_5.mend),
]
