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
INSERT INTO "examples" VALUES(1,'{"query":"aspirin","context":"","id":"p1","card":[{"name":"name","role":"name","text":"Green Cross"},{"name":"rubric","role":"rubric","text":"Pharmacy"}]}','0','review d47b75b4, 2026-12-26','2026-12-26T09:47:16.959Z');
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
INSERT INTO "runs" VALUES('20261226-4eeed6','2026-12-26T09:47:15.522Z','2026-12-26T09:47:15.535Z','{"run":"20261226-4eeed6","score":100,"interval":null,"complete":true,"matrix":[{"harness":"said.jsonl","model":null,"n":1,"passed":1,"unscored":0,"score":100,"interval":null,"answerScore":100,"answerInterval":null,"steps":null,"tokens":null,"costUsd":null,"seconds":null}],"scenarios":[{"id":"a","harness":"said.jsonl","model":null,"tags":[],"status":"passed","score":100,"spread":null,"passRate":1,"pass":70,"hashes":{"task":"1fee919bd27d","criteria":"67da96f2b82c"},"trials":[{"harness":"said.jsonl","model":null,"scenario":"a","repeat":1,"turns":["Rent?"],"attempt":{"answers":["4500"],"steps":null,"tokens":null,"costUsd":null,"seconds":null},"criteria":[{"name":"number","kind":"number","weight":1,"status":"graded","value":1,"explanation":"It gives 4500."}],"score":100,"answerScore":100}]}],"judgeModel":null,"tokens":0,"costUsd":0,"notes":[]}','graded','[]',0,'{"command":"bench","file":"a.yaml","config":{"version":"0.1.0","model":"said.jsonl","harnesses":["said.jsonl"],"repeat":1,"versions":{"assistant":"1.0","assistant skill compare-documents":"1.0","assistant skill research":"1.0","assistant skill work-with-tables":"1.0"},"judgeModel":null},"limits":{},"hashes":{"data":"f186a069ca72","harness":"bcf38dff429a","assistant soul":"3a4a30edae4f","assistant config":"52d6700927fb","assistant skill compare-documents":"a43765bf2b50","assistant skill research":"c08befa54a14","assistant skill work-with-tables":"3e2d1c0a1953","said.jsonl":"1dd4c02c5c07","answers":"36e646141bd5","criteria":"689931125701"}}',NULL);
INSERT INTO "runs" VALUES('20261226-f5b1a0','2026-12-26T09:47:16.239Z','2026-12-26T09:47:16.444Z','{"run":"20261226-f5b1a0","conversation":"20261226-0f751c","question":"What is the rent?","agent":"assistant","model":"own:m","mode":"expert","kind":"documents","reason":"files are attached","status":"answered","answer":"It is 4500 [1].","sources":[{"n":1,"title":"rent.txt, line 1","file":"rent.txt","place":"line 1","handle":"r1","path":"/data/.lotsman/conversations/20261226-0f751c/results/r1.json","rows":[1],"notes":[]}],"warnings":[],"checks":{"repaired":false,"failed":[]},"limit":null,"account":"Read rent.txt","steps":[{"command":"documents read","input":{"file":"rent.txt"},"status":"done","summary":"read rent.txt","handle":"r1","count":1,"shown":1,"seconds":0.028}],"usage":{"modelCalls":2,"searches":0,"faults":0,"tokens":36,"inputTokens":18,"outputTokens":18,"costUsd":null,"invented":0,"invalid":0,"repeated":0,"seconds":0.203,"contextWindow":32000,"tools":"native"},"versions":{"agent":"1.0","skills":{"compare-documents":"1.0","research":"1.0","work-with-tables":"1.0"}}}',NULL,'[]',0,'{"command":"ask","file":"What is the rent?","config":{"version":"0.1.0","agent":"assistant","versions":{"agent":"1.0","skills":{"compare-documents":"1.0","research":"1.0","work-with-tables":"1.0"}},"grounded":false,"mode":"expert","model":"own:m","conversation":"20261226-0f751c"},"limits":{"maxSteps":15,"maxSeconds":300,"maxTokens":4096,"budget":null},"hashes":{"soul":"3a4a30edae4f","config":"52d6700927fb","skill compare-documents":"a43765bf2b50","skill research":"c08befa54a14","skill work-with-tables":"3e2d1c0a1953","harness":"bcf38dff429a","router":"78945e829853","question":"82f39526a5c5"}}',NULL);
INSERT INTO "runs" VALUES('20261226-81a784','2026-12-26T09:47:16.871Z','2026-12-26T09:47:16.955Z','{"run":"20261226-81a784","pairs":1,"judged":1,"failed":0,"unreadable":0,"pending":0,"tiers":{"fast":1,"model":0,"expert":0},"alreadyLearned":0,"reused":0,"strayLabels":0,"errors":[],"usage":{"modelCalls":0,"searches":0,"tokens":0,"seconds":0,"costUsd":0},"labels":{"0":0,"1":1,"0.1":0},"model":null,"modelCalls":0,"searches":0,"cached":0,"faults":0,"tokens":0,"inputTokens":0,"outputTokens":0,"costUsd":0,"file":{"name":"the input","columns":{"query":"query","id":"id","label":null,"context":null,"card":["name","rubric"],"withheld":[]},"notes":[]},"out":null,"scale":[0,0.1,1],"embeddings":"words","memory":0,"notes":[]}','judged','[]',0,'{"command":"judge","file":"the input","config":{"version":"0.1.0","scale":"0,0.1,1","embeddings":"words","enforce":[],"repair":true,"vocabulary":[],"folds":null,"sample":null,"seed":null,"reuseLabels":false,"model":null},"limits":{},"hashes":{"data":"4f58645b2ac9","memory":"4f53cda18c2b","vocabulary":"f1892331ec33"}}','097eeb28f69f');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
INSERT INTO "settings" VALUES('scale','[{"label":0,"meaning":"irrelevant","aliases":["false","no","irrelevant","not relevant","нет","ложь","нерелевантно","не релевантно"]},{"label":0.1,"meaning":"unconfirmed","aliases":["relevant_minus"]},{"label":1,"meaning":"relevant","aliases":["true","yes","relevant","relevant_plus","да","истина","релевантно"]}]');
INSERT INTO "settings" VALUES('review d47b75b4','{"source":"review d47b75b4, 2026-12-26","before":null}');
INSERT INTO "settings" VALUES('audit 20261226-81a784','[[0,1]]');
CREATE TABLE test_pairs (key TEXT NOT NULL, test_set TEXT NOT NULL, PRIMARY KEY (test_set, key)) STRICT;
CREATE TABLE traces (id INTEGER PRIMARY KEY, run TEXT NOT NULL, block BLOB NOT NULL) STRICT;
INSERT INTO "traces" VALUES(1,'20261226-4eeed6',X'3DCD3B0AC3301084E1BB4C2D820349A3267708A4322E1669214EE45DA15D93C2F8EEC679D51F337FBFE04E4DD80C1146633E3C4CA52060D2CC0551E652022CB1501B15118480C695C9118F013E3731C41E5716BF600820779EAA232E20B117B7379FCE5DB7AB3957FBDDBA3E795F7F2249CD6F96FF4D4E2AF9ABEB3A6C');
INSERT INTO "traces" VALUES(2,'20261226-f5b1a0',X'B593CB6EDB3010457F85B86B429062A7B1995597D9A72B4B281869520BE1C32047710241FF5E0C6DB80E1A7453644712F3B867E6723723DB71809991A22318D89CC7CC36303498DE1806D0E8AD731966374382D14323582FF143EC274F81F3CF447680C6180E9364CD2D9E47472D4C8B44812B7EE3160B966ED1D8934D43A9776ECB31BA731F11F3FF5D34920D309C26BA80A4C6A846A578BC57A2C90EEA8FB0367C7F8A131B352F6DD8A5C6349DFA1C41B73838DB9FC8DC1848352D745BA655681FF7540AAB31ABF56D5D5782ADF194467A86C1BF5454EA81B328CCEA4849CAF8F84A83E2A8B27D259562F4F72A519E1C6795F712C87BF2CAFEB263A8CA7067F0E849849501E783CC61D7DC6D3737779BF5EADBBA6EF4F56DD369F8389083413C06E345EBE85CD9832CF331BE50C8305B8D38F1C7873E66FE9107983039B7E88B9BBECA3A82F73751535F13AD84A838A88146663A084A1FBDB7415E2F96551F2D3B17C3CA86CE768500B1E52997AC40526EF2DEA6F71275652068EC6D184EE9D2B68F5360984643B6144E27EA6318324C5DD5379BE57396D5F69A655D7FE1761E2E165527C757575FBD5B966EE97E03');
INSERT INTO "traces" VALUES(3,'20261226-81a784',X'75924D6EDB301085AF22BC3513589225D9DC76D1A2458B2E0B085A50D228624C532A7F9C1A864E942364E7931554242341D325317C33DF7B33E5054F3D190287EB29927AF48E4566788A62301CE80C0EFD5D7E89D31F7787AF59BF7BACFB5F87873B3038E35D0FAEBD520C4E3A159A7C36443AFA64066BC1607C6D64038E9FBD3047D19CC1F0DB93397F93BAB5E025A4A3633498C89239C9865085A1A3032FD3ACC892382BF28CA5799CE649B14FB38AE144A6958D03BFBCB60287B0A334528341B6E01803BA75C2790B8E47DF3E500B06256A52E0314333E84EB6A41B02DFDC1771B66518CD508B5A2AE924D9D07C136AC96E9B33C4EBB7291825038E4E58170C92B08306C7F579B5787D89BCF542A97334741D191B5D9F17C0EBCB3D18E8B4CE2E2FB0833701038D3001D2D11FF74F8C9D24158C6971244CECBFAA3729AF9265035335313442A9107AC5300A693E4EB019F4C2F02ECE198F979757860585C10CF3D667B00FE103ED5CE5EB31DC440BDA4D76A39F61ED2834781917FB5D52ECB669BEDF6ED89B57965453F517');
CREATE TABLE vectors (
     embedder TEXT NOT NULL,
     text_hash TEXT NOT NULL,
     vector BLOB NOT NULL,
     PRIMARY KEY (embedder, text_hash)
   ) STRICT;
CREATE INDEX traces_by_run ON traces (run);
COMMIT;
PRAGMA user_version = 3;
