import { expect, test } from "vitest";
import { completion, fails, serve } from "../../../test/server.ts";
import { Ledger } from "../../calls/ledger.ts";
import { Caller } from "./caller.ts";
import { openModel } from "./open.ts";
import { replyKeyOf } from "./request.ts";

const REQUEST = {
  system: "Judge.",
  messages: [{ role: "user", text: "аптека" }],
  tools: [],
  schema: { type: "object" },
  maxTokens: 1024,
};
const PROBED = { ...REQUEST, probe: "relevance" };
const TOOL = { name: "look", description: "Looks.", schema: { type: "object" } };

// Commit 21d2bc9 wrote these for openai:gpt-4o-mini. Users' workspaces hold their like, so they must never change.
const RELEASED = {
  key: "3365a46a-fd8ab5fd9538d25178d93dee67dd1a06052ef6ac8f26d463",
  probedKey: "3365a46a-f6e94be395bedb08e07aa2024aced0bf2ca58a3a64eabd06",
  reply: String.raw`{"text":"{\"relevance\":1}","truncated":false,"probed":[{"text":"{\"relevance\":","probability":1,"rivals":[]},{"text":"1}","probability":1,"rivals":[]}],"bill":{"inputTokens":12,"outputTokens":5,"costUsd":null},"seconds":0.028}`,
  body: `{"model":"gpt-4o-mini","messages":[{"role":"system","content":"Judge."},{"role":"user","content":"аптека"}],"logprobs":true,"top_logprobs":5,"temperature":0,"response_format":{"type":"json_schema","json_schema":{"name":"response","strict":true,"schema":{"type":"object"}}},"max_completion_tokens":1024}`,
};

/** Its store keeps JSON, as the workspace does. */
function callerOver(saved = new Map()) {
  const store = {
    answer: (key) => saved.get(key) && JSON.parse(saved.get(key)),
    saveAnswer: (key, answer) => saved.set(key, JSON.stringify(answer)),
  };
  return new Caller({ store, ledger: new Ledger(), pace: { concurrency: 1, timeoutMs: 30_000, retry: false } });
}

test("a reply that an earlier release cached is found under the same key", async () => {
  const model = openModel("openai:gpt-4o-mini", { baseUrl: "https://api.openai.com/v1", mayLackKey: true });
  expect([replyKeyOf(model, REQUEST), replyKeyOf(model, PROBED)]).toEqual([RELEASED.key, RELEASED.probedKey]);
  const caller = callerOver(new Map([[RELEASED.probedKey, RELEASED.reply]]));
  const { reply } = await caller.ask([{ ...model, lacks: "It must not be called." }], PROBED);
  expect(reply).toEqual(JSON.parse(RELEASED.reply));
});

test("a request is sent, and its reply cached, as an earlier release did it", async () => {
  const content = ['{"relevance":', "1}"].map((token) => ({ token, logprob: 0, top_logprobs: [] }));
  const usage = { prompt_tokens: 12, completion_tokens: 5 };
  const { url, calls } = await serve(() => completion('{"relevance":1}', { usage, logprobs: { content } }));
  const saved = new Map();
  await callerOver(saved).ask([openModel("openai:gpt-4o-mini", { baseUrl: url })], PROBED);
  expect(JSON.stringify(calls[0].body)).toBe(RELEASED.body);
  expect([...saved.values()].map((reply) => reply.replace(/[\d.]+}$/, "0.028}"))).toEqual([RELEASED.reply]);
});

test("requests that differ only in their tools do not share a reply", () => {
  expect(replyKeyOf({ id: "m" }, { ...REQUEST, tools: [TOOL] })).not.toBe(replyKeyOf({ id: "m" }, REQUEST));
});

test.each([
  ["whole", undefined],
  ["streamed", { onTry() {}, onText() {} }],
])("a parameter that the server refuses is left out of every later %s request", async (_, listener) => {
  const { url, calls } = await serve(({ body }) =>
    "temperature" in body ? fails(500, "temperature is not supported") : completion("Yes."),
  );
  const [caller, model] = [callerOver(), openModel("compatible:m", { baseUrl: url })];
  for (let asked = 0; asked < 2; asked++) expect((await caller.call(model, REQUEST, listener)).text).toBe("Yes.");
  expect(calls.map(({ body }) => body.temperature)).toEqual([0, undefined, undefined]);
  expect(calls[2].body.stream).toBe(listener && true);
});

test("a model's own name is not taken for a refusal", async () => {
  const { url, calls } = await serve(() => fails(400, "Bad card."));
  const model = openModel("compatible:llama-tools", { baseUrl: url });
  await expect(callerOver().call(model, REQUEST)).rejects.toThrow("Bad card.");
  expect(calls).toHaveLength(1);
});

const bytes = new Uint8Array([1]);
const BARE_END = { finishReason: "tool-calls", usage: { inputTokens: 5, outputTokens: 2 } };
const WRAPPED_END = {
  finishReason: { unified: "tool-calls" },
  usage: { inputTokens: { total: 5 }, outputTokens: { total: 2 } },
};

test.each([
  [5, "v2", BARE_END, bytes],
  [6, "v3", WRAPPED_END, bytes],
  [7, "v4", WRAPPED_END, { type: "data", data: bytes }],
])("a model of the AI SDK %i is shown a picture, streams and calls tools", async (_, version, end, data) => {
  const [sent, heard] = [[], []];
  const doStream = async ({ prompt }) => {
    sent.push(prompt[1].content[1]);
    const call = { type: "tool-call", toolCallId: "c", toolName: "look", input: "{}" };
    return { stream: [{ type: "text-delta", delta: "Hm." }, call, { type: "finish", ...end }] };
  };
  const own = { specificationVersion: version, provider: "own", modelId: "m", doGenerate() {}, doStream };
  const messages = [{ role: "user", text: "What is it?", image: { bytes, mediaType: "image/png" } }];
  const listener = { onTry() {}, onText: (text) => heard.push(text) };
  expect(await callerOver().call(openModel(own, {}), { ...REQUEST, messages, tools: [TOOL] }, listener)).toMatchObject({
    text: "Hm.",
    calls: [{ id: "c", name: "look", input: "{}" }],
    bill: { inputTokens: 5, outputTokens: 2 },
  });
  expect([sent, heard]).toEqual([[{ type: "file", data, mediaType: "image/png" }], ["Hm."]]);
});
