// The parts of OpenAI's chat format that a call and a batch line share.
import { z } from "zod";
import type { ProviderName } from "../hosted/providers.ts";
import type { Received, Sent } from "./adapter.ts";
import type { Token } from "./chat.ts";

type Body = Record<string, unknown>;

const LOGPROBS = { logprobs: true, top_logprobs: 5 };
/** Enough for a field's name, its punctuation and a short value. */
const PROBED_TOKENS = 12;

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
  usage: z.object({ prompt_tokens: count, completion_tokens: count }).nullish().catch(undefined),
});
const tokenSchema = z.object({ token: z.string(), logprob: z.number() });
const tokensSchema = z.object({ content: z.array(tokenSchema.extend({ top_logprobs: z.array(tokenSchema) })) });
const logprobsSchema = z.object({ choices: z.array(z.object({ logprobs: tokensSchema.nullish() })) });
const costSchema = z.object({ usage: z.object({ cost: z.number().nonnegative().nullish() }).nullish() });

/** Of a plain request. */
export function bodyOf({ system, messages, temperature, maxTokens, schema, probe }: Sent, model: string): Body {
  return {
    model,
    messages: [{ role: "system", content: system }, ...messages.map(({ role, text }) => ({ role, content: text }))],
    temperature,
    max_tokens: maxTokens,
    response_format: schema && { type: "json_schema", json_schema: { name: "response", strict: true, schema } },
    ...(probe !== undefined && LOGPROBS),
  };
}

/** OpenAI's own servers want another name for the limit, and its reasoning models refuse a temperature and logprobs. */
export function inDialectOf(provider: ProviderName, body: Body): Body {
  if (provider !== "openai") return body;
  const { max_tokens, ...rest } = body;
  const { temperature, logprobs, top_logprobs, ...bare } = rest;
  return { ...(/^(o\d|gpt-[5-9])/.test(String(body.model)) ? bare : rest), max_completion_tokens: max_tokens };
}

/** Undefined where the body is no completion. */
export function completionIn(body: unknown): Received | undefined {
  const { choices: [choice] = [], usage } = completionSchema.safeParse(body).data ?? {};
  if (!choice) return undefined;
  const [inputTokens, outputTokens] = [usage?.prompt_tokens, usage?.completion_tokens];
  return { text: choice.message.content ?? "", finish: choice.finish_reason ?? "", inputTokens, outputTokens, body };
}

/** In US dollars. OpenRouter states it. */
export function costIn(body: unknown): number | null {
  return costSchema.safeParse(body).data?.usage?.cost ?? null;
}

export function probedIn(body: unknown, probe: string | undefined): Token[] | undefined {
  if (probe === undefined) return undefined;
  const tokens = logprobsSchema.safeParse(body).data?.choices[0]?.logprobs?.content ?? [];
  const written = tokens.map(({ token }) => token).join("");
  const start = written.lastIndexOf(`"${probe}"`);
  if (start === -1) return undefined;
  let end = 0;
  const first = tokens.findIndex(({ token }) => {
    end += token.length;
    return end > start;
  });
  return tokens.slice(first, first + PROBED_TOKENS).map(({ token, logprob, top_logprobs }) => ({
    text: token,
    probability: Math.exp(logprob),
    rivals: top_logprobs
      .filter((rival) => rival.token !== token)
      .map((rival) => ({ text: rival.token, probability: Math.exp(rival.logprob) })),
  }));
}
