import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { calls, scriptedModel, writes } from "./agent-server.ts";
import { start } from "./command.ts";
import { jsonl, scratchFolder } from "./scratch.ts";
import { says, shops } from "./server.ts";

/** Protobuf keeps its strings as they are, so a body can be searched as text. */
async function collector({ hangs = false } = {}) {
  const received = [];
  const server = createServer(async (request, response) => {
    received.push({
      path: request.url,
      headers: request.headers,
      text: Buffer.concat(await request.toArray()).toString(),
      response,
    });
    if (!hangs) response.end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { received, env: { OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${server.address().port}` } };
}

const CONTENT = { OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: "true" };

test("a judge's run is sent by the GenAI conventions, with its content only on request", async () => {
  const [model, { received, env }] = [await scriptedModel([says(1)]), await collector()];
  const folder = scratchFolder({ "a.jsonl": jsonl(...shops(2)) });
  await start(folder, ["judge", "a.jsonl", ...model.flags], {
    env: { ...env, OTEL_EXPORTER_OTLP_HEADERS: "projectName=maps" },
  });
  await vi.waitUntil(() => received.length > 0, 20_000);
  expect(received).toMatchObject([
    { path: "/v1/traces", headers: { "content-type": "application/x-protobuf", projectname: "maps" } },
  ]);
  for (const name of ["invoke_workflow judge", "chat scripted", "gen_ai.usage.input_tokens"])
    expect(received[0].text).toContain(name);
  expect(received[0].text).not.toMatch(/gift|Shop|Scripted/);

  const again = await start(folder, ["runs", "export", "last", "--json"], { env: { ...env, ...CONTENT } });
  expect([again.json.spans, received[1].text]).toEqual([4, expect.stringMatching(/gen_ai\.input\.messages.*Shop 0/s)]);
});

test("an answer is one trace with its tools, and the command ends while a dead collector still hangs", async () => {
  const model = await scriptedModel([calls(["documents_read", { file: "a.txt" }]), writes("Starboard [r1:1].")]);
  const { received, env } = await collector({ hangs: true });
  const { status, stderr } = await start(
    scratchFolder({ "a.txt": "Starboard" }),
    ["ask", "Which side?", "--file", "a.txt", "--json", ...model.flags],
    { env },
  );
  expect([status, stderr]).toEqual([0, expect.not.stringContaining("collector")]);
  await vi.waitUntil(() => received.length > 0, 20_000);
  const [{ text, response }] = received;
  expect(response.closed).toBe(false);
  response.end();
  for (const name of ["invoke_agent assistant", "execute_tool documents read", "gen_ai.conversation.id"])
    expect(text).toContain(name);
  expect(text).not.toMatch(/Starboard|Which side|a\.txt/);
});
