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

-- What follows from it, rewritten for one phrase at a time, so that no page view reads it all.

CREATE TABLE listings (
    list TEXT NOT NULL,
    phrase INTEGER NOT NULL,
    detail TEXT NOT NULL,
    kind TEXT NOT NULL,
    language TEXT NOT NULL,
    PRIMARY KEY (list, phrase, detail)
) WITHOUT ROWID;
CREATE INDEX listings_of_phrase ON listings (phrase);

CREATE TABLE tally (
    list TEXT NOT NULL,
    detail TEXT NOT NULL,
    kind TEXT NOT NULL,
    language TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (list, detail, kind, language)
) WITHOUT ROWID;

CREATE TRIGGER count_up AFTER INSERT ON listings BEGIN
    INSERT INTO tally VALUES (new.list, new.detail, new.kind, new.language, 1)
    ON CONFLICT (list, detail, kind, language) DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER count_down AFTER DELETE ON listings BEGIN
    UPDATE tally SET count = count - 1
    WHERE (list, detail, kind, language) = (old.list, old.detail, old.kind, old.language);
END;

CREATE TABLE searchable (
    phrase INTEGER PRIMARY KEY,
    state TEXT NOT NULL,
    kind TEXT NOT NULL,
    language TEXT NOT NULL,
    words TEXT NOT NULL
);

CREATE TABLE examples (
    phrase INTEGER PRIMARY KEY,
    text TEXT NOT NULL,
    locale TEXT NOT NULL,
    kind TEXT NOT NULL,
    program TEXT NOT NULL
);
CREATE VIEW few_shot_examples AS SELECT text, locale, kind, program FROM examples;

-- Work in progress: who is looking at what, and which phrases two translators have both read.

CREATE TABLE claims (annotator TEXT PRIMARY KEY, phrase INTEGER NOT NULL, until REAL NOT NULL);

CREATE TABLE comparisons (
    translators TEXT NOT NULL,
    phrase INTEGER NOT NULL,
    PRIMARY KEY (translators, phrase)
) WITHOUT ROWID;
