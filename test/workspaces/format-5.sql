-- A workspace as format 5 wrote it, less its fitted weights. Never edit it: every later release must open it.
BEGIN TRANSACTION;
CREATE TABLE answers (key TEXT PRIMARY KEY, answer TEXT NOT NULL, answered_at TEXT NOT NULL) STRICT;
CREATE TABLE assignments (
     reviewer TEXT NOT NULL,
     key TEXT NOT NULL,
     state TEXT NOT NULL,
     made_at INTEGER NOT NULL,
     UNIQUE (reviewer, key)
   ) STRICT;
CREATE TABLE audit_labels (
     id INTEGER PRIMARY KEY,
     run TEXT NOT NULL,
     at INTEGER NOT NULL,
     label TEXT NOT NULL,
     rater TEXT,
     given_at TEXT,
     undone_at TEXT
   ) STRICT;
CREATE TABLE batches (
     id INTEGER PRIMARY KEY,
     kind TEXT NOT NULL,
     source TEXT NOT NULL,
     scale TEXT NOT NULL,
     given_at TEXT NOT NULL
   ) STRICT;
INSERT INTO "batches" VALUES(1,'learn','a.jsonl','[{"label":0,"meaning":"irrelevant","aliases":["false","no","irrelevant","not relevant","нет","ложь","нерелевантно","не релевантно"]},{"label":0.1,"meaning":"unconfirmed","aliases":["relevant_minus"]},{"label":1,"meaning":"relevant","aliases":["true","yes","relevant","relevant_plus","да","истина","релевантно"]}]','2026-12-29T22:22:19.630Z');
INSERT INTO "batches" VALUES(2,'learn','b.jsonl','[{"label":0,"meaning":"irrelevant","aliases":["false","no","irrelevant","not relevant","нет","ложь","нерелевантно","не релевантно"]},{"label":0.1,"meaning":"unconfirmed","aliases":["relevant_minus"]},{"label":1,"meaning":"relevant","aliases":["true","yes","relevant","relevant_plus","да","истина","релевантно"]}]','2026-12-29T22:22:21.130Z');
CREATE TABLE examples (
     id INTEGER PRIMARY KEY,
     pair INTEGER NOT NULL,
     label TEXT NOT NULL,
     source TEXT NOT NULL,
     trusted INTEGER NOT NULL
   ) STRICT;
INSERT INTO "examples" VALUES(1,1,'0','a.jsonl, line 1',0);
INSERT INTO "examples" VALUES(2,2,'1','a.jsonl, line 2',0);
CREATE TABLE fits (
     name TEXT PRIMARY KEY,
     fingerprint TEXT NOT NULL,
     checksum INTEGER NOT NULL,
     model BLOB NOT NULL
   ) STRICT;
CREATE TABLE labels (
     id INTEGER PRIMARY KEY,
     batch INTEGER NOT NULL,
     example INTEGER NOT NULL,
     pair INTEGER NOT NULL,
     label TEXT NOT NULL,
     previous TEXT,
     rater TEXT,
     source TEXT NOT NULL,
     trusted INTEGER NOT NULL,
     given_at TEXT NOT NULL
   ) STRICT;
INSERT INTO "labels" VALUES(1,1,1,1,'0',NULL,NULL,'a.jsonl, line 1',0,'2026-12-29T22:22:19.630Z');
INSERT INTO "labels" VALUES(2,1,2,2,'1',NULL,NULL,'a.jsonl, line 2',0,'2026-12-29T22:22:19.630Z');
INSERT INTO "labels" VALUES(3,2,1,1,'1','0','anna','b.jsonl, line 1',1,'2026-12-29T22:22:21.130Z');
CREATE TABLE opinions (
     assessor TEXT NOT NULL,
     pair_hash TEXT NOT NULL,
     setup TEXT NOT NULL,
     vote TEXT NOT NULL,
     PRIMARY KEY (assessor, pair_hash)
   ) STRICT;
CREATE TABLE pairs (id INTEGER PRIMARY KEY, example INTEGER NOT NULL, pair TEXT NOT NULL) STRICT;
INSERT INTO "pairs" VALUES(1,1,'{"query":"aspirin","context":"","id":"p1","card":[{"name":"name","role":"name","text":"Green Cross"},{"name":"rubric","role":"rubric","text":"Pharmacy"}]}');
INSERT INTO "pairs" VALUES(2,2,'{"query":"tea","context":"","id":"t1","card":[{"name":"name","role":"name","text":"Leaf"},{"name":"rubric","role":"rubric","text":"Tea shop"}]}');
CREATE TABLE retractions (
     id INTEGER PRIMARY KEY,
     kind TEXT NOT NULL,
     name ANY NOT NULL,
     last_label INTEGER NOT NULL,
     made_at TEXT NOT NULL,
     undone_at TEXT
   ) STRICT;
INSERT INTO "retractions" VALUES(1,'batch',2.0,3,'2026-12-29T22:22:22.457Z',NULL);
CREATE TABLE revisions (revision INTEGER PRIMARY KEY, example INTEGER NOT NULL) STRICT;
INSERT INTO "revisions" VALUES(1,1);
INSERT INTO "revisions" VALUES(2,2);
INSERT INTO "revisions" VALUES(3,1);
INSERT INTO "revisions" VALUES(4,1);
CREATE TABLE runs (
     id TEXT PRIMARY KEY,
     started_at TEXT NOT NULL,
     finished_at TEXT NOT NULL,
     summary TEXT NOT NULL
   , name TEXT, notes TEXT NOT NULL DEFAULT '[]', archived INTEGER NOT NULL DEFAULT 0, plan TEXT NOT NULL DEFAULT 'null', experiment TEXT) STRICT;
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
INSERT INTO "settings" VALUES('scale','[{"label":0,"meaning":"irrelevant","aliases":["false","no","irrelevant","not relevant","нет","ложь","нерелевантно","не релевантно"]},{"label":0.1,"meaning":"unconfirmed","aliases":["relevant_minus"]},{"label":1,"meaning":"relevant","aliases":["true","yes","relevant","relevant_plus","да","истина","релевантно"]}]');
INSERT INTO "settings" VALUES('learnedWith','{"embeddings":"words","embedderId":"words","vocabularyFiles":[],"enforce":[],"habits":true}');
INSERT INTO "settings" VALUES('forgottenAt','4');
CREATE TABLE test_pairs (key TEXT NOT NULL, test_set TEXT NOT NULL, PRIMARY KEY (test_set, key)) STRICT;
CREATE TABLE traces (id INTEGER PRIMARY KEY, run TEXT NOT NULL, block BLOB NOT NULL) STRICT;
CREATE TABLE vectors (
     embedder TEXT NOT NULL,
     text_hash TEXT NOT NULL,
     vector BLOB NOT NULL,
     PRIMARY KEY (embedder, text_hash)
   ) STRICT;
CREATE INDEX traces_by_run ON traces (run);
CREATE TRIGGER example_added AFTER INSERT ON examples
     BEGIN INSERT INTO revisions (example) VALUES (NEW.id); END;
CREATE TRIGGER example_changed AFTER UPDATE ON examples
     BEGIN INSERT INTO revisions (example) SELECT OLD.id UNION SELECT NEW.id; END;
CREATE TRIGGER example_deleted AFTER DELETE ON examples
     BEGIN INSERT INTO revisions (example) VALUES (OLD.id); END;
CREATE INDEX pairs_by_query ON pairs (pair ->> 'query', example);
CREATE INDEX pairs_by_example ON pairs (example);
CREATE INDEX labels_by_example ON labels (example);
CREATE INDEX labels_by_batch ON labels (batch);
CREATE INDEX retractions_by_name ON retractions (kind, name);
CREATE INDEX audit_labels_by_run ON audit_labels (run);
COMMIT;
PRAGMA user_version = 5;
