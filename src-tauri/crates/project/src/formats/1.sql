-- Format 1. A released schema is never edited; it is migrated.
-- Rows, classes and events count from 1, and their ids are never reused.

-- 'id', 'seed', 'method' and 'goal'. Values are JSON.
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

CREATE TABLE coders (id INTEGER PRIMARY KEY, uuid TEXT NOT NULL UNIQUE, name TEXT) STRICT;

-- The log. Nothing in it is changed or removed: an 'undo' names the event that it takes back.
-- Kinds: 'classes', 'import', 'decide', 'undo', and 'check' and 'stop' for a final check.
-- `at` is in milliseconds since 1970, UTC.
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    coder INTEGER NOT NULL REFERENCES coders,
    kind TEXT NOT NULL,
    undoes INTEGER REFERENCES events,
    model TEXT -- what had chosen the document
) STRICT;

CREATE TABLE classes (
    id INTEGER PRIMARY KEY,
    event INTEGER NOT NULL REFERENCES events,
    name TEXT NOT NULL
) STRICT;

-- `classes` is a JSON list of class ids; an empty one means "decide later".
-- Reasons: 'start', 'strategy', 'check', 'chosen', 'imported', 'final', 'review'.
CREATE TABLE decisions (
    event INTEGER NOT NULL REFERENCES events,
    row INTEGER NOT NULL REFERENCES rows,
    classes TEXT NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (event, row)
) STRICT, WITHOUT ROWID;

-- Final checks. `design` is JSON (see checks.rs); the rest is the round that was frozen, as in `results`.
CREATE TABLE checks (
    event INTEGER PRIMARY KEY REFERENCES events,
    design TEXT NOT NULL,
    about TEXT NOT NULL,
    predictions BLOB NOT NULL
) STRICT;

-- The files that rows came from, in order. `path` is only ever compared, never opened.
CREATE TABLE sources (
    id INTEGER PRIMARY KEY,
    event INTEGER NOT NULL REFERENCES events,
    path TEXT NOT NULL,
    rows INTEGER NOT NULL,
    skipped INTEGER NOT NULL
) STRICT;

-- `text_order` is the column's place in the document's text, or NULL if it is no part of it.
CREATE TABLE columns (id INTEGER PRIMARY KEY, name TEXT NOT NULL, text_order INTEGER) STRICT;

-- `cells` is a JSON list of strings, one for each column, exactly as read. Rows with the same
-- text share a `document`, numbered from 0 by first appearance; it is NULL if there is no text.
-- `answer` is the right answer, where the person named a column of them. `kinds` has a letter for
-- each cell's type in a workbook (text, number, boolean, date), or is NULL if all are text.
CREATE TABLE rows (
    id INTEGER PRIMARY KEY,
    document INTEGER,
    answer INTEGER REFERENCES classes,
    cells TEXT NOT NULL,
    kinds TEXT
) STRICT;

-- The rest is derived. `tip` is the log's last event at the time; once that is undone, what
-- was derived from it no longer holds.

CREATE TABLE curve (
    tip INTEGER PRIMARY KEY,
    labels INTEGER NOT NULL,
    share_labelled REAL NOT NULL,
    accuracy_plus REAL,
    estimate REAL,
    low REAL,
    high REAL,
    model TEXT NOT NULL
) STRICT;

-- The latest round, so that the project opens and exports without its model. `about` is JSON.
-- `predictions` has, for each document, a class id (u32) and a confidence (f32), little-endian.
-- When a class is being found, they are that class and the document's score for it.
CREATE TABLE results (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    about TEXT NOT NULL,
    predictions BLOB NOT NULL
) STRICT;
