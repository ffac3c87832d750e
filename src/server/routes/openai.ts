// An agent in the guise of a model, for chat clients.
import { HTTPException } from "hono/http-exception";
import { streamSSE } from "hono/streaming";
import { z } from "zod";
import { agentFolders } from "../../agent/folder/agent.ts";
import { InputError, messageOf } from "../../errors.ts";
import type { Answer } from "../../harness/ask.ts";
import { markdownOf } from "../../harness/markdown.ts";
import type { Job } from "../jobs.ts";
import { route } from "../route.ts";
import { figure, list, none, text } from "../schemas.ts";
import { keptAlive } from "../stream.ts";
import { knownAgent } from "./ask.ts";

const part = z.object({ type: z.literal("text", "only text can be sent here; attach files through /api/ask"), text });
const message = z.object({
  role: text,
  content: z.union([text, z.array(part)], "give text; attach files through /api/ask").nullish(),
});
const usage = z.object({ prompt_tokens: figure, completion_tokens: figure, total_tokens: figure });
const modelSchema = z.object({ id: text, object: text, created: figure, owned_by: text });
const modelOf = (id: string): z.output<typeof modelSchema> => ({
  id,
  object: "model",
  created: 0,
  owned_by: "lotsman",
});

export const OPENAI_ROUTES = {
  listModels: route({
    path: "GET /v1/models",
    summary: "The agents, as OpenAI lists models",
    input: none,
    reply: z.object({
      object: text,
      data: list(modelSchema),
    }),
    handle: () => ({
      object: "list",
      data: [...agentFolders().keys()].map(modelOf),
    }),
  }),

  getModel: route({
    path: "GET /v1/models/:model",
    summary: "One of them",
    input: z.strictObject({ model: text }),
    reply: modelSchema,
    handle: ({ model }) => modelOf(knownAgent(model)),
  }),

  createChatCompletion: route({
    path: "POST /v1/chat/completions",
    summary: "An agent's checked answer, with its warnings and sources, as OpenAI's chat completion or its stream",
    input: z.object({
      model: text.default("assistant").describe("an agent's name"),
      messages: z.array(message).min(1).describe("system and tool messages are left out: the soul is the agent's own"),
      stream: z.boolean().nullish(),
      stream_options: z.object({ include_usage: z.boolean().optional() }).nullish(),
    }),
    reply: z.object({
      id: text,
      object: text,
      created: figure,
      model: text,
      usage,
      choices: list(z.object({ index: figure, finish_reason: text, message: z.object({ role: text, content: text }) })),
    }),
    async handle({ model, messages, stream, stream_options: streaming }, { jobs }, context) {
      const agent = knownAgent(model === "lotsman" ? "assistant" : model);
      const earlier = turnsIn(messages);
      const last = earlier.pop();
      if (!last?.question.trim() || last.answer)
        throw new InputError("The last message must be the user's, with some text.");
      const job = jobs.start({
        kind: "ask",
        title: last.question,
        work: (tasks) => tasks.call("ask", last.question, { agent }, earlier),
      });
      context.req.raw.signal.addEventListener("abort", () => job.stop());
      const head = { id: `chatcmpl-${job.id}`, created: Math.floor(Date.now() / 1000), model };
      // Its model has been retried already, and each try of a client's would be a new conversation.
      context.header("x-should-retry", "false");
      if (!stream) {
        const { content, usage } = await replyOf(job);
        return {
          ...head,
          object: "chat.completion",
          choices: [{ index: 0, message: { role: "assistant", content }, finish_reason: "stop" }],
          usage,
        };
      }
      return streamSSE(context, (events) =>
        keptAlive(events, async () => {
          const send = (data: object): Promise<void> =>
            events.writeSSE({ data: JSON.stringify({ ...head, object: "chat.completion.chunk", ...data }) });
          const delta = (delta: object, finish_reason: string | null = null): Promise<void> =>
            send({ choices: [{ index: 0, delta, finish_reason }] });
          await delta({ role: "assistant", content: "" });
          try {
            // A client cannot take text back, so none is sent until it is checked.
            const { content, usage } = await replyOf(job);
            await delta({ content });
            await delta({}, "stop");
            if (streaming?.include_usage) await send({ choices: [], usage });
          } catch (error) {
            await events.writeSSE({
              data: JSON.stringify({ error: { message: messageOf(error), type: "server_error" } }),
            });
          }
          await events.writeSSE({ data: "[DONE]" });
        }),
      );
    },
  }),
};

function turnsIn(messages: readonly z.output<typeof message>[]): { question: string; answer: string }[] {
  const turns: { question: string; answer: string }[] = [];
  for (const { role, content } of messages) {
    const said = Array.isArray(content) ? content.map(({ text }) => text).join("\n") : (content ?? "");
    const last = turns.at(-1);
    if (role === "user") turns.push({ question: said, answer: "" });
    else if (role === "assistant" && last) last.answer += said;
  }
  return turns;
}

async function replyOf(job: Job): Promise<{ content: string; usage: z.output<typeof usage> }> {
  const { result, error } = await job.done;
  const answer = result as Answer | null;
  if (answer?.status !== "answered")
    throw new HTTPException(job.wasRefused ? 400 : 502, { message: answer?.error ?? error ?? "It was stopped." });
  const { inputTokens, outputTokens, tokens } = answer.usage;
  return {
    content: markdownOf(answer, ({ handle }) => `${handle} of conversation ${answer.conversation}`),
    usage: { prompt_tokens: inputTokens, completion_tokens: outputTokens, total_tokens: tokens },
  };
}
