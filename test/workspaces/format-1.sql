-- A workspace as format 1 wrote it, less its fitted weights. Never edit it: every later release must open it.
BEGIN TRANSACTION;
CREATE TABLE examples (
     id INTEGER PRIMARY KEY,
     pair TEXT NOT NULL,
     label TEXT NOT NULL,
     source TEXT NOT NULL,
     learned_at TEXT NOT NULL
   ) STRICT;
INSERT INTO "examples" VALUES(1,'{"query":"aspirin","context":"","id":"p1","card":[{"name":"name","role":"name","text":"Green Cross"},{"name":"rubric","role":"rubric","text":"Pharmacy"}]}','"S"','labels.jsonl, line 1','2026-12-25T11:05:39.645Z');
INSERT INTO "examples" VALUES(2,'{"query":"aspirin","context":"","id":"p2","card":[{"name":"name","role":"name","text":"Spoke"},{"name":"rubric","role":"rubric","text":"Bicycle shop"}]}','"I"','labels.jsonl, line 2','2026-12-25T11:05:39.645Z');
CREATE TABLE fits (name TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, model TEXT NOT NULL) STRICT;
INSERT INTO "fits" VALUES('words, whole','24ca57b4bb3d81e11a22b9fbee37699d9dd02cdb7601e0f5e0dd9fa733dd29d7','{}');
CREATE TABLE runs (
     id TEXT PRIMARY KEY,
     started_at TEXT NOT NULL,
     finished_at TEXT NOT NULL,
     summary TEXT NOT NULL
   ) STRICT;
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
INSERT INTO "settings" VALUES('scale','[{"label":"I","meaning":"irrelevant","aliases":["irrelevant"]},{"label":"C","meaning":"complement","aliases":["complement"]},{"label":"S","meaning":"substitute","aliases":["substitute"]},{"label":"E","meaning":"exact","aliases":["exact"]}]');
INSERT INTO "settings" VALUES('learnedWith','{"embeddings":"words","embedderId":"words","vocabularyFiles":[],"enforce":[]}');
CREATE TABLE vectors (
     embedder TEXT NOT NULL,
     text_hash TEXT NOT NULL,
     vector BLOB NOT NULL,
     PRIMARY KEY (embedder, text_hash)
   ) STRICT;
COMMIT;
PRAGMA user_version = 1;
