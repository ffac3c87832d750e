// The parts of OpenAI's chat format that a call and a batch line share.
import { z } from "zod";
import type { ChatReply, ChatRequest, Token } from "./chat.ts";

export type Body = Record<string, unknown>;

const LOGPROBS = { logprobs: true, top_logprobs: 5 };
/** Enough for a field's name, its punctuation and a short value. */
const PROBED_TOKENS = 12;

const tokenSchema = z.object({ token: z.string(), logprob: z.number() });
const logprobsSchema = z.object({ content: z.array(tokenSchema.extend({ top_logprobs: z.array(tokenSchema) })) });
const extrasSchema = z.object({
  choices: z.array(z.object({ logprobs: logprobsSchema.optional().catch(undefined) })).catch([]),
  usage: z.object({ cost: z.number().nonnegative() }).optional().catch(undefined),
});
const completionSchema = z.object({
  choices: z.array(
    z.object({ message: z.object({ content: z.string().nullish() }), finish_reason: z.string().nullish() }),
  ),
  usage: z.object({ prompt_tokens: z.number(), completion_tokens: z.number() }).optional().catch(undefined),
});

export function bodyOf({ system, prompt, schema, maxTokens, probe }: ChatRequest, model: string): Body {
  return {
    model,
    messages: [
      { role: "system", content: system },
      { role: "user", content: prompt },
    ],
    temperature: 0,
    max_tokens: maxTokens,
    response_format: { type: "json_schema", json_schema: { name: "response", strict: true, schema } },
    ...(probe !== undefined && LOGPROBS),
  };
}

/** OpenAI's own servers want another name for the limit, and its reasoning models refuse a temperature and logprobs. */
export function forOpenAi({ max_tokens, ...body }: Body): Body {
  const { temperature, logprobs, top_logprobs, ...plain } = body;
  return { ...(/^(o\d|gpt-[5-9])/.test(String(body.model)) ? plain : body), max_completion_tokens: max_tokens };
}

export function extrasOf(body: unknown, probe: string | undefined): { probed?: Token[]; costUsd: number | null } {
  const { choices, usage } = extrasSchema.safeParse(body).data ?? {};
  const tokens = choices?.[0]?.logprobs?.content ?? [];
  const start =
    probe === undefined
      ? -1
      : tokens
          .map(({ token }) => token)
          .join("")
          .lastIndexOf(`"${probe}"`);
  let end = 0;
  const first = tokens.findIndex(({ token }) => {
    end += token.length;
    return end > start;
  });
  const probed = tokens.slice(first, first + PROBED_TOKENS).map(({ token, logprob, top_logprobs }) => ({
    text: token,
    probability: Math.exp(logprob),
    rivals: top_logprobs
      .filter((rival) => rival.token !== token)
      .map((rival) => ({ text: rival.token, probability: Math.exp(rival.logprob) })),
  }));
  return { ...(start !== -1 && { probed }), costUsd: usage?.cost ?? null };
}

/** Undefined where the body is no completion, or holds no text. */
export function replyIn(body: unknown, probe: string | undefined): ChatReply | undefined {
  const { choices: [choice] = [], usage } = completionSchema.safeParse(body).data ?? {};
  const [text, truncated] = [choice?.message.content ?? "", choice?.finish_reason === "length"];
  if (text.trim() === "" && !truncated) return undefined;
  const { probed, costUsd } = extrasOf(body, probe);
  const bill = { inputTokens: usage?.prompt_tokens ?? 0, outputTokens: usage?.completion_tokens ?? 0, costUsd };
  return { text, truncated, probed, bill };
}
