-- From format 1 of guests.sqlite to format 2.

-- Who posted it: 'key:' and a digest of the guest's key, or 'guest:' and the folded name of one who has none.
ALTER TABLE kept.guest_runs ADD COLUMN player TEXT NOT NULL DEFAULT '';

-- Goes into each key's digest, so that nobody can search for a key with another guest's tag.
CREATE TABLE kept.salt (bytes BLOB NOT NULL) STRICT;
INSERT INTO kept.salt VALUES (randomblob(16));

-- When each run was first seen, and what was settled then. A rebuild meets runs in another order.
CREATE TABLE kept.sightings (
    run        TEXT NOT NULL,
    content    TEXT NOT NULL,    -- a digest: an account's record can be rewritten
    player     TEXT NOT NULL,
    seen       INTEGER NOT NULL,
    arrived    INTEGER NOT NULL, -- the time that a daily challenge goes by
    proved     INTEGER NOT NULL, -- 0 if that is only its record's own date
    unranked   TEXT,             -- 'empty', 'copy' or 'planner'
    gone       INTEGER NOT NULL DEFAULT 0, -- 1 if the run was taken down, and only this is left
    heir       TEXT,             -- the account that takes the row, once it has published the same run
    giver      TEXT,             -- the guest who played it, and handed it to this account
    PRIMARY KEY (run, content)
) STRICT, WITHOUT ROWID;
CREATE INDEX kept.sightings_by_player ON sightings (player, content);
CREATE INDEX kept.sightings_by_heir ON sightings (heir) WHERE heir IS NOT NULL;

-- Digests of a run's placements that a copy would share, and chance would not.
CREATE TABLE kept.marks (
    run     TEXT NOT NULL,
    content TEXT NOT NULL,
    mark    TEXT NOT NULL,
    PRIMARY KEY (run, content, mark)
) STRICT, WITHOUT ROWID;
CREATE INDEX kept.marks_by_mark ON marks (mark);
CREATE TRIGGER kept.marks_go_with_their_sighting AFTER DELETE ON sightings BEGIN
    DELETE FROM marks WHERE run = old.run AND content = old.content;
END;

-- Guests' runs that were withdrawn, or handed to an account whose run is the successor.
CREATE TABLE kept.departures (
    seq       INTEGER PRIMARY KEY,
    id        TEXT NOT NULL,
    successor TEXT
) STRICT;
CREATE INDEX kept.departures_by_id ON departures (id);
