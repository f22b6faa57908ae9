-- Running this again is harmless, which is how a file of an older format gains what it lacks.
-- Large values come last in each row, so that SQLite need not read them to filter.

-- Part of every source's name, so that offsets are never mistaken for another file's.
CREATE TABLE IF NOT EXISTS identity (id TEXT NOT NULL);
INSERT INTO identity SELECT lower(hex(randomblob(8))) WHERE NOT EXISTS (SELECT 1 FROM identity);

-- The bus.

CREATE TABLE IF NOT EXISTS topics (topic TEXT PRIMARY KEY, next_offset INTEGER NOT NULL);

CREATE TABLE IF NOT EXISTS messages (
    topic TEXT NOT NULL,
    offset INTEGER NOT NULL,
    timestamp INTEGER NOT NULL,
    key BLOB,
    headers TEXT,
    value BLOB,
    PRIMARY KEY (topic, offset)
);

CREATE TABLE IF NOT EXISTS group_offsets (
    topic TEXT NOT NULL,
    group_name TEXT NOT NULL,
    offset INTEGER NOT NULL,
    PRIMARY KEY (topic, group_name)
);

-- The store. Deleting a model deletes all that it holds.

CREATE TABLE IF NOT EXISTS models (
    model TEXT PRIMARY KEY,
    expires_at REAL NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0,
    round INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE IF NOT EXISTS offsets (
    model TEXT NOT NULL REFERENCES models ON DELETE CASCADE,
    source TEXT NOT NULL,
    offset INTEGER NOT NULL,
    PRIMARY KEY (model, source)
);

-- The open round, and the one before it from its sealing until a commit has taken it in.
-- `doubt` is the summed error probability.
CREATE TABLE IF NOT EXISTS rounds (
    model TEXT NOT NULL REFERENCES models ON DELETE CASCADE,
    round INTEGER NOT NULL,
    predictions INTEGER NOT NULL DEFAULT 0,
    scored INTEGER NOT NULL DEFAULT 0,
    doubt INTEGER NOT NULL DEFAULT 0,
    rank_limit INTEGER,
    priority_floor REAL,
    PRIMARY KEY (model, round)
);

-- A round's counts, by the slot of the predictions' own timestamps.
CREATE TABLE IF NOT EXISTS slots (
    model TEXT NOT NULL,
    round INTEGER NOT NULL,
    slot REAL NOT NULL,
    predictions INTEGER NOT NULL,
    scored INTEGER NOT NULL,
    model_error_prob INTEGER NOT NULL,
    PRIMARY KEY (model, round, slot),
    FOREIGN KEY (model, round) REFERENCES rounds ON DELETE CASCADE
);

-- `id` is a prediction key.
CREATE TABLE IF NOT EXISTS pool (
    arrival INTEGER PRIMARY KEY,
    model TEXT NOT NULL,
    round INTEGER NOT NULL,
    id TEXT NOT NULL,
    rank INTEGER NOT NULL,
    priority REAL NOT NULL,
    body BLOB NOT NULL,
    UNIQUE (model, round, id),
    FOREIGN KEY (model, round) REFERENCES rounds ON DELETE CASCADE
);
CREATE INDEX IF NOT EXISTS pool_by_rank ON pool (model, round, rank);
CREATE INDEX IF NOT EXISTS pool_by_priority ON pool (model, round, priority DESC);

CREATE TABLE IF NOT EXISTS counters (
    model TEXT NOT NULL REFERENCES models ON DELETE CASCADE,
    name TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (model, name)
);

CREATE TABLE IF NOT EXISTS inbox (
    arrival INTEGER PRIMARY KEY,
    model TEXT NOT NULL REFERENCES models ON DELETE CASCADE,
    notice BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS inbox_by_model ON inbox (model);

CREATE TABLE IF NOT EXISTS sections (
    model TEXT NOT NULL REFERENCES models ON DELETE CASCADE,
    section TEXT NOT NULL,
    key TEXT NOT NULL,
    expires_at REAL,
    value BLOB NOT NULL,
    PRIMARY KEY (model, section, key)
);
CREATE INDEX IF NOT EXISTS sections_by_expiry ON sections (model, section, expires_at)
    WHERE expires_at IS NOT NULL;

-- The half that came first, and the origin of the one that was given its data.
CREATE TABLE IF NOT EXISTS halves (
    model TEXT NOT NULL,
    key TEXT NOT NULL,
    expires_at REAL NOT NULL,
    side TEXT NOT NULL,
    partner TEXT,
    data BLOB NOT NULL,
    PRIMARY KEY (model, key)
);
CREATE INDEX IF NOT EXISTS halves_by_expiry ON halves (expires_at);

-- Leases, claims and announced instances.
CREATE TABLE IF NOT EXISTS holds (
    kind TEXT NOT NULL,
    scope TEXT NOT NULL,
    key TEXT NOT NULL,
    holder TEXT NOT NULL,
    expires_at REAL NOT NULL,
    PRIMARY KEY (kind, scope, key)
);
CREATE INDEX IF NOT EXISTS holds_by_expiry ON holds (expires_at);
