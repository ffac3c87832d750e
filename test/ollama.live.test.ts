// Against a real Ollama, which scripts/with-ollama.sh starts. Its model judges at chance: these test protocols and guards.
import { expect, test } from "vitest";
import { start } from "./command.ts";
import { jsonl, scratchFolder } from "./scratch.ts";

const origin = `http://${process.env.OLLAMA_HOST}`;
const PAIRS = [
  { query: "aspirin", name: "Green Cross", rubric: "Pharmacy" },
  { query: "aspirin", name: "Spoke", rubric: "Bicycle shop" },
];
const BRIEFLY = ["--no-instructions", "--max-tokens", "120", "--json"];

const judged = (args, pairs = PAIRS) =>
  start(scratchFolder({ "pairs.jsonl": jsonl(...pairs) }), ["judge", "pairs.jsonl", ...args, ...BRIEFLY]);

async function derive(model, settings) {
  const body = JSON.stringify({ model, from: "smol", stream: false, ...settings });
  expect((await fetch(`${origin}/api/create`, { method: "POST", body })).status).toBe(200);
}

test("pairs are judged over OpenAI's protocol, with Ollama's embeddings too", async () => {
  const { json } = await judged(["--model", "ollama:smol", "--embeddings", "ollama:smol"]);
  expect(json).toMatchObject({ judged: 2, tiers: { model: 2 }, costUsd: 0, embeddings: "ollama:smol" });
  expect(json.inputTokens).toBeGreaterThan(400);
});

test("pairs are judged over Anthropic's protocol", async () => {
  // That protocol carries no schema to Ollama, and so small a model writes JSON only after seeing some.
  const messages = ["Bakery", "Florist", "Dentist"].flatMap((rubric, at) => [
    { role: "user", content: `<query>bread</query>\n<card>\n<rubric>${rubric}</rubric>\n</card>` },
    { role: "assistant", content: `{"reasoning": "It is a ${rubric}.", "relevance": ${Number(at === 0)}}` },
  ]);
  await derive("primed", { messages });
  const { json } = await judged(["--model", "anthropic:primed", "--base-url", origin]);
  expect(json).toMatchObject({ judged: 2, tiers: { model: 2 }, costUsd: null });
});

test("a prompt that Ollama would cut is fitted, or else refused", async () => {
  await derive("narrow", { parameters: { num_ctx: 768 } });
  const reviews = Array.from({ length: 70 }, (_, at) => `Visit ${at} was quick and the staff were kind`).join(" | ");
  const pairs = [
    { ...PAIRS[0], reviews },
    { ...PAIRS[0], query: "таблетки от головы ".repeat(60) },
  ];
  const { json } = await judged(["--model", "ollama:narrow", "--no-pruning"], pairs);
  expect(json.verdicts).toMatchObject([
    { status: "judged" },
    { error: expect.stringMatching(/768 tokens.*would be cut/) },
  ]);
});

test("doctor finds token probabilities, and a model that is not there", async () => {
  const { json } = await start(scratchFolder(), [
    "doctor",
    "--model",
    "ollama:smol",
    "--fallback",
    "ollama:absent",
    ...BRIEFLY,
  ]);
  expect(json.checks.slice(2)).toMatchObject([
    { ok: true, message: expect.stringContaining("with token probabilities") },
    { ok: false, message: expect.stringContaining("not found") },
  ]);
});
