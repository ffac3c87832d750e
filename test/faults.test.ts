import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { start } from "./command.ts";
import { jsonl, scratchFolder } from "./scratch.ts";
import { answerText, completion, fails, says, serve, shopIn, shops } from "./server.ts";

const labelOf = (shop) => [0, 0.1, 1][shop % 3];
const honest = ({ prompt }) => says(labelOf(shopIn(prompt)));
const argsFor = (url, ...more) => [
  "judge",
  "pairs.jsonl",
  "--model",
  "compatible:m",
  "--base-url",
  url,
  "--json",
  ...more,
];
const read = (folder, name) => readFileSync(join(folder, name), "utf8");

const FAULTS = [
  fails(429, "Slow down", { headers: { "retry-after": "0.02" } }),
  fails(429, "Provider returned error", { metadata: { provider_code: "busy" } }),
  fails(500, "Internal error"),
  { status: 502, body: "<html>Bad gateway</html>" },
  fails(503, "No provider", { headers: { "retry-after": "0" } }),
  { body: { error: { code: 502, message: "The model fell over" } } },
  completion('{"reasoning": "x", "relevance": 1}', { finish: "error", error: { code: 502, message: "Lost" } }),
  completion(""),
  completion('{"reasoning": "Scripted.", "relevance": 0', { finish: "length" }),
  completion("I would call it relevant: 1."),
  says(7),
  "hang",
  "reset",
  "cut",
];
const WRAPPINGS = [
  (json) => json,
  (json) => `\`\`\`json\n${json}\n\`\`\``,
  (json) => `<think>Perhaps {"relevance": 1}</think>\n${json}`,
  (json) => `Here it is: ${json} I hope that helps.`,
  (json) => `{"result": ${json}}`,
  (json) => json.replace('"relevance":0.1', '"relevance":0,1'),
];

test("2,000 pairs, with 30% of the calls failing and a kill -9, end as the fault-free run does", {
  timeout: 240_000,
}, async () => {
  const folder = scratchFolder({ "pairs.jsonl": jsonl(...shops(2000)) });
  const clean = await serve(honest);
  expect(
    (await start(folder, argsFor(clean.url, "--out", "clean.jsonl"), { env: { LOTSMAN_HOME: "clean" } })).status,
  ).toBe(0);

  let seed = 1;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  let [faults, answered, running] = [0, 0, undefined];
  const flaky = await serve(({ prompt, index }) => {
    if (index === 1200) running.child.kill("SIGKILL");
    if (random(100) < 30) return FAULTS[faults++ % FAULTS.length];
    answered++;
    return completion(WRAPPINGS[random(WRAPPINGS.length)](answerText(labelOf(shopIn(prompt)))));
  });
  const args = argsFor(flaky.url, "--out", "flaky.jsonl", "--concurrency", "32", "--timeout", "2");
  running = start(folder, args);
  expect((await running).status).toBe(null);
  // A pair that uses up its tries fails, and the same command takes it up again.
  let run = await start(folder, args);
  for (let again = 0; again < 3 && run.status === 3; again++) run = await start(folder, args);

  expect(run.json).toMatchObject({ pairs: 2000, judged: 2000 });
  expect(read(folder, "flaky.jsonl")).toBe(read(folder, "clean.jsonl"));
  expect(faults / flaky.calls.length).toBeCloseTo(0.3, 1);
  expect(answered).toBeLessThanOrEqual(2000 + 32);
});

test("after Ctrl-C the same command pays again only for the calls that were in flight", async () => {
  const folder = scratchFolder({ "pairs.jsonl": jsonl(...shops(100)) });
  let running;
  const server = await serve((call) => {
    if (call.index === 50) running.child.kill("SIGINT");
    return honest(call);
  });
  const args = argsFor(server.url, "--out", "out.jsonl", "--concurrency", "4");
  running = start(folder, args);
  expect(await running).toMatchObject({ status: 130, stderr: expect.stringContaining("the same command continues") });
  expect((await start(folder, args)).json.judged).toBe(100);
  expect(server.calls.length).toBeLessThanOrEqual(104);
});

test("a disk that fills stops the calls, and the same command continues once there is room", async () => {
  const folder = scratchFolder({ "pairs.jsonl": jsonl(...shops(300)) });
  const server = await serve(honest);
  const args = argsFor(server.url, "--concurrency", "4");
  const full = await start(folder, args, { shell: "ulimit -f 1000" });
  expect(full.status).toBe(3);
  expect(full.stderr).toMatch(/stopped: Cannot write to the workspace .* free space/);
  expect(server.calls.length).toBeLessThan(200);

  expect((await start(folder, args)).json.judged).toBe(300);
  // The reply that could not be saved, and the four calls then in flight.
  expect(server.calls.length).toBeLessThanOrEqual(305);
});

test("two runs share a new workspace, and each keeps its replies", async () => {
  const all = shops(400);
  const folder = scratchFolder({
    "pairs.jsonl": jsonl(...all),
    "a.jsonl": jsonl(...all.slice(0, 200)),
    "b.jsonl": jsonl(...all.slice(200)),
  });
  const server = await serve(honest);
  const runs = await Promise.all(
    ["a.jsonl", "b.jsonl"].map((file) => start(folder, argsFor(server.url).with(1, file))),
  );
  expect(runs.map(({ status }) => status)).toEqual([0, 0]);
  expect((await start(folder, argsFor(server.url))).json).toMatchObject({ judged: 400, modelCalls: 0, cached: 400 });
});
