-- A workspace as format 4 wrote it, less its fitted weights, runs and replies. Never edit it: every later release must open it.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE answers (key TEXT PRIMARY KEY, answer TEXT NOT NULL, answered_at TEXT NOT NULL) STRICT;
CREATE TABLE examples (
     id INTEGER PRIMARY KEY,
     pair TEXT NOT NULL,
     label TEXT NOT NULL,
     source TEXT NOT NULL,
     learned_at TEXT NOT NULL
   ) STRICT;
INSERT INTO examples VALUES(1,'{"query":"aspirin","context":"","id":"p1","card":[{"name":"name","role":"name","text":"Green Cross"},{"name":"rubric","role":"rubric","text":"Pharmacy"}]}','0','fix.jsonl, line 1','2026-12-29T05:41:13.715Z');
INSERT INTO examples VALUES(2,'{"query":"aspirin","context":"","id":"p2","card":[{"name":"name","role":"name","text":"Spoke"},{"name":"rubric","role":"rubric","text":"Bicycle shop"}]}','0','the input, row 2','2026-12-25T15:39:16.785Z');
CREATE TABLE opinions (
     assessor TEXT NOT NULL,
     pair_hash TEXT NOT NULL,
     setup TEXT NOT NULL,
     vote TEXT NOT NULL,
     PRIMARY KEY (assessor, pair_hash)
   ) STRICT;
INSERT INTO opinions VALUES('own:m','5GBkbf9hpVUFwj_BcRGNpDcFJD2paJmT7dKohsrAiYE','cdd41e6ce6f5','{"label":1,"stated":{"0":0.09999999999999998,"1":0.8,"0.1":0.09999999999999998}}');
INSERT INTO opinions VALUES('own:m','IY-jqLkeNQ1_Kup3AhQLx-23Ne1QGv8eq-TTQEUhroo','cdd41e6ce6f5','{"label":1,"stated":{"0":0.09999999999999998,"1":0.8,"0.1":0.09999999999999998}}');
CREATE TABLE runs (
     id TEXT PRIMARY KEY,
     started_at TEXT NOT NULL,
     finished_at TEXT NOT NULL,
     summary TEXT NOT NULL
   , name TEXT, notes TEXT NOT NULL DEFAULT '[]', archived INTEGER NOT NULL DEFAULT 0, plan TEXT NOT NULL DEFAULT 'null', experiment TEXT) STRICT;
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
INSERT INTO settings VALUES('scale','[{"label":0,"meaning":"irrelevant","aliases":["false","no","irrelevant","not relevant","нет","ложь","нерелевантно","не релевантно"]},{"label":0.1,"meaning":"unconfirmed","aliases":["relevant_minus"]},{"label":1,"meaning":"relevant","aliases":["true","yes","relevant","relevant_plus","да","истина","релевантно"]}]');
INSERT INTO settings VALUES('learnedWith','{"embeddings":"words","embedderId":"words","vocabularyFiles":[],"enforce":[]}');
CREATE TABLE test_pairs (key TEXT NOT NULL, test_set TEXT NOT NULL, PRIMARY KEY (test_set, key)) STRICT;
INSERT INTO test_pairs VALUES('HgkEd5QC26-Xf828lAkk','held.jsonl');
CREATE TABLE traces (id INTEGER PRIMARY KEY, run TEXT NOT NULL, block BLOB NOT NULL) STRICT;
CREATE TABLE vectors (
     embedder TEXT NOT NULL,
     text_hash TEXT NOT NULL,
     vector BLOB NOT NULL,
     PRIMARY KEY (embedder, text_hash)
   ) STRICT;
CREATE TABLE revisions (revision INTEGER PRIMARY KEY, example INTEGER NOT NULL) STRICT;
INSERT INTO revisions VALUES(1,1);
CREATE TABLE fits (
     name TEXT PRIMARY KEY,
     fingerprint TEXT NOT NULL,
     checksum INTEGER NOT NULL,
     model BLOB NOT NULL
   ) STRICT;
CREATE INDEX traces_by_run ON traces (run);
CREATE TRIGGER example_added AFTER INSERT ON examples
     BEGIN INSERT INTO revisions (example) VALUES (NEW.id); END;
CREATE TRIGGER example_changed AFTER UPDATE ON examples
     BEGIN INSERT INTO revisions (example) SELECT OLD.id UNION SELECT NEW.id; END;
CREATE TRIGGER example_deleted AFTER DELETE ON examples
     BEGIN INSERT INTO revisions (example) VALUES (OLD.id); END;
CREATE INDEX examples_by_query ON examples (pair ->> 'query');
CREATE INDEX examples_by_source ON examples (source);
COMMIT;
PRAGMA user_version = 4;
