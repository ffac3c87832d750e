import { z } from "zod";
import { fetchDirectly, parseJson } from "../../calls/http.ts";
import type { Endpoint } from "../hosted/providers.ts";
import { contextOf, isOllama, USUAL_CONTEXT } from "./ollama.ts";

const WAIT_MS = 10_000;
/** These providers do not tell. These are the least that their current models have. */
const KNOWN: Partial<Record<Endpoint["provider"], number>> = {
  openai: 128_000,
  azure: 128_000,
  deepseek: 128_000,
  gemini: 128_000,
  anthropic: 200_000,
};

const tokens = z.number().positive().optional().catch(undefined);
/** OpenRouter and vLLM. */
const modelsSchema = z.object({
  data: z.array(z.object({ id: z.string(), context_length: tokens, max_model_len: tokens })),
});
/** llama.cpp. */
const propsSchema = z.object({ default_generation_settings: z.object({ n_ctx: tokens }) });

/** The context that the server really gives this model, which may be far less than the model could take. */
export async function windowOf(endpoint: Endpoint, signal: AbortSignal): Promise<number | undefined> {
  const { url, key, model, provider } = endpoint;
  const root = url.replace(/\/v1$/, "");
  const get = (address: string, init: RequestInit = { signal: AbortSignal.timeout(WAIT_MS) }): Promise<unknown> =>
    fetchDirectly(address, { headers: key ? { authorization: `Bearer ${key}` } : {}, ...init })
      .then(async (response) => parseJson(await response.text()))
      .catch(() => undefined);

  if (isOllama(endpoint)) {
    const loaded = await contextOf(endpoint, signal);
    // A request with no prompt only loads the model.
    if (!loaded) await get(`${root}/api/generate`, { method: "POST", body: JSON.stringify({ model }), signal });
    return loaded ?? (await contextOf(endpoint, signal)) ?? USUAL_CONTEXT;
  }
  if (provider !== "openrouter" && provider !== "compatible") return KNOWN[provider];
  const listed = modelsSchema.safeParse(await get(`${url}/models`)).data?.data.find(({ id }) => id === model);
  const stated = listed?.max_model_len ?? listed?.context_length;
  if (stated || provider === "openrouter") return stated;
  return propsSchema.safeParse(await get(`${root}/props`)).data?.default_generation_settings.n_ctx;
}
