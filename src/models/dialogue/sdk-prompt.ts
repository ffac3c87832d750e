import type {
  JSONSchema7,
  LanguageModelV3CallOptions,
  LanguageModelV3Message,
  SharedV3ProviderOptions,
} from "@ai-sdk/provider";
import { parseJson } from "../../calls/http.ts";
import { isCells } from "../../formats/cells.ts";
import type { Call, DialogueRequest, Message } from "./dialogue.ts";

export function callOptionsOf({
  system,
  messages,
  tools,
  schema,
  maxTokens,
}: DialogueRequest): LanguageModelV3CallOptions {
  return {
    prompt: [{ role: "system", content: system }, ...messages.map(sdkMessageOf)],
    maxOutputTokens: maxTokens,
    includeRawChunks: true,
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

function sdkMessageOf(message: Message): LanguageModelV3Message {
  const text = { type: "text", text: message.text } as const;
  switch (message.role) {
    case "user": {
      const { image } = message;
      const picture = image ? [{ type: "file", data: image.bytes, mediaType: image.mediaType } as const] : [];
      return { role: "user", content: [text, ...picture] };
    }
    case "assistant": {
      const calls = message.calls.map((call) => {
        const input = parseJson(call.input);
        // Servers refuse a history whose arguments are not an object, even if their own model wrote them.
        return { type: "tool-call", ...namesOf(call), input: isCells(input) ? input : {}, ...optionsOf(call) } as const;
      });
      return { role: "assistant", content: [...(message.text.trim() ? [text] : []), ...calls], ...optionsOf(message) };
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
