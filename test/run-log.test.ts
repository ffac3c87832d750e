import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { errorsOfRun } from "../src/experiments/runs/errors.ts";
import { changeRuns, listRuns, showRun } from "../src/experiments/runs/log.ts";
import { split } from "../src/experiments/split.ts";
import { changeTestSets } from "../src/experiments/test-sets.ts";
import { ablate, compareRuns, judge, learn, tune } from "../src/index.ts";
import { inProcess } from "./in-process.ts";
import { jsonl, scratchFolder } from "./scratch.ts";
import { fails, says, serve, shopIn, shops } from "./server.ts";

const labelled = (count) => shops(count).map((shop, at) => ({ ...shop, label: Number(at % 4 === 0) }));
const PAIRS = labelled(80);

/** A model's name says on how many of the first shops it errs. */
async function setUp() {
  const server = await serve(({ body, prompt }) => {
    const truth = Number(shopIn(prompt) % 4 === 0);
    return says(shopIn(prompt) < Number(body.model) ? 1 - truth : truth);
  });
  const workspace = scratchFolder();
  const run = (errs, more = {}, pairs = PAIRS) =>
    judge(pairs, { workspace, model: `compatible:${errs}`, baseUrl: server.url, ...more });
  return { ...server, workspace, run };
}

test("a run keeps its name, hypothesis, configuration, hashes and each pair's calls, and is never deleted", async () => {
  const { run, workspace } = await setUp();
  const { run: id } = await run(3, { name: "first", note: "Fewer examples will do", examples: 1 });
  const shown = await showRun("first", { workspace, pairs: "s2" });
  expect(shown).toMatchObject({
    run: id,
    status: "done",
    notes: ["Fewer examples will do"],
    config: { examples: 1, pruning: true },
  });
  expect(Object.keys(shown.hashes)).toEqual(expect.arrayContaining(["data", "memory", "instructions"]));
  expect(shown.traces).toMatchObject([
    {
      truth: 0,
      verdict: { label: 1 },
      calls: [{ stage: "model", prompt: expect.stringContaining("Shop 2"), inputTokens: 1000 }],
    },
  ]);

  await changeRuns([id.slice(-6)], { workspace, note: "They did", archived: true });
  expect(await listRuns({ workspace })).toEqual([]);
  expect(await listRuns({ workspace, archived: true })).toMatchObject([
    { notes: ["Fewer examples will do", "They did"] },
  ]);
});

test("an experiment that was already run says so before it starts, whatever its name or pace", async () => {
  const { run, workspace } = await setUp();
  const first = await run(8, { name: "first" });
  const heard = [];
  const again = await run(8, {
    concurrency: 2,
    onRepeat: (repeat) => heard.push(repeat.run),
    onProgress: () => heard.push("work"),
  });
  expect(heard[0]).toBe(first.run);
  expect(again).toMatchObject({
    modelCalls: 0,
    usage: { modelCalls: 80 },
    repeats: { name: "first", agreement: { accuracy: 0.9 } },
  });

  expect((await run(8, { pruning: false })).repeats).toBeUndefined();
  expect((await run(8, {}, PAIRS.with(0, { ...PAIRS[0], label: 0 }))).repeats).toBeUndefined();
  await learn([[{ query: "tea", name: "Leaf", label: 1 }]], { workspace });
  expect((await run(8)).repeats).toBeUndefined();
});

test("finishing a run that stopped is no repeat", async () => {
  const { url } = await serve(({ index }) => (index === 1 ? fails(402, "Pay") : says(1)));
  const options = { workspace: scratchFolder(), model: "compatible:m", baseUrl: url, concurrency: 1 };
  await judge(shops(5), options);
  expect((await judge(shops(5), options)).repeats).toBeUndefined();
  expect((await listRuns(options)).map(({ status }) => status)).toEqual(["done", "partly done"]);
});

test("a comparison tells a real difference from noise, and shows what differs and what flipped", async () => {
  const { run, workspace } = await setUp();
  for (const errs of [20, 2, 0]) await run(errs, { name: `errs ${errs}` });
  const wrongPasses = (pairs) => pairs.filter(({ label, truth }) => label > truth).length;
  const real = await compareRuns("errs 20", "errs 2", { workspace, metrics: { wrongPasses } });
  expect(real).toMatchObject({
    difference: { value: 0.225, finding: "better" },
    fixed: 18,
    broken: 0,
    metrics: { wrongPasses: { value: -14 } },
  });
  expect(real.differences).toContainEqual({ setting: "model", a: "compatible:20", b: "compatible:2" });
  expect(real.flips[0]).toMatchObject({ id: "s2", a: 1, b: 0, change: "fixed" });
  expect((await compareRuns("last", "last~2", { workspace })).difference.finding).toBe("worse");
  expect((await compareRuns("errs 2", "last", { workspace })).difference).toMatchObject({
    finding: "can't tell",
    moreNeeded: expect.any(Number),
  });
});

test("mistakes are sliced by tier, rubric and kind of query", async () => {
  const { run, workspace } = await setUp();
  await run(
    4,
    {},
    PAIRS.map((pair, at) => (at < 5 ? { ...pair, query: "аптека в Казани", rubric: "Аптека" } : pair)),
  );
  const { slices, mistakes } = await errorsOfRun("last", { workspace });
  expect(slices.tier).toMatchObject([{ value: "model", n: 80, errors: 4 }]);
  expect(slices.rubric[0]).toMatchObject({ value: "Аптека", n: 5, rate: 0.8 });
  expect(slices.queryKind).toContainEqual(expect.objectContaining({ value: "with place", n: 5, errors: 4 }));
  expect(mistakes).toHaveLength(4);
});

test("a sample keeps each label's share, follows its seed, and holds any smaller one", async () => {
  const workspace = scratchFolder();
  const idsOf = async (sample, seed) => (await judge(PAIRS, { workspace, sample, seed })).verdicts.map(({ id }) => id);
  const twenty = await idsOf(20, 1);
  expect(twenty.filter((id) => Number(id.slice(1)) % 4 === 0)).toHaveLength(5);
  expect(await idsOf(40, 1)).toEqual(expect.arrayContaining(twenty));
  expect(await idsOf(20, 2)).not.toEqual(twenty);
});

test("a metric of the user's own gets an interval", async () => {
  const { run } = await setUp();
  const { metrics } = await run(8, {
    metrics: { passed: (pairs) => pairs.filter(({ label }) => label === 1).length / pairs.length },
  });
  expect(metrics.passed).toEqual({ n: 80, value: 0.3, interval: [expect.closeTo(0.2, 1), expect.closeTo(0.4, 1)] });
});

test("a split keeps every row, and no query in any form is on both sides", async () => {
  const rows = PAIRS.map((pair, at) => ({ ...pair, query: at % 2 ? `gifts ${at % 10}` : `${(at + 1) % 10} Gift` }));
  const folder = scratchFolder({ "all.jsonl": jsonl(...rows) });
  const { parts } = await split(join(folder, "all.jsonl"), []);
  const [train, held] = parts.map(({ path }) => readFileSync(path, "utf8").match(/(?<="query":"\D*)\d/g));
  expect([train.length, held.length]).toEqual([64, 16]);
  expect(train.filter((query) => held.includes(query))).toEqual([]);
});

test("a test set reports only totals, even of earlier runs and under another name, and is not learned or tuned on", async () => {
  const { run, workspace, url } = await setUp();
  const file = join(workspace, "blind.jsonl");
  writeFileSync(file, jsonl(...PAIRS));
  await run(20);
  await changeTestSets(file, { workspace });

  expect(await run(2, {}, PAIRS.slice(0, 40))).toMatchObject({
    testSet: "blind.jsonl",
    verdicts: [],
    agreement: { n: 40 },
  });
  expect(await compareRuns("last~1", "last", { workspace })).toMatchObject({ fixed: 18, flips: [] });
  await expect(errorsOfRun("last~1", { workspace })).rejects.toThrow("only totals");
  await expect(showRun("last", { workspace, pairs: true })).rejects.toThrow("only totals");
  await expect(run(2, { out: join(workspace, "out.csv") })).rejects.toThrow("only totals");
  await expect(tune(PAIRS, { workspace, model: "compatible:0", baseUrl: url })).rejects.toThrow("test set blind.jsonl");
  await expect(learn([PAIRS], { workspace })).rejects.toThrow("test set blind.jsonl");
  expect(await learn([labelled(200)], { workspace })).toMatchObject({ memory: 120 });

  await changeTestSets(undefined, { workspace, release: "blind.jsonl" });
  expect((await errorsOfRun("last", { workspace })).errors).toBe(2);
});

test("the ladder adds one stage a rung, and prices each rung as if the cache were empty", async () => {
  const { url, calls } = await serve(({ body, prompt }) => {
    const isTaught = body.messages[0].content.startsWith("You are");
    return says(isTaught ? Number(shopIn(prompt) % 4 === 0) : 1, { needs_search: shopIn(prompt) < 8 });
  });
  const found = PAIRS.map(({ query, id, name }) => ({ query, id, snippets: [`${name} sells gifts`] }));
  const workspace = scratchFolder({ "web.jsonl": jsonl(...found) });
  const options = {
    workspace,
    model: "compatible:m",
    baseUrl: url,
    prices: { "compatible:m": { input: 1, output: 0 } },
  };
  const { rows, modelCalls } = await ablate(PAIRS, { ...options, search: `recorded:${join(workspace, "web.jsonl")}` });
  expect(rows.map(({ name }) => name).join()).toBe(
    "bare prompt,+ instructions,+ reflection,+ search,+ memory,+ pruning,+ cascade",
  );
  expect(rows.map(({ change }) => change?.finding).slice(0, 3)).toEqual([undefined, "better", "can't tell"]);
  expect(rows.slice(0, 3).map(({ per1000 }) => [per1000.tokens, per1000.costUsd])).toEqual([
    [1_050_000, 1],
    [1_050_000, 1],
    [2_100_000, 2],
  ]);
  expect(modelCalls).toBe(calls.length);
  expect(calls.filter(({ prompt }) => prompt.includes("<example ")).length).toBeGreaterThan(80);
});

test("a grid compares each model with the first, within one budget for all", async () => {
  const { url, workspace } = await setUp();
  const models = ["compatible:20", "compatible:0", "compatible:1"];
  const prices = Object.fromEntries(models.map((model) => [model, { input: 1, output: 0 }]));
  const options = { workspace, baseUrl: url, models, prices, budget: 0.2 };
  const stopped = await ablate(PAIRS, options);
  expect(stopped).toMatchObject({
    rows: [{ accuracy: 0.75 }, { change: { value: 0.25 } }],
    stopped: expect.stringContaining("budget"),
  });
  expect(stopped.costUsd).toBeLessThanOrEqual(0.2);
  expect((await ablate(PAIRS, options)).rows[2].change.value).toBe(19 / 80);
});

test("gates and the log work from the command line", async () => {
  const answers = (errs) =>
    jsonl(...PAIRS.map(({ query, id, label }, at) => ({ query, id, label: at < errs ? 1 - label : label })));
  const folder = scratchFolder({
    "p.jsonl": jsonl(...PAIRS),
    "bare.jsonl": jsonl(...shops(2)),
    "a.jsonl": answers(0),
    "b.jsonl": answers(20),
  });
  const run = (line) => inProcess(folder, line.split(" "));
  expect(
    (await run("judge p.jsonl --model recorded:a.jsonl --name good --min-accuracy 90% --min-kappa 1")).status,
  ).toBe(0);
  expect(await run("judge p.jsonl --model recorded:b.jsonl --min-accuracy 0.9")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("accuracy is 0.75"),
  });
  expect(await run("runs compare good last --fail-if-worse")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("B is worse"),
  });
  expect((await run("runs errors")).stdout).toContain("20 mistakes on 80");
  expect((await run("runs")).stdout).toMatch(/good .* 1\.000/);
  expect((await run("judge bare.jsonl --min-accuracy 0")).status).toBe(1);
});
