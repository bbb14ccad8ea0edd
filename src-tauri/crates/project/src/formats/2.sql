-- From format 1 to 2: classes that change, several classes a document, notes and other coders.

-- New kinds of event: 'redo', which names the event that it brings back, and 'merge', a colleague's
-- labels. `detail` is JSON: the edit for 'classes' (see classes.rs), the design for 'check' (see
-- checks.rs), and the colleague's name for 'merge'. An 'import' after the first adds rows.
ALTER TABLE events ADD detail TEXT;

-- A class as it was first named. NULL leaves the key or colour to its place in the list.
ALTER TABLE classes ADD key TEXT;
ALTER TABLE classes ADD colour INTEGER;
ALTER TABLE classes ADD definition TEXT NOT NULL DEFAULT '';

-- "Decide later" becomes null, since an empty list now means "none of these".
-- New reasons: 'again', 'bulk', 'merged' and 'settled'.
UPDATE decisions SET classes = 'null' WHERE classes = '[]';

-- A right answer becomes a JSON list of class ids. A row may have fewer cells than there are
-- columns, if columns came with later rows.
ALTER TABLE rows ADD answers TEXT;
UPDATE rows SET answers = json_array(answer) WHERE answer IS NOT NULL;
ALTER TABLE rows DROP answer;

CREATE TABLE notes (row INTEGER PRIMARY KEY REFERENCES rows, text TEXT NOT NULL) STRICT;

-- In a round or a design, a label is no longer a class id but a place in `sets`, a list of lists
-- of class ids. With this list, every old id is its own place.
CREATE TEMP TABLE old AS
SELECT json_group_array(json(ids) ORDER BY id) AS sets
FROM (SELECT 0 AS id, '[]' AS ids UNION ALL SELECT id, json_array(id) FROM classes);
UPDATE events SET detail = json_set(design, '$.sets', json(sets)) FROM checks, old WHERE event = id;
UPDATE checks SET about = json_set(about, '$.sets', json(sets)) FROM old;
UPDATE results SET about = json_set(about, '$.sets', json(sets)) FROM old WHERE json_valid(about);
ALTER TABLE checks DROP design;
DROP TABLE old;
