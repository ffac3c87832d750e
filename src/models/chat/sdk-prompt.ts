import type {
  JSONSchema7,
  LanguageModelV3,
  LanguageModelV3CallOptions,
  LanguageModelV3Message,
  SharedV3ProviderOptions,
} from "@ai-sdk/provider";
import { parseJson } from "../../calls/http.ts";
import { isCells } from "../../formats/cells.ts";
import type { Sent } from "./adapter.ts";
import type { Call, Message } from "./chat.ts";

const CACHED = { anthropic: { cacheControl: { type: "ephemeral" } } };

/** A model's `specificationVersion` is v2 in the SDK's version 5, v3 in 6 and v4 in 7. */
export function callOptionsOf(
  request: Sent,
  { provider, specificationVersion }: LanguageModelV3,
): LanguageModelV3CallOptions {
  const { system, tools, schema, maxTokens, temperature, limitName, reasoningEffort, omitsThoughts } = request;
  const messages = request.messages.map((message) =>
    sdkMessageOf(
      omitsThoughts && message.role === "assistant" ? { ...message, thoughts: [] } : message,
      specificationVersion,
    ),
  );
  const [family = ""] = provider.split(".");
  return {
    // Other providers cache the start of a prompt without being asked.
    prompt: [
      { role: "system", content: system, ...(family === "anthropic" && { providerOptions: CACHED }) },
      ...messages,
    ],
    ...(!limitName && { maxOutputTokens: maxTokens }),
    ...((limitName || reasoningEffort) && {
      providerOptions: { [family]: { reasoningEffort, ...(limitName && { [limitName]: maxTokens }) } },
    }),
    ...(temperature !== undefined && { temperature }),
    ...(schema && { responseFormat: { type: "json", schema } }),
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, schema }) => ({
        type: "function",
        name,
        description,
        inputSchema: schema as JSONSchema7,
      })),
    }),
  };
}

function sdkMessageOf(message: Message, version: string): LanguageModelV3Message {
  const text = { type: "text", text: message.text } as const;
  switch (message.role) {
    case "user": {
      if (!message.image) return { role: "user", content: [text] };
      const { bytes, mediaType } = message.image;
      // From v4 on a file's bytes are tagged, which the types of v3 cannot say.
      const data = version >= "v4" ? ({ type: "data", data: bytes } as unknown as Uint8Array) : bytes;
      return { role: "user", content: [text, { type: "file", data, mediaType }] };
    }
    case "assistant": {
      const calls = message.calls.map((call) => {
        const input = parseJson(call.input);
        // Servers refuse a history whose arguments are not an object, even if their own model wrote them.
        return { type: "tool-call", ...namesOf(call), input: isCells(input) ? input : {}, ...optionsOf(call) } as const;
      });
      const thoughts = (message.thoughts ?? []).map(
        (one) => ({ type: "reasoning", text: one.text, ...optionsOf(one) }) as const,
      );
      return {
        role: "assistant",
        content: [...thoughts, ...(message.text.trim() ? [text] : []), ...calls],
        ...optionsOf(message),
      };
    }
    case "tool": {
      const output = { type: "text", value: message.text } as const;
      return { role: "tool", content: [{ type: "tool-result", ...namesOf(message.call), output }] };
    }
  }
}

/** An invented name may hold characters for which a server would refuse the whole history. */
function namesOf({ id, name }: Call): { toolCallId: string; toolName: string } {
  return { toolCallId: id, toolName: name.replace(/[^\w-]/g, "_").slice(0, 64) || "_" };
}

function optionsOf({ providerData }: { providerData?: unknown }): { providerOptions?: SharedV3ProviderOptions } {
  return providerData ? { providerOptions: providerData as SharedV3ProviderOptions } : {};
}
