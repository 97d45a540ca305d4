-- What was entered. Rows are only ever added.

CREATE TABLE phrases (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    -- A digest of text, locale and options: with the reference, what makes a phrase the same one.
    setting TEXT NOT NULL,
    reference TEXT NOT NULL,
    data TEXT NOT NULL,
    UNIQUE (setting, reference)
);

CREATE TABLE history (
    number INTEGER PRIMARY KEY,
    phrase INTEGER NOT NULL REFERENCES phrases,
    id TEXT NOT NULL,
    at REAL NOT NULL,
    action TEXT NOT NULL,
    annotator TEXT NOT NULL,
    labelled_by TEXT NOT NULL CHECK (labelled_by IN ('person', 'model')),
    undoes TEXT,
    -- Undo takes back what was done here, never a line of an imported file.
    imported INTEGER NOT NULL,
    data TEXT NOT NULL,
    UNIQUE (phrase, id)
);
CREATE INDEX own_history ON history (annotator, number) WHERE NOT imported AND action != 'undo';

CREATE TRIGGER history_is_never_changed BEFORE UPDATE ON history
BEGIN SELECT RAISE(ABORT, 'the history is append-only'); END;
CREATE TRIGGER history_is_never_cut BEFORE DELETE ON history
BEGIN SELECT RAISE(ABORT, 'the history is append-only'); END;

CREATE VIEW history_in_force AS
SELECT * FROM history AS event WHERE action != 'undo' AND NOT EXISTS (
    SELECT 1 FROM history WHERE phrase = event.phrase AND undoes = event.id
);

CREATE TABLE flags (
    phrase INTEGER NOT NULL REFERENCES phrases,
    queue TEXT NOT NULL,
    source TEXT NOT NULL,
    detail TEXT NOT NULL,
    data TEXT NOT NULL,
    UNIQUE (phrase, queue, source, detail)
);

-- The phrases that two translators have both read.
CREATE TABLE comparisons (
    translators TEXT NOT NULL,
    phrase INTEGER NOT NULL,
    PRIMARY KEY (translators, phrase)
) WITHOUT ROWID;
