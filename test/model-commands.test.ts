import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inProcess } from "./in-process.ts";
import { jsonl, scratchFolder } from "./scratch.ts";
import { completion, fails, says, serve, shopIn, shops } from "./server.ts";

const linesOf = (folder, name) =>
  readFileSync(join(folder, name), "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

test("a batch goes out and comes back in any order, with no key, at half price, until nothing is pending", async () => {
  const folder = scratchFolder({ "pairs.jsonl": jsonl(...shops(5)) });
  const run = (...more) =>
    inProcess(folder, [
      "judge",
      "pairs.jsonl",
      "--model",
      "openai:gpt-4o-mini",
      "--price",
      "10,20",
      "--batch-out",
      "calls.jsonl",
      "--json",
      ...more,
    ]);
  const reply = (answers) => {
    const lines = linesOf(folder, "calls.jsonl").map(({ custom_id }, at) => ({ custom_id, ...answers[at] }));
    writeFileSync(join(folder, "replies.jsonl"), `${jsonl(...lines.reverse())}{"broken\n`);
  };
  const ok = ({ body }) => ({ response: { status_code: 200, body }, error: null });

  expect(await run()).toMatchObject({ status: 3, json: { pending: 5, batchFiles: [{ requests: 5 }] } });
  expect(linesOf(folder, "calls.jsonl")[0]).toMatchObject({
    method: "POST",
    url: "/v1/chat/completions",
    body: { model: "gpt-4o-mini" },
  });
  expect((await run("--batch-in", "calls.jsonl", "--batch-out", "other.jsonl")).json.error).toContain("holds requests");

  const expired = { response: null, error: { code: "batch_expired", message: "Too late" } };
  reply([
    ok(says(0)),
    ok(says(1)),
    expired,
    { response: { status_code: 500, body: fails(500, "Oops").body } },
    ok(completion("Hm.")),
  ]);
  expect((await run("--batch-in", "replies.jsonl", "--model", "openai:other")).json.error).toContain(
    "no reply for openai:other",
  );
  const second = await run("--batch-in", "replies.jsonl");
  expect(second.json).toMatchObject({ judged: 2, pending: 3, modelCalls: 3, costUsd: 0.0165 });
  expect(second.stderr).toMatch(/replies\.jsonl, line 3: .*Too late/);

  reply([ok(says(0.1)), ok(says(0.1)), ok(says(0.1))]);
  const third = await run("--batch-in", "replies.jsonl");
  expect(third.status).toBe(0);
  expect(third.json.verdicts.map(({ label }) => label)).toEqual([0, 1, 0.1, 0.1, 0.1]);
  expect(linesOf(folder, "calls.jsonl")).toEqual([]);
});

test("rounds of batches end, even if a request is refused, too long, or never answered properly", async () => {
  const reviews = Array.from({ length: 60 }, (_, at) => `Visit ${at} was quick and the staff were kind`).join(" | ");
  const folder = scratchFolder({ "pairs.jsonl": jsonl(...shops(3).map((shop) => ({ ...shop, reviews }))) });
  const args = "judge pairs.jsonl --model openai:m --no-pruning --batch-out calls.jsonl --json".split(" ");
  const tooLong = fails(400, "Too long", { code: "context_length_exceeded" });
  const answer = (prompt) =>
    [fails(400, "No"), completion("Hm."), prompt.length > 2000 ? tooLong : says(1)][shopIn(prompt)];
  const sizes = [];
  let run = await inProcess(folder, args);
  while (run.json.pending > 0 && sizes.push(run.json.pending) < 5) {
    const replies = linesOf(folder, "calls.jsonl").map(({ custom_id, body }) => {
      const { status = 200, ...response } = answer(body.messages[1].content);
      return { custom_id, response: { status_code: status, ...response } };
    });
    writeFileSync(join(folder, "replies.jsonl"), jsonl(...replies));
    run = await inProcess(folder, [...args, "--batch-in", "replies.jsonl"]);
  }
  expect(sizes).toEqual([3, 2, 1]);
  expect(run.json.verdicts.map(({ label }) => label)).toEqual([null, null, 1]);
  expect((await inProcess(folder, args)).json.pending).toBe(0);
});

test("an address in lotsman.yaml is not used for another provider that a flag names", async () => {
  const [own, openai] = [await serve(() => says(1)), await serve(() => says(1))];
  const settings = `model: compatible:m\nbase-url: ${own.url}\n`;
  const folder = scratchFolder({ "pairs.jsonl": jsonl(...shops(1)), "lotsman.yaml": settings });
  await inProcess(folder, ["judge", "pairs.jsonl", "--model", "openai:m"], { env: { OPENAI_BASE_URL: openai.url } });
  expect([own.calls.length, openai.calls.length]).toEqual([0, 1]);
});

test("a flag overrides a variable, which overrides lotsman.yaml, and the key comes from .env", async () => {
  const { url, calls } = await serve(() => says(1));
  const folder = scratchFolder({
    "pairs.jsonl": jsonl(...shops(1)),
    "lotsman.yaml": `model: compatible:file\nbase-url: ${url}\nmaxTokens: 77\npruning: false\n`,
    ".env": "COMPATIBLE_API_KEY=key-of-the-test\n",
  });
  const env = { LOTSMAN_MODEL: "compatible:variable" };
  const first = await inProcess(folder, ["judge", "pairs.jsonl"]);
  await inProcess(folder, ["judge", "pairs.jsonl"], { env });
  await inProcess(folder, ["judge", "pairs.jsonl", "--model", "compatible:flag"], { env });
  await inProcess(folder, ["judge", "pairs.jsonl", "--no-model"], { env });
  expect(calls.map(({ body }) => `${body.model} ${body.max_tokens}`)).toEqual(["file 77", "variable 77", "flag 77"]);
  expect(calls[0].headers.authorization).toBe("Bearer key-of-the-test");
  expect(first.stdout).toContain("Cost: unknown");
});

test.each([
  [["--model", "gpt-4o"], "PROVIDER:NAME"],
  [["--model", "openai:gpt-4o"], "Set OPENAI_API_KEY"],
  [["--model", "compatible:m"], "--base-url"],
  [["--model", "ollama:m", "--escalate", "2"], "--escalate must be auto, all, or a share"],
  [["--model", "ollama:m", "--budget", "lots"], "--budget must be a number"],
  [["--model", "ollama:m", "--batch-out", "pairs.jsonl"], "Give --batch-out another name"],
  [["--price", "tavily=0,008"], "tavily=0.008"],
  [["--folds", "3"], "needs labelled pairs"],
])("judge %j is wrong usage", async (args, mend) => {
  const run = await inProcess(scratchFolder({ "pairs.jsonl": jsonl(...shops(1)) }), ["judge", "pairs.jsonl", ...args]);
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining(mend) });
});

test("doctor tries every part once, and says what to mend", async () => {
  const model = await serve(({ body }) => (body.model === "good" ? says(1) : fails(404, "No such model")));
  const web = await serve(() => ({ status: 403, body: "Forbidden" }));
  const args = [
    "--model",
    "compatible:good",
    "--base-url",
    model.url,
    "--fallback",
    "compatible:typo",
    "--expert-model",
    "anthropic:c",
  ];
  const { status, json } = await inProcess(scratchFolder(), [
    "doctor",
    ...args,
    "--search",
    "searxng",
    "--search-url",
    web.origin,
    "--json",
  ]);
  expect(status).toBe(1);
  expect(json.checks.map(({ part, ok, message }) => [part, ok || message])).toEqual([
    ["workspace", true],
    ["embeddings", true],
    ["model", true],
    ["fallback", expect.stringContaining("Check the model's name")],
    ["expert model", expect.stringContaining("Set ANTHROPIC_API_KEY")],
    ["search", expect.stringContaining("search.formats")],
  ]);
  expect(model.calls).toHaveLength(2);
});
