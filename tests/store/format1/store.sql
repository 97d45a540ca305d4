-- A store as format 1 wrote it, dumped by SQLite.
PRAGMA journal_mode = WAL;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE claims (annotator TEXT PRIMARY KEY, phrase INTEGER NOT NULL, until REAL NOT NULL);
CREATE TABLE comparisons (
    translators TEXT NOT NULL,
    phrase INTEGER NOT NULL,
    PRIMARY KEY (translators, phrase)
) WITHOUT ROWID;
CREATE TABLE examples (
    phrase INTEGER PRIMARY KEY,
    text TEXT NOT NULL,
    locale TEXT NOT NULL,
    kind TEXT NOT NULL,
    program TEXT NOT NULL
);
INSERT INTO "examples" VALUES(1,'two sleeps','en-US','offset','{"steps": [{"op": "shift", "n": 2, "unit": "day"}]}');
INSERT INTO "examples" VALUES(2,'settled sleeps','en-US','unsorted','{"steps": [{"op": "shift", "n": 3, "unit": "day"}]}');
INSERT INTO "examples" VALUES(4,'tomorrow at 6','en-US','unsorted','{"steps": [{"op": "shift", "n": 1, "unit": "day"}, {"op": "time", "at": "6"}]}');
INSERT INTO "examples" VALUES(5,'unreviewed sleeps','en-US','unsorted','{"steps": [{"op": "shift", "n": 4, "unit": "day"}]}');
INSERT INTO "examples" VALUES(7,'five sleeps','en-US','unsorted','{"steps": [{"op": "shift", "n": 5, "unit": "day"}]}');
CREATE TABLE flags (
    phrase INTEGER NOT NULL REFERENCES phrases,
    queue TEXT NOT NULL,
    source TEXT NOT NULL,
    detail TEXT NOT NULL,
    data TEXT NOT NULL,
    UNIQUE (phrase, queue, source, detail)
);
INSERT INTO "flags" VALUES(10,'benchmark_failed','run','wrong','{"queue":"benchmark_failed","source":"run","detail":"wrong","program":{"steps":[{"op":"shift","n":1,"unit":"day"}]},"at":"2027-01-02T16:59:37.769631Z"}');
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
INSERT INTO "history" VALUES(1,1,'9fbcaa0c29754b0f990fc050b4f91749',1798909177.70975,'accept','ana','person',NULL,0,'{"id":"9fbcaa0c29754b0f990fc050b4f91749","at":"2027-01-02T16:59:37.709750Z","action":"accept","annotator":"ana","labelled_by":"person","label":{"program":{"steps":[{"op":"shift","n":2,"unit":"day"}]},"status":"resolved","accept":[["2024-12-20","2024-12-20"]],"answer":null,"value":null},"tags":["slang"],"note":"a child''s","kind":"offset","split":null,"settles":false,"undoes":null}');
INSERT INTO "history" VALUES(2,2,'8e6b608ae34e49cea9bfd19af9875c2c',1.79890917771394109729e+09,'accept','ana','person',NULL,0,'{"id":"8e6b608ae34e49cea9bfd19af9875c2c","at":"2027-01-02T16:59:37.713941Z","action":"accept","annotator":"ana","labelled_by":"person","label":{"program":{"steps":[{"op":"shift","n":1,"unit":"day"}]},"status":"resolved","accept":[["2024-12-19","2024-12-19"]],"answer":null,"value":null},"tags":[],"note":"","kind":null,"split":null,"settles":false,"undoes":null}');
INSERT INTO "history" VALUES(3,2,'e57e5ebe2c1c4d91b1d739aaaba7909f',1.79890917771827292441e+09,'accept','bo','person',NULL,0,'{"id":"e57e5ebe2c1c4d91b1d739aaaba7909f","at":"2027-01-02T16:59:37.718273Z","action":"accept","annotator":"bo","labelled_by":"person","label":{"program":{"steps":[{"op":"shift","n":2,"unit":"day"}]},"status":"resolved","accept":[["2024-12-20","2024-12-20"]],"answer":null,"value":null},"tags":[],"note":"","kind":null,"split":null,"settles":false,"undoes":null}');
INSERT INTO "history" VALUES(4,2,'479fd07902f84adcb74302700bdfae8e',1.79890917772190189359e+09,'accept','cy','person',NULL,0,'{"id":"479fd07902f84adcb74302700bdfae8e","at":"2027-01-02T16:59:37.721902Z","action":"accept","annotator":"cy","labelled_by":"person","label":{"program":{"steps":[{"op":"shift","n":3,"unit":"day"}]},"status":"resolved","accept":[["2024-12-21","2024-12-21"]],"answer":null,"value":null},"tags":[],"note":"","kind":null,"split":null,"settles":true,"undoes":null}');
INSERT INTO "history" VALUES(5,3,'7bb8adf649134f689ead0807709797db',1.79890917772379207613e+09,'accept','ana','person',NULL,0,'{"id":"7bb8adf649134f689ead0807709797db","at":"2027-01-02T16:59:37.723792Z","action":"accept","annotator":"ana","labelled_by":"person","label":{"program":{"steps":[{"op":"shift","n":1,"unit":"day"}]},"status":"resolved","accept":[["2024-12-19","2024-12-19"]],"answer":null,"value":null},"tags":[],"note":"surely","kind":null,"split":null,"settles":false,"undoes":null}');
INSERT INTO "history" VALUES(6,3,'5d8c0815a3764a15992294e5ea659660',1.79890917773161602023e+09,'accept','bo','person',NULL,0,'{"id":"5d8c0815a3764a15992294e5ea659660","at":"2027-01-02T16:59:37.731616Z","action":"accept","annotator":"bo","labelled_by":"person","label":{"program":{"steps":[{"op":"shift","n":2,"unit":"day"}]},"status":"resolved","accept":[["2024-12-20","2024-12-20"]],"answer":null,"value":null},"tags":[],"note":"hardly","kind":null,"split":null,"settles":false,"undoes":null}');
INSERT INTO "history" VALUES(7,4,'04c48c86494d4499a0a49aadbb95c218',1798909177.74017,'accept','ana','person',NULL,0,'{"id":"04c48c86494d4499a0a49aadbb95c218","at":"2027-01-02T16:59:37.740170Z","action":"accept","annotator":"ana","labelled_by":"person","label":{"program":{"steps":[{"op":"shift","n":1,"unit":"day"},{"op":"time","at":"6"}]},"status":"resolved","accept":[["2024-12-19","2024-12-19"]],"answer":null,"value":"2024-12-19 06:00"},"tags":[],"note":"","kind":null,"split":null,"settles":false,"undoes":null}');
INSERT INTO "history" VALUES(8,5,'102f7be1f0b64746bb3debcbe8c453e4',1.79890917774513697628e+09,'accept','grammar','model',NULL,0,'{"id":"102f7be1f0b64746bb3debcbe8c453e4","at":"2027-01-02T16:59:37.745137Z","action":"accept","annotator":"grammar","labelled_by":"model","label":{"program":{"steps":[{"op":"shift","n":4,"unit":"day"}]},"status":"resolved","accept":[["2024-12-22","2024-12-22"]],"answer":null,"value":null},"tags":[],"note":"","kind":null,"split":null,"settles":false,"undoes":null}');
INSERT INTO "history" VALUES(9,6,'1791db39f9d442018a2d0d977e621497',1.79890917775054788585e+09,'accept','ana','person',NULL,0,'{"id":"1791db39f9d442018a2d0d977e621497","at":"2027-01-02T16:59:37.750548Z","action":"accept","annotator":"ana","labelled_by":"person","label":{"program":{"steps":[{"op":"shift","n":5,"unit":"day"}]},"status":"resolved","accept":[["2024-12-23","2024-12-23"]],"answer":null,"value":null},"tags":[],"note":"","kind":null,"split":"test","settles":false,"undoes":null}');
INSERT INTO "history" VALUES(10,7,'4e9cd315fc5042f3b426a854b47e3775',1.79890917775631403925e+09,'accept','ana','person',NULL,0,'{"id":"4e9cd315fc5042f3b426a854b47e3775","at":"2027-01-02T16:59:37.756314Z","action":"accept","annotator":"ana","labelled_by":"person","label":{"program":{"steps":[{"op":"shift","n":5,"unit":"day"}]},"status":"resolved","accept":[["2025-01-06","2025-01-06"]],"answer":null,"value":null},"tags":[],"note":"","kind":null,"split":null,"settles":false,"undoes":null}');
INSERT INTO "history" VALUES(11,8,'21ef4f61e3d44661aa163473033748d0',1.7989091777591180801e+09,'accept','bo','person',NULL,0,'{"id":"21ef4f61e3d44661aa163473033748d0","at":"2027-01-02T16:59:37.759118Z","action":"accept","annotator":"bo","labelled_by":"person","label":{"program":{"steps":[{"op":"shift","n":1,"unit":"day"}]},"status":"resolved","accept":[["2024-12-19","2024-12-19"]],"answer":null,"value":null},"tags":[],"note":"","kind":null,"split":null,"settles":false,"undoes":null}');
INSERT INTO "history" VALUES(12,8,'d17b2bf9215e49928062cb4180bbb270',1.79890917776309108735e+09,'undo','bo','person','21ef4f61e3d44661aa163473033748d0',0,'{"id":"d17b2bf9215e49928062cb4180bbb270","at":"2027-01-02T16:59:37.763091Z","action":"undo","annotator":"bo","labelled_by":"person","label":null,"tags":[],"note":"","kind":null,"split":null,"settles":false,"undoes":"21ef4f61e3d44661aa163473033748d0"}');
INSERT INTO "history" VALUES(13,9,'4db7fb852bb145f997edf878e48b6977',1.79890917776824593547e+09,'reject','ana','person',NULL,0,'{"id":"4db7fb852bb145f997edf878e48b6977","at":"2027-01-02T16:59:37.768246Z","action":"reject","annotator":"ana","labelled_by":"person","label":null,"tags":[],"note":"","kind":null,"split":null,"settles":false,"undoes":null}');
INSERT INTO "history" VALUES(14,10,'6f0e992d117f4e3c92c6e5a5899d7ed6',1.79890917777576494216e+09,'skip','ana','person',NULL,0,'{"id":"6f0e992d117f4e3c92c6e5a5899d7ed6","at":"2027-01-02T16:59:37.775765Z","action":"skip","annotator":"ana","labelled_by":"person","label":null,"tags":["new"],"note":"from a call","kind":null,"split":null,"settles":false,"undoes":null}');
CREATE TABLE listings (
    list TEXT NOT NULL,
    phrase INTEGER NOT NULL,
    detail TEXT NOT NULL,
    kind TEXT NOT NULL,
    language TEXT NOT NULL,
    PRIMARY KEY (list, phrase, detail)
) WITHOUT ROWID;
INSERT INTO "listings" VALUES('accepted',1,'','offset','en');
INSERT INTO "listings" VALUES('accepted',2,'','unsorted','en');
INSERT INTO "listings" VALUES('accepted',4,'','unsorted','en');
INSERT INTO "listings" VALUES('accepted',5,'','unsorted','en');
INSERT INTO "listings" VALUES('accepted',6,'','unsorted','en');
INSERT INTO "listings" VALUES('accepted',7,'','unsorted','en');
INSERT INTO "listings" VALUES('accepted_by',1,'person','offset','en');
INSERT INTO "listings" VALUES('accepted_by',2,'person','unsorted','en');
INSERT INTO "listings" VALUES('accepted_by',4,'person','unsorted','en');
INSERT INTO "listings" VALUES('accepted_by',5,'model','unsorted','en');
INSERT INTO "listings" VALUES('accepted_by',6,'person','unsorted','en');
INSERT INTO "listings" VALUES('accepted_by',7,'person','unsorted','en');
INSERT INTO "listings" VALUES('annotated_by',1,'ana','offset','en');
INSERT INTO "listings" VALUES('annotated_by',2,'ana','unsorted','en');
INSERT INTO "listings" VALUES('annotated_by',2,'bo','unsorted','en');
INSERT INTO "listings" VALUES('annotated_by',2,'cy','unsorted','en');
INSERT INTO "listings" VALUES('annotated_by',3,'ana','unsorted','en');
INSERT INTO "listings" VALUES('annotated_by',3,'bo','unsorted','en');
INSERT INTO "listings" VALUES('annotated_by',4,'ana','unsorted','en');
INSERT INTO "listings" VALUES('annotated_by',6,'ana','unsorted','en');
INSERT INTO "listings" VALUES('annotated_by',7,'ana','unsorted','en');
INSERT INTO "listings" VALUES('annotated_by',9,'ana','unsorted','en');
INSERT INTO "listings" VALUES('annotators_disagree',3,'','unsorted','en');
INSERT INTO "listings" VALUES('benchmark_failed',10,'','unsorted','en');
INSERT INTO "listings" VALUES('pair',2,'["ana", "bo", null, null, false]','unsorted','en');
INSERT INTO "listings" VALUES('pair',3,'["ana", "bo", null, null, false]','unsorted','en');
INSERT INTO "listings" VALUES('rejected',9,'','unsorted','en');
INSERT INTO "listings" VALUES('second_opinion',1,'ana','offset','en');
INSERT INTO "listings" VALUES('second_opinion',4,'ana','unsorted','en');
INSERT INTO "listings" VALUES('second_opinion',5,'','unsorted','en');
INSERT INTO "listings" VALUES('second_opinion',6,'ana','unsorted','en');
INSERT INTO "listings" VALUES('second_opinion',7,'ana','unsorted','en');
INSERT INTO "listings" VALUES('second_opinion',9,'ana','unsorted','en');
INSERT INTO "listings" VALUES('unlabelled',8,'','unsorted','en');
INSERT INTO "listings" VALUES('unlabelled',10,'','unsorted','en');
CREATE TABLE phrases (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    -- A digest of text, locale and options: with the reference, what makes a phrase the same one.
    setting TEXT NOT NULL,
    reference TEXT NOT NULL,
    data TEXT NOT NULL,
    UNIQUE (setting, reference)
);
INSERT INTO "phrases" VALUES(1,'7f1bb542a69cb152','408f27a9264cee27cc8e662d','2024-12-18','{"id":"7f1bb542a69cb152","text":"two sleeps","locale":"en-US","reference":"2024-12-18","options":{},"kind":"unsorted","group":"4418953d8d5699d6","split":"train","tags":[],"note":""}');
INSERT INTO "phrases" VALUES(2,'875ab72946ecdbb1','02adbccff5e8809a1619d7de','2024-12-18','{"id":"875ab72946ecdbb1","text":"settled sleeps","locale":"en-US","reference":"2024-12-18","options":{},"kind":"unsorted","group":"fbe7df0aebc08270","split":"train","tags":[],"note":""}');
INSERT INTO "phrases" VALUES(3,'a6e8c0cd1dc1f889','b34c7bcbea9f19d12755062b','2024-12-18','{"id":"a6e8c0cd1dc1f889","text":"disputed","locale":"en-US","reference":"2024-12-18","options":{},"kind":"unsorted","group":"89de40449f5469ff","split":"train","tags":[],"note":""}');
INSERT INTO "phrases" VALUES(4,'e4ac7dc9d662ddf6','1a718f5375c3af0eb0eabb13','2024-12-18','{"id":"e4ac7dc9d662ddf6","text":"tomorrow at 6","locale":"en-US","reference":"2024-12-18","options":{},"kind":"unsorted","group":"e0415a2c5a83bc97","split":"train","tags":[],"note":""}');
INSERT INTO "phrases" VALUES(5,'4e69aa18c4b793f2','ec4a53c10446e3cbad032409','2024-12-18','{"id":"4e69aa18c4b793f2","text":"unreviewed sleeps","locale":"en-US","reference":"2024-12-18","options":{},"kind":"unsorted","group":"61f5b4a94043667c","split":"train","tags":[],"note":""}');
INSERT INTO "phrases" VALUES(6,'b72c187b16e6f4d5','f4609e1833fbebb5585db246','2024-12-18','{"id":"b72c187b16e6f4d5","text":"five sleeps","locale":"en-US","reference":"2024-12-18","options":{},"kind":"unsorted","group":"9575f8b802845dd0","split":"train","tags":[],"note":""}');
INSERT INTO "phrases" VALUES(7,'28e8a3f7971b673f','f4609e1833fbebb5585db246','2025-01-01','{"id":"28e8a3f7971b673f","text":"five sleeps","locale":"en-US","reference":"2025-01-01","options":{},"kind":"unsorted","group":"9575f8b802845dd0","split":"train","tags":[],"note":""}');
INSERT INTO "phrases" VALUES(8,'f9a7fb848c1d7e46','780d036ee749e030c715dd9f','2024-12-18','{"id":"f9a7fb848c1d7e46","text":"undone","locale":"en-US","reference":"2024-12-18","options":{},"kind":"unsorted","group":"d8dfa64f390b29de","split":"train","tags":[],"note":""}');
INSERT INTO "phrases" VALUES(9,'22ee87465825d855','f996092ea274f9a771365164','2024-12-18','{"id":"22ee87465825d855","text":"junk","locale":"en-US","reference":"2024-12-18","options":{},"kind":"unsorted","group":"dc887ad9df0c2eb0","split":"train","tags":[],"note":""}');
INSERT INTO "phrases" VALUES(10,'fe581758a4b6fdc9','9e86cdd7fd750f28ccc8e181','2024-12-18','{"id":"fe581758a4b6fdc9","text":"Q1","locale":"en-GB","reference":"2024-12-18","options":{"fiscal_start_month":4},"kind":"unsorted","group":"798a75ec4cbe551f","split":"train","tags":["new"],"note":"from a call"}');
CREATE TABLE searchable (
    phrase INTEGER PRIMARY KEY,
    state TEXT NOT NULL,
    kind TEXT NOT NULL,
    language TEXT NOT NULL,
    words TEXT NOT NULL
);
INSERT INTO "searchable" VALUES(1,'accepted','offset','en','two sleeps
7f1bb542a69cb152
slang
a child''s
ana');
INSERT INTO "searchable" VALUES(2,'accepted','unsorted','en','settled sleeps
875ab72946ecdbb1

cy');
INSERT INTO "searchable" VALUES(3,'annotators_disagree','unsorted','en','disputed
a6e8c0cd1dc1f889
surely
hardly
ana
bo');
INSERT INTO "searchable" VALUES(4,'accepted','unsorted','en','tomorrow at 6
e4ac7dc9d662ddf6

ana');
INSERT INTO "searchable" VALUES(5,'accepted','unsorted','en','unreviewed sleeps
4e69aa18c4b793f2

grammar');
INSERT INTO "searchable" VALUES(6,'accepted','unsorted','en','five sleeps
b72c187b16e6f4d5

ana');
INSERT INTO "searchable" VALUES(7,'accepted','unsorted','en','five sleeps
28e8a3f7971b673f

ana');
INSERT INTO "searchable" VALUES(8,'unlabelled','unsorted','en','undone
f9a7fb848c1d7e46
');
INSERT INTO "searchable" VALUES(9,'rejected','unsorted','en','junk
22ee87465825d855

ana');
INSERT INTO "searchable" VALUES(10,'unlabelled','unsorted','en','q1
fe581758a4b6fdc9
new
from a call');
CREATE TABLE tally (
    list TEXT NOT NULL,
    detail TEXT NOT NULL,
    kind TEXT NOT NULL,
    language TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (list, detail, kind, language)
) WITHOUT ROWID;
INSERT INTO "tally" VALUES('accepted','','offset','en',1);
INSERT INTO "tally" VALUES('accepted','','unsorted','en',5);
INSERT INTO "tally" VALUES('accepted_by','model','unsorted','en',1);
INSERT INTO "tally" VALUES('accepted_by','person','offset','en',1);
INSERT INTO "tally" VALUES('accepted_by','person','unsorted','en',4);
INSERT INTO "tally" VALUES('annotated_by','ana','offset','en',1);
INSERT INTO "tally" VALUES('annotated_by','ana','unsorted','en',6);
INSERT INTO "tally" VALUES('annotated_by','bo','unsorted','en',2);
INSERT INTO "tally" VALUES('annotated_by','cy','unsorted','en',1);
INSERT INTO "tally" VALUES('annotators_disagree','','unsorted','en',1);
INSERT INTO "tally" VALUES('benchmark_failed','','unsorted','en',1);
INSERT INTO "tally" VALUES('pair','["ana", "bo", null, null, false]','unsorted','en',2);
INSERT INTO "tally" VALUES('rejected','','unsorted','en',1);
INSERT INTO "tally" VALUES('second_opinion','','unsorted','en',1);
INSERT INTO "tally" VALUES('second_opinion','ana','offset','en',1);
INSERT INTO "tally" VALUES('second_opinion','ana','unsorted','en',4);
INSERT INTO "tally" VALUES('second_opinion','bo','unsorted','en',0);
INSERT INTO "tally" VALUES('unlabelled','','unsorted','en',2);
CREATE INDEX own_history ON history (annotator, number) WHERE NOT imported AND action != 'undo';
CREATE TRIGGER history_is_never_changed BEFORE UPDATE ON history
BEGIN SELECT RAISE(ABORT, 'the history is append-only'); END;
CREATE TRIGGER history_is_never_cut BEFORE DELETE ON history
BEGIN SELECT RAISE(ABORT, 'the history is append-only'); END;
CREATE VIEW history_in_force AS
SELECT * FROM history AS event WHERE action != 'undo' AND NOT EXISTS (
    SELECT 1 FROM history WHERE phrase = event.phrase AND undoes = event.id
);
CREATE INDEX listings_of_phrase ON listings (phrase);
CREATE TRIGGER count_up AFTER INSERT ON listings BEGIN
    INSERT INTO tally VALUES (new.list, new.detail, new.kind, new.language, 1)
    ON CONFLICT (list, detail, kind, language) DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER count_down AFTER DELETE ON listings BEGIN
    UPDATE tally SET count = count - 1
    WHERE (list, detail, kind, language) = (old.list, old.detail, old.kind, old.language);
END;
CREATE VIEW few_shot_examples AS SELECT text, locale, kind, program FROM examples;
COMMIT;
