-- From format 2 to 3: a dataset, and the questions that are asked of it. A project of an earlier
-- format becomes a dataset with one question.

-- THE DATASET

-- An erased row keeps its id, and its `cells` become '[""]'. `hash` is of the cells that it had, so
-- that it does not come back with the next export of the same file.
CREATE TABLE erasures (row INTEGER PRIMARY KEY REFERENCES rows, hash BLOB NOT NULL) STRICT;

-- References as they were matched at import: each extra record with the one that was kept for it,
-- and the pairs that a person is to judge, the later row first.
CREATE TABLE duplicates (row INTEGER PRIMARY KEY REFERENCES rows, kept INTEGER NOT NULL) STRICT;
CREATE TABLE doubts (
    row INTEGER NOT NULL REFERENCES rows,
    other INTEGER NOT NULL,
    PRIMARY KEY (row, other)
) STRICT, WITHOUT ROWID;

-- The import that brought a column, unless it is older than this format. Only the rows and columns
-- of imports that stand are the dataset's. Those of one that was undone go when the next comes.
ALTER TABLE columns ADD event INTEGER REFERENCES events;

-- What the file said of a column beyond its name, such as SPSS's labels, as JSON.
ALTER TABLE columns ADD variable TEXT;

-- A source's xlsx file as it came, for an export to be written into. `placement` is JSON, and says
-- where in the file the rows and columns are. It may hold cells that are not the dataset's.
CREATE TABLE originals (
    source INTEGER PRIMARY KEY REFERENCES sources,
    placement TEXT NOT NULL,
    bytes BLOB NOT NULL
) STRICT;

-- A row's RIS record as it came, with every tag and line.
CREATE TABLE records (row INTEGER PRIMARY KEY REFERENCES rows, text TEXT NOT NULL) STRICT;

-- THE QUESTIONS

-- One that is removed keeps its events, and gets no more rows.
CREATE TABLE questions (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL DEFAULT '',
    removed INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO questions (id) VALUES (1);

-- Values are JSON; settings.rs lists the keys. `settings` keeps 'id', 'seed' and 'assignment'.
CREATE TABLE question_settings (
    question INTEGER NOT NULL REFERENCES questions,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (question, key)
) STRICT, WITHOUT ROWID;

INSERT INTO question_settings
SELECT 1, key, value FROM settings WHERE key IN ('method', 'aids', 'comparison', 'tuning')
UNION ALL
SELECT 1, 'target', value -> 'target' FROM settings WHERE key = 'goal'
UNION ALL
SELECT 1, 'task', CASE
    WHEN value ->> 'find' IS NOT NULL
        THEN json_object('type', 'search', 'class', value ->> 'find', 'keywords', value ->> 'keywords')
    WHEN value ->> 'several' THEN json_object('type', 'multiLabel')
    ELSE json_object('type', 'singleLabel')
END FROM settings WHERE key = 'goal'
UNION ALL
SELECT 1, 'text', json_group_array(id - 1 ORDER BY text_order) FROM columns WHERE text_order IS NOT NULL
UNION ALL
SELECT 1, 'roles', json_object('noAnswer', json_group_array(DISTINCT trim(cells ->> (columns.id - 1))))
FROM rows, columns
WHERE document IS NULL AND text_order IS NOT NULL AND trim(cells ->> (columns.id - 1)) != '';

-- A comparison has a task of its own, counts rows from 1, and keeps its failures as messages. Those
-- that were kept as English are dropped, as they are whenever it is resumed.
UPDATE question_settings SET value = json_set(
    json_remove(value, '$.several', '$.contenders'),
    '$.task', json_object('type', iif(value ->> 'several', 'multiLabel', 'singleLabel')),
    '$.answers', json((
        SELECT json_group_array(json_array((one.value ->> 0) + 1, one.value -> 1) ORDER BY one.key)
        FROM json_each(question_settings.value, '$.answers') AS one
    )),
    '$.entries', json((
        SELECT json_group_array(json_remove(one.value, '$.failure') ORDER BY one.key)
        FROM json_each(question_settings.value, '$.contenders') AS one
    ))
) WHERE key = 'comparison' AND json_valid(value);

UPDATE settings SET key = 'assignment' WHERE key = 'errand';
DELETE FROM settings WHERE key NOT IN ('id', 'seed', 'assignment');
ALTER TABLE columns DROP text_order;

-- What a question has of each row's text. Rows that share a `document` are copies, and are asked
-- about once. It is numbered from 0 by first appearance, and NULL if there is no text.
CREATE TABLE texts (
    question INTEGER NOT NULL REFERENCES questions,
    row INTEGER NOT NULL REFERENCES rows,
    document INTEGER,
    answers TEXT,
    PRIMARY KEY (question, row)
) STRICT, WITHOUT ROWID;

INSERT INTO texts (question, row, document, answers) SELECT 1, id, document, answers FROM rows;
ALTER TABLE rows DROP document;
ALTER TABLE rows DROP answers;

-- Class ids are unique in the whole project.
ALTER TABLE classes ADD question INTEGER REFERENCES questions;
UPDATE classes SET question = 1;

-- Without a code of its own, a class has its id for one.
ALTER TABLE classes ADD code INTEGER;
ALTER TABLE classes ADD heading TEXT NOT NULL DEFAULT '';

-- The rows that are to be quoted. Like notes, they are outside the log.
CREATE TABLE stars (
    question INTEGER NOT NULL REFERENCES questions,
    row INTEGER NOT NULL REFERENCES rows,
    PRIMARY KEY (question, row)
) STRICT, WITHOUT ROWID;

-- THE LOG

-- One log orders every question's events. `question` is NULL for an event of the whole dataset:
-- an import, or the undoing or redoing of one.
-- `model` only describes, for people; `strategy` is the id of the one that chose the document.
ALTER TABLE events ADD question INTEGER REFERENCES questions;
ALTER TABLE events ADD strategy TEXT;
UPDATE events SET question = 1 WHERE kind != 'import';
CREATE INDEX events_of_question ON events (question);
UPDATE events SET strategy = substr(model, length(rtrim(model, replace(model, ' ', ''))) + 1);

-- A 'merge' holds the classes and notes that came with it, so that one undo takes back all of it.
-- A new kind, 'share', is work that went to a colleague. log.rs has the `detail` of both.
UPDATE events SET detail = json_object('colleague', detail ->> '$') WHERE kind = 'merge';

-- `scope` is 'document' for a decision that a row's copies follow, and 'row' for one that they do not.
ALTER TABLE decisions RENAME TO old_decisions;
CREATE TABLE decisions (
    event INTEGER NOT NULL REFERENCES events,
    question INTEGER NOT NULL REFERENCES questions,
    row INTEGER NOT NULL REFERENCES rows,
    classes TEXT NOT NULL,
    reason TEXT NOT NULL,
    scope TEXT NOT NULL DEFAULT 'document',
    PRIMARY KEY (event, question, row)
) STRICT, WITHOUT ROWID;
INSERT INTO decisions SELECT event, 1, row, classes, reason, 'document' FROM old_decisions;
DROP TABLE old_decisions;

-- A 'regroup' is the first question's judgement on two references; change.rs has its `detail`. An
-- 'erase' is the dataset's, and cannot be undone.

-- The labels of a 'lock' event's question as they stood when they were handed in. Its `detail` is
-- the number of rows that there were, and an 'unlock' ends it.
CREATE TABLE deliveries (
    event INTEGER NOT NULL REFERENCES events,
    row INTEGER NOT NULL REFERENCES rows,
    classes TEXT NOT NULL,
    source TEXT NOT NULL,
    confidence REAL,
    PRIMARY KEY (event, row)
) STRICT, WITHOUT ROWID;

-- WHAT IS DERIVED, now for each question

-- `tuned_at` is the number of labels at which the point's network was fine-tuned.
ALTER TABLE curve RENAME TO old_curve;
CREATE TABLE curve (
    question INTEGER NOT NULL REFERENCES questions,
    tip INTEGER NOT NULL,
    labels INTEGER NOT NULL,
    share_labelled REAL NOT NULL,
    accuracy_plus REAL,
    estimate REAL,
    low REAL,
    high REAL,
    model TEXT NOT NULL,
    tuned_at INTEGER,
    PRIMARY KEY (question, tip)
) STRICT, WITHOUT ROWID;
INSERT INTO curve
SELECT 1, *, iif(instr(model, ' tuned@'), CAST(substr(model, instr(model, ' tuned@') + 7) AS INTEGER), NULL)
FROM old_curve;
DROP TABLE old_curve;

ALTER TABLE results RENAME TO old_results;
CREATE TABLE results (
    question INTEGER PRIMARY KEY REFERENCES questions,
    about TEXT NOT NULL,
    predictions BLOB NOT NULL
) STRICT;
INSERT INTO results SELECT * FROM old_results;
DROP TABLE old_results;

-- A round keeps its model's description, which was worked out each time.
UPDATE results SET about = json_set(about, '$.description', model)
FROM curve WHERE json_valid(about) AND tip = about ->> 'tip';
