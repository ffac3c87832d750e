import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import Database from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../test/scratch.ts";
import { addLabels } from "../../labels/add.ts";
import { storedPairs } from "../../labels/stored.ts";
import { seeded } from "../../metrics/random.ts";
import { wordsEmbedder } from "../../models/words-embedder.ts";
import { DEFAULT_SCALE } from "../../pairs/scale.ts";
import { Workspace } from "../../workspace/workspace.ts";
import { judgeWith, labelled, pairOf, vocabulary } from "../judge.fixture.ts";
import { digestOfMemory } from "../memory/example.ts";
import { Trainer } from "./trainer.ts";

/** In probability, between a memory that was built a label at a time and one learned at once. docs/judge.md states them. */
const TOLERANCE = { newPair: 0.02, learnedPair: 0.1 };

const GIVING = { scale: DEFAULT_SCALE, batch: { kind: "learn", source: "test" } };

const linden = { id: "1", name: "Липа", rubric: "Аптека", address: "Казань, улица Мира, 1" };
const maple = { id: "2", name: "Клён", rubric: "Аптека" };

/** A card is relevant if its rubric is the query's first word, but for a few slips. */
function generated(count, seed) {
  const [random, words] = [seeded(seed), vocabulary.headwords.map(({ text }) => text)];
  const word = (among) => words[Math.floor(among * random() ** 2)];
  return Array.from({ length: count }, (_, at) => {
    const [wanted, isRelevant] = [word(60), random() < 0.5];
    const card = { id: `${seed} ${at}`, name: word(300), rubric: isRelevant ? wanted : word(60) };
    return labelled(random() < 0.3 ? wanted : `${wanted} ${word(300)}`, card, Number(isRelevant === random() < 0.97));
  });
}
/** Enough for later labels to be laid over a snapshot. */
const MANY = generated(600, "many");

/** Each call is a connection of its own, as another process would have. */
function opened(folder = scratchFolder(), settings = {}) {
  const [workspace, onProgress] = [new Workspace(folder), vi.fn()];
  const usual = { scale: DEFAULT_SCALE, vocabulary, embedder: wordsEmbedder, repair: true, enforce: [], onProgress };
  const trainer = new Trainer(workspace, { ...usual, ...settings });
  trainer.learn = (pairs) => workspace.transaction(() => addLabels(workspace, pairs, GIVING));
  onTestFinished(() => trainer.close().then(() => workspace.close()));
  return { folder, workspace, trainer, hasReadAllCards: () => onProgress.mock.calls.length > 0 };
}

async function having(learned, settings) {
  const own = opened(undefined, settings);
  own.trainer.learn(learned);
  await own.trainer.fitted();
  return own;
}

async function chancesOf(pairs, { reader, memory, fast }) {
  const readings = await Promise.all(pairs.map(({ pair }) => reader.read(pair)));
  return readings.map((one) => fast.answer(one, memory.recall(one), memory.duplicatesOf(one)).probabilities.get(2));
}

async function gapOn(pairs, one, other) {
  const [ours, theirs] = [await chancesOf(pairs, one), await chancesOf(pairs, other)];
  return Math.max(...ours.map((chance, at) => Math.abs(chance - theirs[at])));
}

/** The ids and grades of the labels for that very query. */
async function recalledFor(query, { reader, memory }) {
  const recalled = memory.recall(await reader.read(pairOf(query))).filter(({ sameQuery }) => sameQuery);
  return recalled.map(({ example }) => [example.pair.id, example.grade]);
}

function alter(folder, sql) {
  const database = new Database(join(folder, "workspace.db"));
  database.exec(sql);
  database.close();
}

test("a memory built one label at a time gives the verdicts of one learned at once, within the tolerance", async () => {
  const { folder, workspace, trainer } = await having(MANY);
  const corrections = MANY.slice(0, 3).map((one) => ({ ...one, grade: 2 - one.grade }));
  const later = [...generated(8, "later"), ...corrections];
  for (const label of later) {
    trainer.learn([label]);
    await trainer.fitted();
  }
  workspace.examples.delete(100);
  const gradual = await trainer.fitted();
  const learned = storedPairs(workspace, DEFAULT_SCALE);
  const atOnce = await judgeWith(learned);

  const siblings = later.map(({ pair }) => ({ pair: { ...pair, id: "sibling", card: pairOf("").card } }));
  const probes = [...generated(200, "probe"), ...siblings];
  expect(await gapOn(probes, gradual, atOnce)).toBeLessThan(TOLERANCE.newPair);
  expect(await gapOn([...later, ...MANY.slice(200, 250)], gradual, atOnce)).toBeLessThan(TOLERANCE.learnedPair);
  expect([gradual.memory.size, gradual.digest]).toEqual([607, digestOfMemory(learned)]);

  const next = opened(folder);
  expect(await gapOn(probes, await next.trainer.fitted(), gradual)).toBe(0);
  expect(next.hasReadAllCards()).toBe(false);
});

test.each([
  ["a small memory", MANY.slice(0, 40), generated(1, "later")],
  ["more than a fiftieth of new labels", MANY, generated(13, "later")],
  ["the first label of a grade", MANY, [labelled("бинт", maple, 0.1)]],
  ["the first label that passes a breach", MANY, [labelled("аптека в москве", linden, 1)]],
])("everything is learned anew for %s", async (_, first, later) => {
  const { workspace, trainer } = await having(first);
  trainer.learn(later);
  const [trained, atOnce] = [await trainer.fitted(), await judgeWith(storedPairs(workspace, DEFAULT_SCALE))];
  expect(trained.fast.model).toEqual(atOnce.fast.model);
});

test.each([
  ["a large memory", MANY],
  ["an empty one", []],
])("a trainer that is held open on %s recalls what another process adds, corrects and deletes", async (_, first) => {
  const { folder, trainer } = await having(first);
  const other = opened(folder);
  const recalled = async () => recalledFor("бинты", await trainer.current());

  other.trainer.learn([labelled("бинт", linden, 1), labelled("бинт", maple, 0)]);
  expect(await recalled()).toEqual([
    ["1", 2],
    ["2", 0],
  ]);
  other.trainer.learn([labelled("Бинт", { id: "1" }, 0)]);
  expect(await recalled()).toEqual([
    ["1", 0],
    ["2", 0],
  ]);
  alter(folder, `UPDATE examples SET label = '1' WHERE id = ${first.length + 2}`);
  expect(await recalled()).toEqual([
    ["1", 0],
    ["2", 2],
  ]);
  other.workspace.examples.delete(first.length + 1);
  expect(await recalled()).toEqual([["2", 2]]);
  expect((await trainer.fitted()).memory.size).toBe(first.length + 1);
});

test("a new label is recalled before the weights have moved, and the refit then goes on by itself", async () => {
  const { trainer } = await having(MANY);
  const before = await trainer.current();
  expect(await trainer.current()).toBe(before);

  trainer.learn([labelled("бинт", maple, 1)]);
  const ahead = await trainer.current();
  expect(await recalledFor("бинт", ahead)).toEqual([["2", 2]]);
  expect(await recalledFor("бинт", before)).toEqual([]);
  expect(ahead.fast.model).toBe(before.fast.model);
  await vi.waitUntil(async () => (await trainer.current()).fast.model !== before.fast.model, { timeout: 30_000 });
});

test("calls that overlap with each other and with new labels each get every label that was saved before them", async () => {
  const { trainer } = await having(MANY);
  const calls = [];
  for (const [at, label] of generated(20, "later").entries()) {
    trainer.learn([label]);
    for (const call of [trainer.current(), trainer.fitted()])
      calls.push(call.then(({ memory }) => memory.size > 600 + at));
    await setImmediate();
  }
  expect(await Promise.all(calls)).toEqual(Array(40).fill(true));
});

test("closing ends the refit, and the next trainer finishes it", async () => {
  const { folder, trainer } = opened();
  trainer.learn(MANY);
  const failure = trainer.fitted().catch(({ message }) => message);
  await trainer.close();
  expect(await failure).toContain("closed");
  expect((await opened(folder).trainer.fitted()).memory.size).toBe(600);
});

test("a failure of the embedder is thrown, and the next call tries again", async () => {
  const embedder = { id: "frail", embed: vi.fn(wordsEmbedder.embed) };
  const { trainer } = await having(MANY, { embedder });
  trainer.learn([labelled("бинт", maple, 1)]);
  embedder.embed.mockRejectedValueOnce(new Error("The service is down."));
  await expect(trainer.current()).rejects.toThrow("The service is down.");
  expect(await recalledFor("бинт", await trainer.fitted())).toEqual([["2", 2]]);
});

test("a memory that is opened from its snapshot is the one that was read from its cards", async () => {
  const { folder, trainer } = await having([labelled("fgntrf в москве", linden, 1), labelled("бинт", maple, 0)]);
  const examplesOf = ({ memory }) =>
    memory.examples.map((one) => ({ ...one, pair: one.pair, terms: one.terms, vectors: one.vectors }));
  const [read, next] = [examplesOf(await trainer.fitted()), opened(folder)];
  expect(read[0]).toMatchObject({ family: "аптек в москв", breaks: ["place"] });
  expect(examplesOf(await next.trainer.fitted())).toEqual(read);
  expect(next.hasReadAllCards()).toBe(false);
});

test("a memory that is in use can still cite an example that has since been deleted", async () => {
  const { folder, workspace } = await having([labelled("бинт", linden, 1)]);
  const trained = await opened(folder).trainer.fitted();
  workspace.examples.delete(1);
  workspace.examples.save(1, {
    trusted: false,
    pair: workspace.examples.keepPair(1, pairOf("чай", maple)),
    label: 0,
    source: "later",
  });
  expect(await recalledFor("бинт", trained)).toEqual([["1", 2]]);
});

test.each([
  ["made by another version", "UPDATE fits SET fingerprint = 'other'"],
  ["cut short", "UPDATE fits SET model = substr(model, 1, 1000)"],
  ["damaged within", "UPDATE fits SET model = unhex(replace(hex(model), 'F03F', 'F0BF'))"],
  ["in a form that this Node cannot read", "UPDATE fits SET model = x'00', checksum = 3523407757"],
  ["behind the labels", "UPDATE examples SET label = '0'"],
])("a snapshot that is %s is not trusted", async (_, sql) => {
  const { folder } = await having(MANY.slice(0, 40));
  alter(folder, sql);
  const { trainer, workspace, hasReadAllCards } = opened(folder);
  const atOnce = await judgeWith(storedPairs(workspace, DEFAULT_SCALE));
  expect((await trainer.fitted()).fast.model).toEqual(atOnce.fast.model);
  expect(hasReadAllCards()).toBe(true);
});

test("a damaged update is made again from its snapshot", async () => {
  const { folder, trainer } = await having(MANY);
  trainer.learn([labelled("бинт", maple, 1)]);
  const { fast } = await trainer.fitted();
  alter(folder, "UPDATE fits SET checksum = 0 WHERE name LIKE '%update'");
  const next = opened(folder);
  expect((await next.trainer.fitted()).fast.model).toEqual(fast.model);
  expect(next.hasReadAllCards()).toBe(false);
});

test("a dry run is seen by its own trainer, and saves nothing", async () => {
  const { folder, trainer, workspace } = await having([labelled("бинт", linden, 1)]);
  workspace.transaction(
    () => {
      addLabels(workspace, [labelled("бинт", maple, 0)], GIVING);
      trainer.keepDryRun();
    },
    { dryRun: true },
  );
  expect((await trainer.review()).memory).toBe(2);
  const next = opened(folder);
  expect([(await next.trainer.review()).memory, next.hasReadAllCards()]).toEqual([1, false]);
});

test("a label that the others contradict is a suspect, and the rest are not", async () => {
  const trades = ["Аптека", "Баня", "Пекарня", "Нотариус", "Автомойка", "Библиотека"];
  const learned = trades.flatMap((query) =>
    [...trades, query, query, query].map((rubric, at) =>
      labelled(query, { id: `${query}${at}`, name: `Номер ${at}`, rubric }, Number(rubric === query)),
    ),
  );
  const { trainer, workspace } = await having([
    ...learned,
    labelled("Баня", { id: "slip", name: "Жар", rubric: "Баня" }, 0),
  ]);
  const suspects = await trainer.suspects();
  expect(suspects).toMatchObject([{ example: { pair: { id: "slip" } }, expected: 2 }]);
  expect(workspace.examples.get(suspects[0].example.id).pair.id).toBe("slip");
});

test("a slip that is learned after the snapshot is a suspect until it is corrected", async () => {
  const { trainer } = await having(MANY);
  const { query } = MANY.find(({ pair, grade }) => grade > 0 && !pair.query.includes(" ")).pair;
  const isSuspect = async (label) => {
    trainer.learn([labelled(query, { id: "slip", name: query, rubric: query }, label)]);
    return (await trainer.review()).suspects.some(({ id }) => id === "slip");
  };
  expect([await isSuspect(0), await isSuspect(1)]).toEqual([true, false]);
});
