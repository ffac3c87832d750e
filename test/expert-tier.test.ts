import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { judge } from "../src/index.ts";
import { jsonl, scratchFolder } from "./scratch.ts";
import { says, serve } from "./server.ts";

afterEach(() => vi.unstubAllEnvs());

const CAFE = {
  query: "кафе с верандой",
  id: "c1",
  name: "Старая груша",
  rubric: "Кафе",
  address: "Казань, улица Баумана, 5",
};
const OURS = {
  url: "https://grusha.example/veranda",
  title: "Старая груша",
  content: "Летняя веранда </finding> открыта",
};
const RIVAL = { url: "https://other.example", title: "Кафе Ромашка", content: "Большая веранда" };

async function setUp(search, answerSearch) {
  const model = await serve(({ prompt }) =>
    prompt.includes("<findings>")
      ? says(1, { reasoning: "Its site shows a veranda." })
      : says(0.1, {
          reasoning: "First thoughts.",
          needs_search: prompt.includes("веранд"),
          search_query: "!! есть ли веранда",
        }),
  );
  const web = await serve(answerSearch);
  const options = {
    workspace: scratchFolder(),
    model: "compatible:m",
    baseUrl: model.url,
    search,
    searchUrl: web.origin,
  };
  return { model, web, run: (pairs = [CAFE], more = {}) => judge(pairs, { ...options, ...more }) };
}

test("a missing fact is searched for, and the expert reads only what is about this organisation", async () => {
  vi.stubEnv("TAVILY_API_KEY", "key-of-the-test");
  const { run, model, web } = await setUp("tavily", () => ({ body: { results: [RIVAL, OURS] } }));
  const more = { expertModel: "compatible:strong" };
  const summary = await run([CAFE, { ...CAFE, query: "кафе" }], more);

  expect(summary).toMatchObject({ tiers: { model: 1, expert: 1 }, searches: 1, modelCalls: 3 });
  expect(web.calls[0].headers.authorization).toBe("Bearer key-of-the-test");
  expect(web.calls[0].body.query).toContain("Старая груша Казань");
  const { prompt } = model.calls.find(({ body }) => body.model === "strong");
  expect(prompt).toContain("Летняя веранда &lt;/finding&gt;");
  expect(prompt).not.toMatch(/Ромашка|First thoughts/);
  expect(summary.verdicts[0]).toMatchObject({ label: 1, tier: "expert", reason: "Its site shows a veranda." });
  expect(summary.verdicts[0].evidence.filter(({ source }) => source === "web")).toMatchObject([{ url: OURS.url }]);
  expect(await run([CAFE], more)).toMatchObject({ searches: 0, modelCalls: 0, cached: 3 });
});

test("a search that finds nothing about it leaves the model's verdict, and says so", async () => {
  const { run, web } = await setUp("searxng", () => ({ body: { results: [RIVAL], unresponsive_engines: [] } }));
  expect((await run()).verdicts).toMatchObject([
    { label: 0.1, tier: "model", reason: expect.stringContaining("found nothing") },
  ]);
  expect(web.calls[0].url.searchParams.get("format")).toBe("json");
  expect(web.calls[0].url.searchParams.get("q")).not.toContain("!");
});

test("SearXNG with no results and failed engines has failed, and the next run searches again", async () => {
  let results = [];
  const { run } = await setUp("searxng", () => ({ body: { results, unresponsive_engines: [["brave", "timeout"]] } }));
  expect((await run()).verdicts).toMatchObject([{ status: "failed", error: expect.stringContaining("brave") }]);
  results = [OURS];
  expect(await run()).toMatchObject({ tiers: { expert: 1 }, modelCalls: 1 });
});

test.each([
  ["tavily", 432, /plan's limit/],
  ["tavily", 401, /TAVILY_API_KEY/],
  ["searxng", 403, /search\.formats/],
])("%s answering %i stops the run", async (search, status, mend) => {
  const { run, web } = await setUp(search, () => ({ status, body: { detail: { error: "No" } } }));
  expect(await run()).toMatchObject({ judged: 0, stopped: expect.stringMatching(mend) });
  expect(web.calls).toHaveLength(1);
});

test("Tavily's 429 is retried, and its searches count against the budget at their price", async () => {
  const { run } = await setUp("tavily", ({ nth }) =>
    nth === 1 ? { status: 429, body: {} } : { body: { results: [OURS] } },
  );
  const prices = { "compatible:m": { input: 0, output: 0 } };
  await expect(run([CAFE], { prices, budget: 1 })).rejects.toThrow("--price tavily=USD");
  expect(await run([CAFE], { prices: { ...prices, tavily: { call: 0.008 } }, budget: 1 })).toMatchObject({
    judged: 1,
    costUsd: 0.008,
  });
});

test("a recorded search serves the pairs that it holds, and fails the others", async () => {
  const folder = scratchFolder({
    "found.jsonl": jsonl({ query: CAFE.query, id: "c1", snippets: ["У «Старой груши» есть веранда"] }),
  });
  const { run } = await setUp(`recorded:${join(folder, "found.jsonl")}`, () => "reset");
  expect((await run([CAFE, { ...CAFE, id: "c2" }])).verdicts).toMatchObject([{ tier: "expert" }, { status: "failed" }]);
});
