import { parseJson, unreachable } from "../../calls/http.ts";
import { postJson } from "../../calls/post.ts";
import { faultOfReply } from "../hosted/faults.ts";
import type { Endpoint } from "../hosted/providers.ts";
import type { Adapter } from "./adapter.ts";
import { bodyOf, completionIn, inDialectOf } from "./openai-format.ts";

/** Sends plain requests in OpenAI's protocol without the AI SDK, which would take most of a call's processor time. */
export function directAdapter(endpoint: Endpoint): Adapter {
  const { name, provider, url, model, key } = endpoint;
  const headers = { ...endpoint.headers, ...(key && { authorization: `Bearer ${key}` }) };
  return async (request, signal) => {
    // A gateway may cache by the body's bytes, so its fields keep this order.
    const { temperature, response_format, ...rest } = bodyOf(request, model);
    const body = inDialectOf(provider, { ...rest, temperature, response_format });
    const reply = await postJson(`${url}/chat/completions`, body, headers, signal).catch((error: unknown) => {
      throw unreachable(name, url, error);
    });
    const received = reply.status < 300 && completionIn(parseJson(reply.text));
    if (!received) throw faultOfReply(reply, endpoint);
    return received;
  };
}
