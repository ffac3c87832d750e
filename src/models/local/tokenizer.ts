import { readFile } from "node:fs/promises";
import { Tokenizer } from "@huggingface/tokenizers";
import { InputError, messageOf } from "../../errors.ts";
import type { Model } from "./model.ts";

export type Tokens = readonly number[];

/** The part that we use. The package's declarations do not resolve under Node's module rules. */
interface Encoder {
  encode(
    text: string,
    options?: { add_special_tokens?: boolean; text_pair?: string; return_token_type_ids?: boolean },
  ): { ids: number[]; token_type_ids?: number[] };
}

/** Far above any real average. It bounds the work on a huge text, of which only the start counts. */
const mostCharactersPerToken = 64;

/** A long text loses its end, but keeps the special tokens that close it. */
export async function loadTokenizer(model: Model): Promise<(text: string) => Tokens> {
  const { encoder, start, cut } = await loadEncoder(model);
  return (text) => cut(encoder.encode(start(text)).ids);
}

/** The same for two texts in one input. `types` says which of them each token is from. */
export async function loadPairTokenizer(
  model: Model,
): Promise<(first: string, second: string) => { ids: Tokens; types: Tokens }> {
  const { encoder, start, cut } = await loadEncoder(model);
  return (first, second) => {
    const { ids, token_type_ids: types } = encoder.encode(start(first), {
      text_pair: start(second) || " ",
      return_token_type_ids: true,
    });
    return { ids: cut(ids), types: cut(types ?? ids.map(() => 0)) };
  };
}

async function loadEncoder({
  tokenizerPath,
  settings,
}: Model): Promise<{ encoder: Encoder; start(text: string): string; cut(ids: Tokens): Tokens }> {
  const { maxTokens, lowerCase } = settings;
  try {
    const encoder: Encoder = new Tokenizer(JSON.parse(await readFile(tokenizerPath, "utf8")), settings.tokenizer);
    const closing = countClosingTokens(encoder);
    return {
      encoder,
      start(text) {
        const start = text.trim().slice(0, maxTokens * mostCharactersPerToken);
        return lowerCase ? start.toLowerCase() : start;
      },
      cut: (ids) => (ids.length > maxTokens ? ids.toSpliced(maxTokens - closing, ids.length - maxTokens) : ids),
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
