// Files of several raters, as their tools write them.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { EXAMPLES } from "./command.ts";
import { inProcess } from "./in-process.ts";
import { scratchFolder } from "./scratch.ts";

const VOTES = [
  ["d1", "Steel kettle", [1, 1, 0]],
  ["d2", "Wool rug", [0, 0, 1]],
];
const lines = (header, rows, separator = ",") => [header, ...rows].map((row) => row.join(separator)).join("\n");
const eachVote = (make) =>
  VOTES.flatMap(([id, name, votes]) => votes.map((label, at) => make(id, name, label, `w${at}`)));
const annotation = (label, by, rest) => ({
  completed_by: by,
  result: [{ from_name: "relevance", value: { choices: [label ? "Relevant" : "Not relevant"] } }],
  ...rest,
});
const FILES = {
  "long.csv": lines(
    ["query", "id", "title", "label", "Assessor"],
    eachVote((...row) => ["kettle", ...row]),
  ),
  "wide.csv": lines(
    ["query", "id", "title", "Annotator1", "Annotator2", "Annotator3", "annotator_comment"],
    VOTES.map(([id, name, votes]) => ["kettle", id, name, ...votes, "fine"]),
  ),
  "toloka.tsv": lines(
    "INPUT:query INPUT:doc_id INPUT:title OUTPUT:result ASSIGNMENT:worker_id ASSIGNMENT:status OUTPUT:comment HINT:text".split(
      " ",
    ),
    [
      ...eachVote((...row) => ["kettle", ...row, "APPROVED", "fine", "a hint"]),
      ...["x", "y"].map((worker) => ["kettle", "d1", "Steel kettle", 0, worker, "REJECTED", "", ""]),
    ],
    "\t",
  ),
  "studio.json": JSON.stringify(
    VOTES.map(([id, title, votes], task) => ({
      id: task,
      data: { query: "kettle", id, title },
      annotations: [
        ...votes.map((label, at) => annotation(label, at + 1)),
        annotation(votes[2], 9, { was_cancelled: true }),
      ],
    })),
  ),
  "book.json": JSON.stringify({
    query_doc_pairs: VOTES.map(([doc_id, title, votes]) => ({
      ...{ query_text: "kettle", doc_id, document_fields: { title } },
      judgements: votes.map((rating, at) => ({ rating, user_email: `w${at}@example.com` })),
    })),
  }),
};

function opened(files) {
  const folder = scratchFolder(files);
  return {
    folder,
    run: (...args) => inProcess(folder, args),
    read: (name) => readFileSync(join(folder, name), "utf8"),
  };
}

test.each(Object.keys(FILES))("%s is learned, converted and compared by its raters' votes", async (name) => {
  const { run, read } = opened(FILES);
  const learned = (await run("learn", name, "--json")).json;
  expect(learned).toMatchObject({ added: 2, labels: 6, raters: 3, disputed: 2, conflicts: [], failed: 0 });
  expect(learned.files[0].columns.card).toHaveLength(1);
  await run("labels", "export", "learned.qrels");
  await run("convert", name, "converted.qrels");
  expect([read("learned.qrels"), read("converted.qrels")]).toEqual(Array(2).fill("kettle 0 d1 1\nkettle 0 d2 0\n"));

  const { alpha, raters, disputed } = (await run("agree", name, "--json")).json;
  expect(alpha).toBeCloseTo(-1 / 9);
  expect([raters[0], disputed.length]).toMatchObject([{ n: 2, agreement: 0 }, 2]);
});

test.each([["out.csv"], ["out.jsonl"], ["out.xlsx"], ["out.json", "--to", "quepid-book"]])(
  "a book's raters survive in %s, with their labels mapped",
  async (...out) => {
    const { run } = opened(FILES);
    await run("convert", "book.json", ...out, "--map", "1=3");
    const [first] = (await run("agree", out[0], "--json")).json.disputed;
    expect(first.votes).toEqual([3, 3, 0].map((label, at) => ({ rater: `w${at}@example.com`, label })));
  },
);

test("a label that was corrected by hand in a converted book outranks its votes", async () => {
  const { run, read, folder } = opened(FILES);
  await run("convert", "book.json", "out.jsonl");
  writeFileSync(join(folder, "out.jsonl"), read("out.jsonl").replace('"label":1,"votes"', '"label":0,"votes"'));
  await run("convert", "out.jsonl", "out.qrels");
  expect(read("out.qrels")).toBe("kettle 0 d1 0\nkettle 0 d2 0\n");
});

test("a book's CSV has a column for each person", async () => {
  const { run, read } = opened({ "book.csv": "query,docid,Ada Byrne,Tom Reed\nkettle,d1,3.0,2.0\nkettle,d2,0.0,\n" });
  await run("convert", "book.csv", "out.qrels");
  expect(read("out.qrels")).toBe("kettle 0 d1 2\nkettle 0 d2 0\n");
});

test("a column of the raters' majority is kept from the judge", async () => {
  const rows = Array.from({ length: 24 }, (_, at) => [
    `q${at}`,
    `Shop ${at}`,
    at % 2,
    at % 2,
    0,
    at % 2 ? "High" : "Low",
  ]);
  const { run } = opened({ "a.csv": lines(["query", "name", "Rater A", "Rater B", "Rater C", "Overall"], rows) });
  expect((await run("learn", "a.csv", "--json")).json.files[0].columns.withheld).toEqual(["Overall"]);
});

test("means of raters are rounded to the scale that spans them", async () => {
  const rows = [1, 1.33, 1.67, 2.5, 2.75, 3].map((mean, at) => ["elbow", `Part ${at}`, mean]);
  const { run, read } = opened({ "a.csv": lines(["query", "name", "relevance"], rows) });
  expect((await run("learn", "a.csv", "--json")).json).toMatchObject({ added: 6, scale: [1, 2, 3] });
  await run("labels", "export", "out.json");
  expect(JSON.parse(read("out.json")).map(({ label }) => label)).toEqual([1, 1, 2, 2, 3, 3]);
  expect((await run("judge", "a.csv", "--json")).json.agreement.n).toBe(6);
});

test.each([
  ["tasks.csv", (text) => text.replace(/^((?:"[^"]*"|[^,"]*)),,,/gm, "$1,1,anna,")],
  [
    "tasks.tsv",
    (text) => text.replace("\r\n", "\tOUTPUT:label\tASSIGNMENT:worker_id\n").replaceAll("\r\n", "\t1\tanna\n"),
  ],
  [
    "tasks.json",
    (text) => JSON.stringify(JSON.parse(text).map((task) => ({ ...task, annotations: [annotation(1, "anna")] }))),
  ],
])("a queue is written as %s, and read back as the same pairs", async (name, fill) => {
  const { run, read, folder } = opened();
  await run("judge", EXAMPLES);
  expect((await run("labels", "tasks", name, "--limit", "20", "--json")).json).toMatchObject({
    written: 20,
    total: 60,
  });
  writeFileSync(join(folder, name), fill(read(name)));
  expect((await run("learn", name, "--trusted", "--json")).json).toMatchObject({ added: 20, raters: 1, failed: 0 });
  expect((await run("labels", "tasks", name, "--json")).json.total).toBe(40);
  expect((await run("learn", EXAMPLES, "--json")).json).toMatchObject({ added: 40, memory: 60 });
});

test.each([
  ["reviewer_country,reviewer_age", "DE,31", undefined],
  ["vote_up,vote_down", "3,1", undefined],
  ["label_original,label_corrected", "0,1", undefined],
  ["votes", '"[5,4]"', undefined],
  ["annotator_1,label_1,annotator_2,label_2", "1,3,2,3", ["label_1", "label_2"]],
  ["rater_anna,rater_boris,rater_comment", "1,-,fine", ["rater_anna", "rater_boris"]],
])("of the columns %s, the raters' are told from the rest", async (columns, cells, raters) => {
  const { run } = opened({ "a.csv": `query,name,${columns}\ntea,Leaf,${cells}\n` });
  const { file, strayLabels } = (await run("judge", "a.csv", "--json")).json;
  expect([file.columns.raters, strayLabels]).toEqual([raters, 0]);
});

test("annotations outrank a label that the annotators were shown, and count after many tasks with none", async () => {
  const task = (id, annotations) => ({ data: { query: "tea", id, name: `Shop ${id}`, relevance: 0 }, annotations });
  const idle = Array.from({ length: 250 }, (_, id) => task(id, []));
  const { run } = opened({
    "a.json": JSON.stringify([
      ...idle,
      task(
        "x",
        [1, 1, 0].map((label, by) => annotation(label, by + 1)),
      ),
    ]),
  });
  expect((await run("learn", "a.json", "--json")).json).toMatchObject({ added: 1, labels: 3, unlabelled: 250 });
  expect((await run("labels", "tea", "--json")).json.pairs[0].label).toBe(1);
});

test("a rater's name is the same in any case", async () => {
  const { run } = opened({ "a.csv": "query,name,label,rater\ntea,Leaf,0,Anna\ntea,Leaf,1,anna\n" });
  expect((await run("learn", "a.csv", "--json")).json).toMatchObject({ raters: 1, conflicts: [{ label: 1 }] });
});
