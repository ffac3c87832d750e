import { z } from "zod";
import { parseJson, unreachable } from "../../calls/http.ts";
import { postJson } from "../../calls/post.ts";
import { faultOfReply } from "../hosted/faults.ts";
import type { Endpoint } from "../hosted/providers.ts";
import type { Generate } from "./completion.ts";
import { type Body, bodyOf } from "./openai-format.ts";

const count = z.number().optional().catch(undefined);
const partsSchema = z
  .array(z.object({ type: z.string(), text: z.string().optional() }))
  .transform((parts) => parts.map(({ type, text = "" }) => (type === "text" ? text : "")).join(""));
const completionSchema = z.object({
  choices: z.array(
    z.object({
      message: z.object({ content: z.union([z.string(), partsSchema]).nullish() }),
      finish_reason: z.string().nullish(),
    }),
  ),
  usage: z.object({ prompt_tokens: count, completion_tokens: count }).nullish(),
});

/** A server of OpenAI's protocol, asked without the AI SDK, which would take most of a call's processor time. `adapt` has the last word on the request. */
export function generatingAt(endpoint: Endpoint, adapt: (body: Body) => Body): Generate {
  const { name, url, model, key } = endpoint;
  const headers = { ...endpoint.headers, ...(key && { authorization: `Bearer ${key}` }) };
  return async (request, extras, signal) => {
    const { temperature, response_format, ...plain } = bodyOf(
      extras.includes("logprobs") ? request : { ...request, probe: undefined },
      model,
    );
    const sent = adapt({
      ...plain,
      ...(extras.includes("temperature") && { temperature }),
      ...(extras.includes("schema") && { response_format }),
    });
    const reply = await postJson(`${url}/chat/completions`, sent, headers, signal).catch((error: unknown) => {
      throw unreachable(name, url, error);
    });
    const body = parseJson(reply.text);
    const { choices: [choice] = [], usage } = (reply.status < 300 && completionSchema.safeParse(body).data) || {};
    if (!choice) throw faultOfReply(reply, endpoint);
    const [inputTokens, outputTokens] = [usage?.prompt_tokens, usage?.completion_tokens];
    return { text: choice.message.content ?? "", finish: choice.finish_reason ?? "", inputTokens, outputTokens, body };
  };
}
