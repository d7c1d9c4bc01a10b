-- From format 1 of guests.sqlite to format 2.

-- 'key:' and a digest of the guest's key, or 'guest:' and the folded name of one who has none.
ALTER TABLE kept.guest_runs ADD COLUMN player TEXT NOT NULL DEFAULT '';
-- The account that takes the row over, once it has published the same run.
ALTER TABLE kept.guest_runs ADD COLUMN heir TEXT;
CREATE INDEX kept.guest_runs_by_heir ON guest_runs (heir) WHERE heir IS NOT NULL;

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
    opening    TEXT,             -- digests that a copy would share, if chance would not
    placements TEXT,
    PRIMARY KEY (run, content)
) STRICT, WITHOUT ROWID;
CREATE INDEX kept.sightings_by_player ON sightings (player, content);
CREATE INDEX kept.sightings_by_opening ON sightings (opening) WHERE unranked IS NULL;
CREATE INDEX kept.sightings_by_placements ON sightings (placements) WHERE unranked IS NULL;

-- Guests' runs that were withdrawn, or handed to an account whose run is the successor.
CREATE TABLE kept.departures (
    seq       INTEGER PRIMARY KEY,
    id        TEXT NOT NULL,
    successor TEXT
) STRICT;
CREATE INDEX kept.departures_by_id ON departures (id);
