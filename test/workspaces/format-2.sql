-- A workspace as format 2 wrote it, less its fitted weights. Never edit it: every later release must open it.
BEGIN TRANSACTION;
CREATE TABLE answers (key TEXT PRIMARY KEY, answer TEXT NOT NULL, answered_at TEXT NOT NULL) STRICT;
INSERT INTO "answers" VALUES('3296b939-1e77ee6ed579f220f23f2eb083fd2d8af972152c51b2d313','{"text":"{\"relevance\":1,\"confidence\":0.8}","truncated":false,"bill":{"inputTokens":843,"outputTokens":10,"costUsd":null}}','2026-12-26T09:47:12.290Z');
INSERT INTO "answers" VALUES('3296b939-c9f4e9cdce26e8e22b7bce26cc56b2d42ae7482d231998bb','{"text":"{\"relevance\":1,\"confidence\":0.8}","truncated":false,"bill":{"inputTokens":843,"outputTokens":10,"costUsd":null}}','2026-12-26T09:47:12.290Z');
CREATE TABLE examples (
     id INTEGER PRIMARY KEY,
     pair TEXT NOT NULL,
     label TEXT NOT NULL,
     source TEXT NOT NULL,
     learned_at TEXT NOT NULL
   ) STRICT;
INSERT INTO "examples" VALUES(1,'{"query":"aspirin","context":"","id":"p1","card":[{"name":"name","role":"name","text":"Green Cross"},{"name":"rubric","role":"rubric","text":"Pharmacy"}]}','1','the input, row 1','2026-12-26T09:47:12.159Z');
INSERT INTO "examples" VALUES(2,'{"query":"tyres","context":"","id":"p1","card":[{"name":"name","role":"name","text":"Green Cross"},{"name":"rubric","role":"rubric","text":"Pharmacy"}]}','0','the input, row 2','2026-12-26T09:47:12.160Z');
CREATE TABLE fits (name TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, model TEXT NOT NULL) STRICT;
CREATE TABLE opinions (
     assessor TEXT NOT NULL,
     pair_hash TEXT NOT NULL,
     setup TEXT NOT NULL,
     vote TEXT NOT NULL,
     PRIMARY KEY (assessor, pair_hash)
   ) STRICT;
INSERT INTO "opinions" VALUES('own:m','5GBkbf9hpVUFwj_BcRGNpDcFJD2paJmT7dKohsrAiYE','a961ad315a3d','{"label":1,"stated":{"0":0.09999999999999998,"1":0.8,"0.1":0.09999999999999998}}');
INSERT INTO "opinions" VALUES('own:m','JXMHQGxBWznSQ-Ruwh47njUACVvR9-L72HlEU-Ow358','a961ad315a3d','{"label":1,"stated":{"0":0.09999999999999998,"1":0.8,"0.1":0.09999999999999998}}');
CREATE TABLE runs (
     id TEXT PRIMARY KEY,
     started_at TEXT NOT NULL,
     finished_at TEXT NOT NULL,
     summary TEXT NOT NULL
   ) STRICT;
INSERT INTO "runs" VALUES('20261226-7fc17a','2026-12-26T09:47:12.326Z','2026-12-26T09:47:12.706Z','{"run":"20261226-7fc17a","pairs":1,"judged":1,"failed":0,"unreadable":0,"pending":0,"tiers":{"fast":1,"model":0,"expert":0},"alreadyLearned":0,"reused":0,"strayLabels":0,"errors":[],"labels":{"0":1,"1":0,"0.1":0},"model":null,"modelCalls":0,"searches":0,"cached":0,"faults":0,"tokens":0,"inputTokens":0,"outputTokens":0,"costUsd":0,"file":{"name":"the input","columns":{"query":"query","id":"id","label":null,"context":null,"card":["name","rubric"],"withheld":[]},"notes":[]},"out":null,"scale":[0,0.1,1],"embeddings":"words","memory":2,"notes":[]}');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
INSERT INTO "settings" VALUES('scale','[{"label":0,"meaning":"irrelevant","aliases":["false","no","irrelevant","not relevant","нет","ложь","нерелевантно","не релевантно"]},{"label":0.1,"meaning":"unconfirmed","aliases":["relevant_minus"]},{"label":1,"meaning":"relevant","aliases":["true","yes","relevant","relevant_plus","да","истина","релевантно"]}]');
INSERT INTO "settings" VALUES('learnedWith','{"embeddings":"words","embedderId":"words","vocabularyFiles":[],"enforce":[]}');
CREATE TABLE vectors (
     embedder TEXT NOT NULL,
     text_hash TEXT NOT NULL,
     vector BLOB NOT NULL,
     PRIMARY KEY (embedder, text_hash)
   ) STRICT;
COMMIT;
PRAGMA user_version = 2;
