// The ways of putting a prompt to a model and reading its reply: with native tool calls, or through constrained JSON.
import { parseJson } from "../../calls/http.ts";
import { isCells } from "../../formats/cells.ts";
import type { AssistantMessage, ChatRequest, JsonSchema, Message, Tool } from "../../models/chat/chat.ts";
import { objectsWith } from "../../models/chat/json-reply.ts";
import { say } from "../texts.ts";
import { fieldsOf, signatureOf } from "../tool.ts";
import { messagesOf, type Prompt } from "./prompt.ts";

export type Wording = Omit<ChatRequest, "maxTokens">;

export interface Protocol {
  readonly name: "native" | "json";
  /** `mustAnswer` withdraws the tools, and says so. */
  word(prompt: Prompt, mustAnswer: boolean): Wording;
  /** An unreadable reply has neither text nor calls. */
  read(message: AssistantMessage): AssistantMessage;
}

const MOST_CALLS = 4;

export const NATIVE: Protocol = {
  name: "native",
  word(prompt, mustAnswer) {
    const { system, tools } = prompt;
    if (!mustAnswer) return { system, tools, messages: merged(messagesOf(prompt)) };
    // Some servers refuse a history of calls once no tools are declared, and some models copy its form.
    const plain = (message: AssistantMessage): string =>
      [message.text, ...message.calls.map(({ name, input }) => `(I ran ${name} with ${input})`)].join("\n").trim();
    return { system, tools: [], messages: asText(prompt, plain, true) };
  },
  read: (message) => message,
};

export const JSON_STEPS: Protocol = {
  name: "json",
  word(prompt, mustAnswer) {
    const tools = mustAnswer ? [] : prompt.tools;
    const form = tools.length > 0 ? say("json-calls", { tools: tools.map(describe).join("\n") }) : say("json-answer");
    const plain = ({ text, calls }: AssistantMessage): string =>
      JSON.stringify(
        calls.length > 0
          ? { calls: calls.map(({ name, input }) => ({ command: name, input: parseJson(input) })) }
          : { answer: text },
      );
    return {
      system: `${prompt.system}\n\n${form}`,
      tools: [],
      schema: schemaOf(tools),
      messages: asText(prompt, plain, mustAnswer),
    };
  },
  read({ text }) {
    const calls = objectsWith("command", text).map(({ command, input = {} }, at) => ({
      id: `call-${at}`,
      name: String(command),
      input: JSON.stringify(input),
    }));
    return { role: "assistant", text: calls.length > 0 ? "" : answerIn(text).trim(), calls };
  },
};

function answerIn(reply: string): string {
  const [whole] = objectsWith("answer", reply);
  if (whole) return String(whole.answer ?? "");
  // Cut off at the limit, or padded up to it. Or else the server ignored the schema, and the model wrote prose.
  const [, begun] = /^\W*"answer"\s*:\s*("(?:[^"\\]|\\["\\/bfnrt]|\\u[\da-f]{4})*)/i.exec(reply) ?? [];
  if (begun) return String(parseJson(`${begun.replace(/\p{Cc}/gu, "\\n")}"`) ?? "");
  return /^\W*(json\W*)?\{/.test(reply) || isCells(parseJson(reply)) ? "" : reply;
}

function describe(tool: Tool): string {
  const fields = fieldsOf(tool).flatMap(({ name, description }) => (description ? `\n  ${name}: ${description}` : []));
  return `${signatureOf(tool)}: ${tool.description}${fields.join("")}`;
}

function schemaOf(tools: readonly Tool[]): JsonSchema {
  const object = (properties: JsonSchema): JsonSchema => ({
    type: "object",
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  });
  const answer = object({ answer: { type: "string" } });
  if (tools.length === 0) return answer;
  const call = { anyOf: tools.map(({ name, schema }) => object({ command: { const: name }, input: schema })) };
  return { anyOf: [object({ calls: { type: "array", items: call, minItems: 1, maxItems: MOST_CALLS } }), answer] };
}

function asText(prompt: Prompt, plain: (message: AssistantMessage) => string, mustAnswer: boolean): Message[] {
  const messages = messagesOf(prompt).map((message): Message => {
    if (message.role === "assistant") return { role: "assistant", text: plain(message), calls: [] };
    return message.role === "tool"
      ? { role: "user", text: `Output of ${message.call.name}:\n${message.text}` }
      : message;
  });
  return merged(mustAnswer ? [...messages, { role: "user", text: say("answer-now") }] : messages);
}

/** Some chat templates refuse two messages from the user in a row. */
function merged(messages: readonly Message[]): Message[] {
  const kept: Message[] = [];
  for (const message of messages) {
    const follows = message.role === "user" && kept.at(-1)?.role === "user";
    kept.push(follows ? { role: "user", text: `${kept.pop()?.text}\n\n${message.text}` } : message);
  }
  return kept;
}
