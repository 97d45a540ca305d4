-- What follows from schema.sql, rewritten for one phrase at a time, so that no page view reads it
-- all. An upgrade builds it anew.

DROP VIEW IF EXISTS few_shot_examples;
DROP VIEW IF EXISTS withheld;
DROP TABLE IF EXISTS listings;
DROP TABLE IF EXISTS tally;
DROP TABLE IF EXISTS searchable;
DROP TABLE IF EXISTS examples;
DROP TABLE IF EXISTS splits;
DROP TABLE IF EXISTS claims;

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

CREATE TABLE splits (
    phrase INTEGER PRIMARY KEY,
    text_key TEXT NOT NULL,
    group_id TEXT NOT NULL,
    -- In the test split for its own sake; and for that or for a text or group that it shares.
    is_source INTEGER NOT NULL,
    held_out INTEGER NOT NULL,
    rejected INTEGER NOT NULL
);
CREATE INDEX splits_by_text ON splits (text_key, held_out);
CREATE INDEX splits_by_group ON splits (group_id, held_out);

CREATE VIEW few_shot_examples AS
SELECT text, locale, kind, program FROM examples JOIN splits USING (phrase) WHERE NOT held_out;

-- What the bundled corpus may not teach either.
CREATE VIEW withheld AS
SELECT text_key, group_id FROM splits WHERE held_out = 1
UNION ALL SELECT text_key, NULL FROM splits WHERE rejected;

-- Who is looking at what. The item may be a bundled entry that is not in the store yet.
CREATE TABLE claims (annotator TEXT PRIMARY KEY, item TEXT NOT NULL, until REAL NOT NULL);
