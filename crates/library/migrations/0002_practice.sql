-- The cube's timer: named sets, and the solves in them.
CREATE TABLE practice_sets (
    position   INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    name       TEXT NOT NULL,
    puzzle     TEXT NOT NULL,
    deleted_ms INTEGER
) STRICT;

CREATE TABLE solves (
    -- The order in which averages take them, which the dates need not give.
    position   INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    set_id     TEXT NOT NULL,
    raw_ms     INTEGER NOT NULL CHECK (raw_ms BETWEEN 0 AND 4294967295),
    -- Milliseconds to add, or -1 for a DNF.
    penalty    INTEGER NOT NULL CHECK (penalty IN (0, 2000, -1)),
    -- In Unix seconds.
    started    INTEGER,
    deleted_ms INTEGER,
    -- Milliseconds, separated by spaces.
    splits     TEXT NOT NULL,
    scramble   TEXT NOT NULL,
    comment    TEXT NOT NULL,
    extra      TEXT
) STRICT;

-- Statistics read nothing but this.
CREATE INDEX solves_in_order ON solves (set_id, position, raw_ms, penalty, deleted_ms)
    WHERE deleted_ms IS NULL;
CREATE INDEX solves_deleted ON solves (deleted_ms) WHERE deleted_ms IS NOT NULL;
