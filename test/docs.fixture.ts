// What a reader of the docs is taken to have: the files that they name, and services that answer.
import { readFileSync } from "node:fs";
import { docx, textPdf, xlsx } from "../src/documents/documents.fixture.ts";
import { writes } from "./agent-server.ts";
import { jsonl } from "./scratch.ts";
import { answerText, completion } from "./server.ts";

const EXAMPLES = readFileSync("examples/pairs.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const PAIRS = EXAMPLES.map(({ query, id, name, rubric, label }, at) => ({
  query: `${query} ${at % 40}`,
  id,
  name,
  rubric,
  label: Math.floor(label),
}));
const grid = (rows) => [Object.keys(rows[0]), ...rows.map(Object.values)];
const csv = (rows) =>
  grid(rows)
    .map((cells) => cells.map((cell) => JSON.stringify(cell)).join(","))
    .join("\n");
const topicOf = ({ query }) => query.replaceAll(" ", "_");
const runOf = (pairs, name) =>
  pairs.map((pair, at) => `${topicOf(pair)} Q0 ${pair.id} ${at + 1} ${100 - at} ${name}`).join("\n");
const qrels = PAIRS.map((pair) => `${topicOf(pair)} 0 ${pair.id} ${pair.label}`).join("\n");
const lease = textPdf(Array.from({ length: 6 }, (_, at) => `Clause ${at}: the notice period is two months.`));

export async function filesOfDocs() {
  return {
    ...{
      "pairs.csv": csv(PAIRS),
      "pairs.jsonl": jsonl(...PAIRS.slice(0, 5)),
      "dev.jsonl": jsonl(...PAIRS),
      "verdicts.csv": csv(PAIRS),
    },
    ...{
      "train.jsonl": jsonl(...PAIRS.map(({ label, ...pair }) => ({ ...pair, grade: label }))),
      "labelled.xlsx": await xlsx({ Pairs: grid(PAIRS) }),
    },
    "raters.csv": csv(
      PAIRS.map(({ label, ...pair }, at) => ({ ...pair, rater_1: label, rater_2: at % 5 ? label : 0 })),
    ),
    "unlabelled.csv": csv(PAIRS.map(({ label, query, ...card }) => ({ query: `best ${query}`, ...card }))),
    "labelled.csv": csv(PAIRS.map(({ label, ...pair }) => ({ ...pair, relevance: label, relevance_new: label }))),
    ...{
      "human.qrels": qrels,
      "labels.qrels": qrels,
      "old.run": runOf(PAIRS, "old"),
      "new.run": runOf(PAIRS.toReversed(), "new"),
    },
    "topics.tsv": PAIRS.map((pair) => `${topicOf(pair)}\t${pair.query}`).join("\n"),
    ...Object.fromEntries(
      ["cards.jsonl", "products.jsonl"].map((name) => [name, jsonl(...PAIRS.map(({ id, name }) => ({ id, name })))]),
    ),
    "case.csv": csv(PAIRS.map(({ query, id, label }) => ({ query, docid: id, rating: label }))),
    "book.json": JSON.stringify({
      name: "Book",
      query_doc_pairs: PAIRS.map(({ query, id, name }) => ({
        query_text: query,
        doc_id: id,
        document_fields: { name },
        judgements: [],
      })),
    }),
    ...{
      "a.pdf": lease,
      "lease.pdf": lease,
      "b.docx": docx(["The rent is 900."]),
      "annex.docx": docx(["Срок уведомления: месяц."]),
    },
    ...{
      "costs.xlsx": await xlsx({
        Rent: [
          ["city", "price"],
          ["Nice", 90],
        ],
      }),
      "prices.txt": "1.5\n2\n",
    },
    "theirs.jsonl": jsonl(
      ...readFileSync("agents/sea/scenarios/verland.yaml", "utf8")
        .match(/(?<=- id: )\S+/g)
        .map((id) => ({ id, answer: "None." })),
    ),
  };
}

export function answerAnything({ url: { pathname }, headers, body }) {
  if (pathname === "/search")
    return { body: { results: [{ url: `http://${headers.host}/terms`, title: "Terms", content: "Open on Monday." }] } };
  if (pathname === "/terms")
    return { headers: { "content-type": "text/html" }, body: "<p>Refunds take a week, and it is open on Monday.</p>" };
  if (pathname.endsWith("/messages"))
    return {
      body: {
        type: "message",
        content: [{ type: "text", text: answerText(1) }],
        stop_reason: "end_turn",
        usage: { input_tokens: 9, output_tokens: 9 },
      },
    };
  if (!pathname.endsWith("/chat/completions")) return { body: {} };
  if (body.stream) return writes("I cannot tell.");
  const seal = /"seal": "(\w+)"/.exec(body.messages[0].content)?.[1];
  return completion(
    answerText(1, { explanation: "Scripted.", score: 1, seal, edits: [{ rule: 0, text: "Be careful." }] }),
    { usage: { cost: 0.0001 } },
  );
}
