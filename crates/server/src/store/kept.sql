-- guests.sqlite: what exists nowhere else, and so is never rebuilt.
-- This is format 1, which kept-2.sql and upgrade.rs build on.
CREATE TABLE kept.guest_runs (
    seq      INTEGER PRIMARY KEY AUTOINCREMENT,
    id       TEXT NOT NULL UNIQUE,
    name     TEXT NOT NULL,
    scenario TEXT,
    created  INTEGER NOT NULL,
    copy     INTEGER NOT NULL, -- its placements were already ranked when it came
    setup    TEXT NOT NULL,    -- JSON
    level    INTEGER NOT NULL,
    seed     INTEGER NOT NULL,
    moves    BLOB NOT NULL     -- packed, format 1
) STRICT;

-- A run's id, a scenario's address or an account's DID.
CREATE TABLE kept.hides (subject TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
