-- index.sqlite: all of it can be made again from the network and guests.sqlite.
CREATE TABLE progress (
    guest_seq INTEGER NOT NULL, -- the last guest run taken in
    departure INTEGER NOT NULL, -- the last departure taken in
    cursor_us INTEGER,          -- how far the stream has been applied
    listed_ms INTEGER,          -- when the relay was last listed; 0 asks for a backfill
    skipped   INTEGER NOT NULL  -- events and records that were not valid
) STRICT;
INSERT INTO progress VALUES (0, 0, NULL, NULL, 0);

-- The hides that have been applied.
CREATE TABLE hidden (subject TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- Accounts that have published, and the queue of those to look up.
CREATE TABLE accounts (
    did        TEXT PRIMARY KEY,
    handle     TEXT UNIQUE,
    read_rev   TEXT,                       -- the revision at which it was last read whole
    wants_read INTEGER NOT NULL DEFAULT 0,
    due_ms     INTEGER DEFAULT 0,          -- NULL while a look-up that is still current runs
    busy       INTEGER NOT NULL DEFAULT 0,
    failures   INTEGER NOT NULL DEFAULT 0,
    on_trial   INTEGER NOT NULL DEFAULT 0  -- a visitor named it, and no record has been seen
) STRICT, WITHOUT ROWID;
CREATE INDEX accounts_due ON accounts (due_ms);
CREATE INDEX accounts_unread ON accounts (did) WHERE wants_read;
CREATE INDEX accounts_on_trial ON accounts (did) WHERE on_trial;

-- Kept for a while for strangers too, whose first record may still be on its way.
CREATE TABLE statuses (
    did     TEXT PRIMARY KEY,
    active  INTEGER NOT NULL,
    time_us INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The newest revision seen of each record, deleted ones included.
CREATE TABLE revisions (
    did    TEXT NOT NULL,
    uri    TEXT NOT NULL,
    rev    TEXT NOT NULL,
    digest TEXT, -- of its JSON, so that reading it again replays nothing
    PRIMARY KEY (did, uri)
) STRICT, WITHOUT ROWID;

CREATE TABLE setups (
    id     TEXT PRIMARY KEY,
    k      INTEGER NOT NULL,
    age    INTEGER, -- minus the time of its newest run, so that one ascending index pages it
    json   TEXT NOT NULL
) STRICT;
CREATE INDEX setups_directory ON setups (k, age, id) WHERE age IS NOT NULL;

CREATE TABLE scenarios (
    uri     TEXT PRIMARY KEY,
    cid     TEXT NOT NULL,
    did     TEXT NOT NULL,
    name    TEXT NOT NULL,
    folded  TEXT NOT NULL, -- the name as a search compares it
    setup   TEXT NOT NULL,
    created INTEGER NOT NULL,
    shown   INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX scenarios_newest ON scenarios (created, uri) WHERE shown;
CREATE INDEX scenarios_by_author ON scenarios (did, created, uri);
CREATE INDEX scenarios_by_setup ON scenarios (setup, created, uri) WHERE shown;

CREATE TABLE runs (
    id         TEXT PRIMARY KEY,
    player     TEXT NOT NULL, -- a DID, or a guest's player in guests.sqlite
    guest      TEXT,          -- a guest's name as given
    content    TEXT NOT NULL, -- with the id, it names the run's sighting
    challenge  INTEGER,       -- the daily challenge that it is a run of
    board      TEXT,          -- NULL if it is not ranked
    daily      TEXT,          -- its second board, if it came in time for its challenge
    unranked   TEXT,          -- these three are its sighting's
    arrived    INTEGER,
    proved     INTEGER,
    setup      TEXT NOT NULL,
    k          INTEGER NOT NULL,
    level      INTEGER NOT NULL,
    seed       INTEGER NOT NULL,
    score      INTEGER NOT NULL,
    ms         INTEGER NOT NULL,
    faces      INTEGER NOT NULL,
    pieces     INTEGER NOT NULL,
    scenario   TEXT,
    created    INTEGER NOT NULL,
    shown      INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;
CREATE INDEX runs_best ON runs (player, board, score DESC, ms, id) WHERE shown;
CREATE INDEX runs_best_daily ON runs (player, daily, score DESC, ms, id)
    WHERE shown AND daily IS NOT NULL;
CREATE INDEX runs_by_player ON runs (player, created, id);
CREATE INDEX runs_by_setup ON runs (setup, created) WHERE shown AND board IS NOT NULL;

-- Accounts' moves. Guests' stay in guests.sqlite.
CREATE TABLE moves (id TEXT PRIMARY KEY, packed BLOB NOT NULL) STRICT;

-- Each player's best on each board, stored in rank order: any page is one seek.
CREATE TABLE standings (
    board   TEXT NOT NULL,
    deficit INTEGER NOT NULL, -- minus the score
    ms      INTEGER NOT NULL,
    run     TEXT NOT NULL,
    player  TEXT NOT NULL,
    PRIMARY KEY (board, deficit, ms, run),
    UNIQUE (board, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE boards (board TEXT PRIMARY KEY, players INTEGER NOT NULL) STRICT, WITHOUT ROWID;
CREATE TRIGGER player_joins AFTER INSERT ON standings BEGIN
    INSERT INTO boards VALUES (new.board, 1) ON CONFLICT DO UPDATE SET players = players + 1;
END;
CREATE TRIGGER player_leaves AFTER DELETE ON standings BEGIN
    UPDATE boards SET players = players - 1 WHERE board = old.board;
END;
