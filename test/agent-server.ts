import { serve } from "./server.ts";

export const events = (chunks) => ({
  headers: { "content-type": "text/event-stream" },
  body: chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join(""),
});
export const chunk = (delta, finish_reason = null) => ({ choices: [{ index: 0, delta, finish_reason }] });
const pieces = (text) => text.match(/.{1,12}/gs) ?? [];

/** A streamed answer, a few characters at a time. */
export const writes = (text, { finish = "stop", usage } = {}) =>
  events([...pieces(text).map((content) => chunk({ content })), ...(finish ? [{ ...chunk({}, finish), usage }] : [])]);

/** Streamed tool calls, each given as `[name, input]`. */
export const calls = (...list) =>
  events([
    ...list.flatMap(([name, input], index) => [
      chunk({ tool_calls: [{ index, id: `call_${index}`, type: "function", function: { name, arguments: "" } }] }),
      ...pieces(typeof input === "string" ? input : JSON.stringify(input)).map((piece) =>
        chunk({ tool_calls: [{ index, function: { arguments: piece } }] }),
      ),
    ]),
    chunk({}, "tool_calls"),
  ]);

/**
 * A scripted model over real HTTP. `script` is its replies in order, the last of them for ever, or one function of the
 * request. It proves plumbing, and nothing about any model.
 */
export async function scriptedModel(script, { window } = {}) {
  const requests = [];
  const server = await serve((call) => {
    if (call.url.pathname === "/v1/models") return { body: { data: [{ id: "scripted", max_model_len: window }] } };
    if (!call.url.pathname.endsWith("/chat/completions")) return { status: 404, body: {} };
    const request = {
      ...call.body,
      text: JSON.stringify(call.body.messages),
      last: call.prompt,
      index: requests.length,
    };
    requests.push(request);
    const reply = Array.isArray(script) ? (script[request.index] ?? script.at(-1)) : script;
    return typeof reply === "function" ? reply(request) : reply;
  });
  return {
    requests,
    options: { model: "compatible:scripted", baseUrl: server.url },
    flags: ["--model", "compatible:scripted", "--base-url", server.url],
  };
}
