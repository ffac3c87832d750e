-- A workspace as format 3 wrote it, less its fitted weights. Never edit it: every later release must open it.
BEGIN TRANSACTION;
CREATE TABLE answers (key TEXT PRIMARY KEY, answer TEXT NOT NULL, answered_at TEXT NOT NULL) STRICT;
CREATE TABLE examples (
     id INTEGER PRIMARY KEY,
     pair TEXT NOT NULL,
     label TEXT NOT NULL,
     source TEXT NOT NULL,
     learned_at TEXT NOT NULL
   ) STRICT;
INSERT INTO "examples" VALUES(1,'{"query":"aspirin","context":"","id":"p1","card":[{"name":"name","role":"name","text":"Green Cross"},{"name":"rubric","role":"rubric","text":"Pharmacy"}]}','1','review 864bcfb4, 2026-12-29','2026-12-29T22:26:03.111Z');
INSERT INTO "examples" VALUES(2,'{"query":"tea","context":"","id":"t1","card":[{"name":"name","role":"name","text":"Leaf"},{"name":"rubric","role":"rubric","text":"Tea shop"}]}','1','a.jsonl, line 2','2026-12-29T22:26:00.401Z');
CREATE TABLE fits (name TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, model TEXT NOT NULL) STRICT;
CREATE TABLE opinions (
     assessor TEXT NOT NULL,
     pair_hash TEXT NOT NULL,
     setup TEXT NOT NULL,
     vote TEXT NOT NULL,
     PRIMARY KEY (assessor, pair_hash)
   ) STRICT;
CREATE TABLE runs (
     id TEXT PRIMARY KEY,
     started_at TEXT NOT NULL,
     finished_at TEXT NOT NULL,
     summary TEXT NOT NULL
   , name TEXT, notes TEXT NOT NULL DEFAULT '[]', archived INTEGER NOT NULL DEFAULT 0, plan TEXT NOT NULL DEFAULT 'null', experiment TEXT) STRICT;
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
INSERT INTO "settings" VALUES('learnedWith','{"embeddings":"words","embedderId":"words","vocabularyFiles":[],"enforce":[]}');
INSERT INTO "settings" VALUES('review 8f452f3e','{"source":"review 8f452f3e, 2026-12-29","before":{"id":1,"pair":{"query":"aspirin","context":"","id":"p1","card":[{"name":"name","role":"name","text":"Green Cross"},{"name":"rubric","role":"rubric","text":"Pharmacy"}]},"label":0,"source":"a.jsonl, line 1"}}');
INSERT INTO "settings" VALUES('scale','[{"label":0,"meaning":"irrelevant","aliases":["false","no","irrelevant","not relevant","нет","ложь","нерелевантно","не релевантно"]},{"label":0.1,"meaning":"unconfirmed","aliases":["relevant_minus"]},{"label":1,"meaning":"relevant","aliases":["true","yes","relevant","relevant_plus","да","истина","релевантно"]}]');
INSERT INTO "settings" VALUES('review 864bcfb4','{"source":"review 864bcfb4, 2026-12-29","before":{"id":1,"pair":{"query":"aspirin","context":"","id":"p1","card":[{"name":"name","role":"name","text":"Green Cross"},{"name":"rubric","role":"rubric","text":"Pharmacy"}]},"label":0.1,"source":"review 8f452f3e, 2026-12-29"}}');
INSERT INTO "settings" VALUES('audit 20261226-81a784','[[0,1],[3,"S"],[2,0.1]]');
CREATE TABLE test_pairs (key TEXT NOT NULL, test_set TEXT NOT NULL, PRIMARY KEY (test_set, key)) STRICT;
CREATE TABLE traces (id INTEGER PRIMARY KEY, run TEXT NOT NULL, block BLOB NOT NULL) STRICT;
CREATE TABLE vectors (
     embedder TEXT NOT NULL,
     text_hash TEXT NOT NULL,
     vector BLOB NOT NULL,
     PRIMARY KEY (embedder, text_hash)
   ) STRICT;
CREATE INDEX traces_by_run ON traces (run);
COMMIT;
PRAGMA user_version = 3;
