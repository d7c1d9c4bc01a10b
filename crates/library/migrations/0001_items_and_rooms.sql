-- Everything that the Library page lists: saved games, scenarios, runs and so on.
CREATE TABLE items (
    id          TEXT PRIMARY KEY,
    kind        TEXT NOT NULL,
    name        TEXT NOT NULL,
    folded_name TEXT NOT NULL,
    created_ms  INTEGER NOT NULL,
    deleted_ms  INTEGER,
    -- JSON: what a list shows.
    summary     TEXT NOT NULL,
    -- Last, so that listing never reads it.
    body        TEXT NOT NULL
) STRICT;

CREATE INDEX items_by_age ON items (kind, created_ms, id, folded_name) WHERE deleted_ms IS NULL;
CREATE INDEX items_deleted ON items (deleted_ms) WHERE deleted_ms IS NOT NULL;

-- What each room needs to open as it was left: JSON documents, and the moves made since.
CREATE TABLE states (
    key      TEXT PRIMARY KEY,
    document TEXT NOT NULL
) STRICT;

CREATE TABLE journal (
    position INTEGER PRIMARY KEY,
    key      TEXT NOT NULL,
    entry    TEXT NOT NULL
) STRICT;
