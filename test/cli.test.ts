import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { cleanEnv, EXAMPLES, lotsman, MAIN } from "./command.ts";
import { inProcess } from "./in-process.ts";
import { jsonl, scratchFolder } from "./scratch.ts";

const pharmacy = {
  query: "аптека",
  id: "1",
  name: "Липа",
  rubric: "Аптека",
  address: "Казань, улица Мира, 1",
  label: 1,
};
const tyres = {
  query: "аптека",
  id: "2",
  name: "Колесо",
  rubric: "Шиномонтаж",
  address: "Казань, улица Мира, 2",
  label: 0,
};
const essence = ({ json }) =>
  json.verdicts.map(({ id, label, probabilities, reason }) => ({ id, label, probabilities, reason }));

test("the bundled example is judged with nothing learned, and its verdicts are shown", () => {
  const { status, stdout, stderr } = lotsman(scratchFolder(), ["judge", EXAMPLES]);
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/1 relevant +\d+% +fgntrf \(аптека\) → /);
  for (const part of [
    "Judged 60 of 60",
    "Accuracy",
    "Always saying 1",
    "Macro-F1",
    "kappa",
    "Calibration",
    "labelled 0.1",
  ]) {
    expect(stdout).toContain(part);
  }
});

test("learning twice adds nothing, and the summary of judging has the contract's fields", async () => {
  const folder = scratchFolder();
  expect((await inProcess(folder, ["learn", EXAMPLES, "--json"])).json).toMatchObject({ added: 60, memory: 60 });
  expect((await inProcess(folder, ["learn", EXAMPLES, "--json"])).json).toMatchObject({
    added: 0,
    unchanged: 60,
    memory: 60,
  });
  const { json } = await inProcess(folder, ["judge", EXAMPLES, "--out", "verdicts.jsonl", "--json"]);
  expect(json).toMatchObject({ pairs: 60, judged: 60, failed: 0, tiers: { fast: 60 }, alreadyLearned: 60 });
  expect(json).toMatchObject({ run: expect.any(String), modelCalls: 0, searches: 0, tokens: 0, costUsd: 0 });
  expect(json.agreement.n).toBe(60);
  expect(json.agreement.accuracy).toBeGreaterThan(json.agreement.majority.accuracy);
  const idsIn = (path) =>
    readFileSync(path, "utf8")
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line).id);
  expect(idsIn(join(folder, "verdicts.jsonl"))).toEqual(idsIn(EXAMPLES));
});

test("a correction is reported and then reused on request, outside agreement", async () => {
  const folder = scratchFolder({ "a.jsonl": jsonl(pharmacy, tyres), "b.jsonl": jsonl({ ...pharmacy, label: 0.1 }) });
  await inProcess(folder, ["learn", "a.jsonl"]);
  expect((await inProcess(folder, ["learn", "b.jsonl"])).stdout).toContain(
    "1 (a.jsonl, line 1) → 0.1 (b.jsonl, line 1)",
  );
  const { json } = await inProcess(folder, ["judge", "a.jsonl", "--reuse-labels", "--json"]);
  expect(json.verdicts.map(({ label }) => label)).toEqual([0.1, 0]);
  expect(json.agreement).toBeUndefined();
});

test("a file as Russian Excel saves it gives the clean file's verdicts, from a path or a pipe", async () => {
  const rows = [pharmacy, tyres].map((row) => Object.values({ ...row, label: `${row.label},0` }).join(";"));
  const saved = iconv.encode(
    ["Выгрузка за май", "", "Запрос;ID;Название;Рубрика;Адрес;Оценка", ...rows].join("\r\n"),
    "win1251",
  );
  const folder = scratchFolder({ "clean.jsonl": jsonl(pharmacy, tyres), "saved.csv": saved });
  const clean = essence(await inProcess(folder, ["judge", "clean.jsonl", "--json"]));
  expect(essence(await inProcess(folder, ["judge", "saved.csv", "--json"]))).toEqual(clean);
  expect(essence(await inProcess(folder, ["judge", "-", "--json"], { input: saved }))).toEqual(clean);
});

test("labels, votes and predictions make no difference to a verdict", async () => {
  const leaky = { ...tyres, label: 1, votes: "аптека", prediction: "аптека" };
  const folder = scratchFolder({ "pairs.jsonl": jsonl(tyres, leaky) });
  const [plain, tempted] = essence(await inProcess(folder, ["judge", "pairs.jsonl", "--json"]));
  expect(tempted).toEqual(plain);
});

test("a bad row fails alone, by its line, and the exit code says so", () => {
  const folder = scratchFolder({ "pairs.jsonl": `${jsonl(pharmacy)}{"query": \n${jsonl(tyres)}` });
  const { status, stdout, stderr } = lotsman(folder, ["judge", "pairs.jsonl", "--out", "-"]);
  expect(status).toBe(3);
  expect(stderr).toContain("pairs.jsonl, line 2");
  expect(stdout.trimEnd().split("\n").map(JSON.parse)).toMatchObject([
    { label: 1 },
    { status: "failed", label: null },
    { label: 0 },
  ]);
  expect(lotsman(folder, ["learn", "pairs.jsonl", "--json"])).toMatchObject({
    status: 3,
    json: { added: 2, failed: 1 },
  });
});

test.each([
  [["judge", "absent.csv"], /absent\.csv/],
  [["judge", "pairs.jsonl", "--out", "pairs.jsonl"], /is the file being judged/],
  [["judge", "pairs.jsonl", "--embeddings", "magic"], /Choose words, local/],
  [["judge", "pairs.jsonl", "--enforce", "mood"], /Choose from place, hours, price, brand/],
  [["judge", "pairs.jsonl", "--scale", "bad,good"], /not on the scale bad,good, starting at pairs\.jsonl, line 1/],
  [["judge", "pairs.jsonl", "--frobnicate"], /unknown option/],
  [["learn", "pairs.jsonl", "unlabelled.jsonl"], /nothing to learn in unlabelled\.jsonl.*--label/],
])("%j exits with 2, and says why in both streams", async (args, message) => {
  const folder = scratchFolder({
    "pairs.jsonl": jsonl(pharmacy),
    "unlabelled.jsonl": jsonl({ query: "a", name: "b" }),
  });
  const { status, stderr, json } = await inProcess(folder, [...args, "--json"]);
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
  expect(json.error).toMatch(message);
});

test("a workspace keeps its scale, and refuses another without losing anything", async () => {
  const esci = jsonl({ ...pharmacy, label: "E" }, { ...tyres, label: "I" });
  const folder = scratchFolder({
    "esci.jsonl": esci,
    "numbers.jsonl": jsonl(pharmacy),
    "new.jsonl": jsonl({ query: "баня", name: "Баня" }),
  });
  await inProcess(folder, ["learn", "esci.jsonl"]);
  expect((await inProcess(folder, ["learn", "numbers.jsonl"])).stderr).toContain("LOTSMAN_HOME");
  expect((await inProcess(folder, ["learn", "numbers.jsonl", "--scale", "binary"])).status).toBe(2);
  expect((await inProcess(folder, ["judge", "new.jsonl", "--json"])).json).toMatchObject({
    memory: 2,
    verdicts: [{ label: "E" }],
  });
});

test("a flag overrides the environment, which overrides lotsman.yaml", async () => {
  const settings = "scale:\n  - {label: low, meaning: useless}\n  - {label: high, meaning: useful}\n";
  const folder = scratchFolder({ "lotsman.yaml": settings, "pairs.jsonl": jsonl({ query: "баня", name: "Баня" }) });
  const labelWith = async (flags, env) =>
    (await inProcess(folder, ["judge", "pairs.jsonl", "--json", ...flags], { env })).json.verdicts[0].label;
  const env = { LOTSMAN_SCALE: "esci" };
  expect([await labelWith([]), await labelWith([], env), await labelWith(["--scale", "0-3"], env)]).toEqual([
    "high",
    "E",
    3,
  ]);
});

test("a user's vocabulary extends a shipped kind, and a fault in it is named", async () => {
  const folder = scratchFolder({
    "pairs.jsonl": jsonl({ ...pharmacy, query: "зюзюмицин" }),
    "own.yaml": "pharmacy:\n  offers: [зюзюмицин]\n",
    "bad.yaml": "kiosk:\n  broader: [nowhere]\n",
  });
  const run = async (...flags) => (await inProcess(folder, ["judge", "pairs.jsonl", "--json", ...flags])).json;
  expect([(await run()).verdicts[0].label, (await run("--vocabulary", "own.yaml")).verdicts[0].label]).toEqual([0, 1]);
  expect((await run("--vocabulary", "bad.yaml")).error).toMatch(/bad\.yaml, "kiosk" refers to the kind "nowhere"/);
});

test("a model that cannot be loaded is an error, and the workspace keeps its embedder", async () => {
  const folder = scratchFolder({ "pairs.jsonl": jsonl(pharmacy) });
  expect(
    (await inProcess(folder, ["learn", "pairs.jsonl", "--embeddings", `local:${scratchFolder()}`])).status,
  ).not.toBe(0);
  expect((await inProcess(folder, ["judge", "pairs.jsonl", "--json"])).json).toMatchObject({
    embeddings: "words",
    memory: 0,
  });
});

test("a user's text cannot command the terminal", async () => {
  const folder = scratchFolder({
    "pairs.jsonl": jsonl({ ...pharmacy, query: "аптека\u001b[2J", name: "Липа\u001b]0;title\u0007" }),
  });
  const { stdout } = await inProcess(folder, ["judge", "pairs.jsonl"]);
  expect(stdout).toMatch(/аптека.*Липа/);
  expect(stdout).not.toContain("\u001b");
});

test("a run that is stopped leaves the old file whole, and no other", async () => {
  const folder = scratchFolder({ "verdicts.csv": "old" });
  const child = spawn(process.execPath, [MAIN, "judge", "-", "--out", "verdicts.csv"], { cwd: folder, env: cleanEnv });
  child.stdin.on("error", () => {}).write(jsonl(pharmacy).repeat(2000));
  while (!readdirSync(folder).includes(".lotsman")) await setTimeout(20);
  child.kill("SIGTERM");
  expect(await once(child, "exit")).not.toEqual([0, null]);
  expect(readdirSync(folder).sort()).toEqual([".lotsman", "verdicts.csv"]);
  expect(readFileSync(join(folder, "verdicts.csv"), "utf8")).toBe("old");
});

test("the veto that learn was told to enforce holds for later runs", async () => {
  const away = (id) => ({ ...pharmacy, id, name: `Липа ${id}`, query: "аптека в Самаре" });
  const folder = scratchFolder({
    "lenient.jsonl": jsonl(...["1", "2", "3", "4"].map(away), tyres),
    "new.jsonl": jsonl(away("9")),
  });
  const labelWith = async (...flags) =>
    (await inProcess(folder, ["judge", "new.jsonl", "--json", ...flags])).json.verdicts[0].label;
  expect((await inProcess(folder, ["learn", "lenient.jsonl", "--enforce", "place"])).stdout).toMatch(
    /place +your labels pass 4 of 4.*irrelevant/,
  );
  expect([await labelWith(), await labelWith("--enforce", "none")]).toEqual([0, 1]);
});

test("a correction needs only the query, the id and the label", async () => {
  const folder = scratchFolder({
    "a.jsonl": jsonl(pharmacy, tyres),
    "fix.csv": "query,id,label\nаптека,1,0\nаптека,9,1\n",
  });
  await inProcess(folder, ["learn", "a.jsonl"]);
  const { json } = await inProcess(folder, ["learn", "fix.csv", "--json"]);
  expect(json).toMatchObject({
    pairs: 2,
    corrected: 1,
    failed: 1,
    memory: 2,
    errors: [expect.stringContaining("line 3")],
  });
  expect(json.notes).toEqual([expect.stringContaining("Every learned label is 0")]);
});

test("a file sorted by label is not judged on the scale of its first rows", async () => {
  const folder = scratchFolder({
    "sorted.jsonl": jsonl(tyres).repeat(200) + jsonl({ ...pharmacy, label: 3 }).repeat(100),
  });
  const { status, stderr } = await inProcess(folder, ["judge", "sorted.jsonl", "--out", "verdicts.csv"]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/100 of 300 labels are not on the scale.*line 201.*--scale/);
});

test("a column that repeats the label is kept from the judge under any name", async () => {
  const rows = jsonl({ ...pharmacy, outcome: "fine" }, { ...tyres, outcome: "poor" }).repeat(10);
  expect(
    (await inProcess(scratchFolder({ "a.jsonl": rows }), ["judge", "a.jsonl", "--json"])).json.file.columns.withheld,
  ).toEqual(["outcome"]);
});
