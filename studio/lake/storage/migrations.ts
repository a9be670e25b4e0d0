/** Entry N takes the database from format N to N + 1. Add to the end; never edit a released one. */
export const migrations: readonly string[] = [
  `
  CREATE TABLE documents (id TEXT PRIMARY KEY, body TEXT NOT NULL) STRICT;

  CREATE TABLE transactions (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    timestamp TEXT NOT NULL,
    author TEXT NOT NULL
  ) STRICT;

  -- depth counts the rows back to one that needs no other: a creation, a deletion or a snapshot.
  CREATE TABLE revisions (
    document_id TEXT NOT NULL,
    seq INTEGER NOT NULL,
    depth INTEGER NOT NULL,
    apply TEXT NOT NULL,
    revert TEXT NOT NULL,
    snapshot TEXT,
    UNIQUE (document_id, seq)
  ) STRICT;

  CREATE TABLE document_events (
    id INTEGER PRIMARY KEY,
    seq INTEGER NOT NULL,
    document_id TEXT NOT NULL,
    version_id TEXT,
    type TEXT NOT NULL,
    body TEXT NOT NULL
  ) STRICT;
  CREATE INDEX document_events_by_document ON document_events (document_id);

  CREATE TABLE chores (name TEXT PRIMARY KEY) STRICT;

  -- A removed person keeps a row with no email, so that history can still name them.
  CREATE TABLE users (
    id TEXT PRIMARY KEY,
    email TEXT UNIQUE,
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    password_hash TEXT
  ) STRICT;
  CREATE TABLE logins (hash TEXT PRIMARY KEY, user_id TEXT NOT NULL, expires_at INTEGER NOT NULL) STRICT;
  -- The link that creates the first administrator has no user.
  CREATE TABLE links (hash TEXT PRIMARY KEY, user_id TEXT, expires_at INTEGER NOT NULL) STRICT;
  CREATE TABLE tokens (
    id TEXT PRIMARY KEY,
    hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL UNIQUE,
    role TEXT NOT NULL,
    created_at TEXT NOT NULL
  ) STRICT;
  CREATE TABLE preferences (
    user_id TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (user_id, key)
  ) STRICT;
  `,
]
