import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { CallError } from "../../calls/errors.ts";
import { fetchDirectly } from "../../calls/http.ts";
import type { Ledger } from "../../calls/ledger.ts";
import { costAt, type Price, priced, unknownCost } from "../../calls/prices.ts";
import { type Pace, Service } from "../../calls/service.ts";
import { InputError } from "../../errors.ts";
import { mostTokens, shorten } from "../../text/tokens.ts";
import type { Embedder } from "../embedder.ts";
import { faultOfThrown } from "./faults.ts";
import type { Endpoint } from "./providers.ts";
import { statedFigure, usageIn } from "./usage.ts";

const TEXTS_A_CALL = 64;
/** In characters: within the smallest context among the usual embedding models. */
const LONGEST_TEXT = 700;

export function hostedEmbedder(
  endpoint: Endpoint,
  { ledger, pace, price = endpoint.price }: { ledger: Ledger; pace: Pace; price?: Price | undefined },
): Embedder<Float32Array> {
  const { name, provider, url, key, headers, lacks } = endpoint;
  if (provider === "anthropic") throw new InputError("Anthropic has no embedding models. Choose another provider.");
  if (ledger.budget !== undefined && !price) throw unknownCost(name, "INPUT");
  const settings = { name: provider, baseURL: url, apiKey: key, headers, fetch: fetchDirectly };
  const model = createOpenAICompatible(settings).embeddingModel(endpoint.model);
  const service = new Service(name, ledger, pace);

  const embedSome = async (texts: readonly string[]): Promise<Float32Array[]> => {
    if (lacks) throw new InputError(lacks);
    // An empty text is refused by most providers.
    const values = texts.map((text) => shorten(text, LONGEST_TEXT).trim() || "-");
    const most = costAt(price ?? {}, { inputTokens: mostTokens(values.join(" ")), outputTokens: 0 });
    const { embeddings } = await service.call(
      () => most,
      async (abortSignal) => {
        try {
          const { embeddings, usage, response } = await model.doEmbed({ values, abortSignal });
          if (embeddings.length !== values.length || embeddings.some(({ length }) => length === 0)) {
            throw new CallError("passing", `${name} did not give a vector for each of ${values.length} texts.`);
          }
          const costUsd = usageIn(response?.body).costUsd;
          const inputTokens = statedFigure.parse(usage?.tokens) ?? mostTokens(values.join(" "));
          return { embeddings, bill: priced({ inputTokens, outputTokens: 0, costUsd }, price) };
        } catch (error) {
          throw faultOfThrown(error, endpoint);
        }
      },
    );
    return embeddings.map(normalised);
  };

  const size = provider === "yandex" ? 1 : TEXTS_A_CALL;
  return {
    // A compatible server may give any model under any name.
    id: provider === "compatible" ? `${name} at ${url}` : name,
    async embed(texts) {
      const batches = Array.from({ length: Math.ceil(texts.length / size) }, (_, at) =>
        texts.slice(at * size, (at + 1) * size),
      );
      return (await Promise.all(batches.map(embedSome))).flat();
    },
  };
}

function normalised(values: readonly number[]): Float32Array {
  const length = Math.hypot(...values) || 1;
  return Float32Array.from(values, (value) => value / length);
}
