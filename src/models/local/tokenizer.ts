import { readFile } from "node:fs/promises";
import { Tokenizer } from "@huggingface/tokenizers";
import { InputError, messageOf } from "../../errors.ts";
import type { Model } from "./model.ts";

export type Tokens = readonly number[];

/** The part that we use. The package's declarations do not resolve under Node's module rules. */
interface Encoder {
  encode(text: string, options?: { add_special_tokens: boolean }): { ids: number[] };
}

/** Far above any real average. It bounds the work on a huge text, of which only the start counts. */
const mostCharactersPerToken = 64;

/** A long text loses its end, but keeps the special tokens that close it. */
export async function loadTokenizer({ tokenizerPath, settings }: Model): Promise<(text: string) => Tokens> {
  const { maxTokens, lowerCase } = settings;
  try {
    const encoder: Encoder = new Tokenizer(JSON.parse(await readFile(tokenizerPath, "utf8")), settings.tokenizer);
    const closing = countClosingTokens(encoder);
    return (text) => {
      const start = text.trim().slice(0, maxTokens * mostCharactersPerToken);
      const { ids } = encoder.encode(lowerCase ? start.toLowerCase() : start);
      return ids.length > maxTokens ? ids.toSpliced(maxTokens - closing, ids.length - maxTokens) : ids;
    };
  } catch (cause) {
    throw new InputError(`Could not read ${tokenizerPath}: ${messageOf(cause)}. Get a fresh copy of the model.`, {
      cause,
    });
  }
}

function countClosingTokens(encoder: Encoder): number {
  const lastOfText = encoder.encode("a", { add_special_tokens: false }).ids.at(-1) ?? -1;
  const framed = encoder.encode("a").ids;
  return framed.length - 1 - framed.lastIndexOf(lastOfText);
}
