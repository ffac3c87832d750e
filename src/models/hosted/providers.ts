import { keyIn, parseUrl } from "../../calls/http.ts";
import { FREE, type Price } from "../../calls/prices.ts";
import { InputError } from "../../errors.ts";

interface Provider {
  readonly url?: string;
  readonly urlVariable: string;
  readonly keyVariable: string;
}

const PROVIDERS = {
  openrouter: {
    url: "https://openrouter.ai/api/v1",
    urlVariable: "OPENROUTER_BASE_URL",
    keyVariable: "OPENROUTER_API_KEY",
  },
  openai: { url: "https://api.openai.com/v1", urlVariable: "OPENAI_BASE_URL", keyVariable: "OPENAI_API_KEY" },
  anthropic: {
    url: "https://api.anthropic.com/v1",
    urlVariable: "ANTHROPIC_BASE_URL",
    keyVariable: "ANTHROPIC_API_KEY",
  },
  gemini: {
    url: "https://generativelanguage.googleapis.com/v1beta/openai",
    urlVariable: "GEMINI_BASE_URL",
    keyVariable: "GEMINI_API_KEY",
  },
  deepseek: { url: "https://api.deepseek.com/v1", urlVariable: "DEEPSEEK_BASE_URL", keyVariable: "DEEPSEEK_API_KEY" },
  azure: { urlVariable: "AZURE_BASE_URL", keyVariable: "AZURE_API_KEY" },
  ollama: { url: "http://127.0.0.1:11434/v1", urlVariable: "OLLAMA_HOST", keyVariable: "OLLAMA_API_KEY" },
  yandex: { url: "https://ai.api.cloud.yandex.net/v1", urlVariable: "YANDEX_BASE_URL", keyVariable: "YANDEX_API_KEY" },
  // It has a variable of its own, so that OpenAI's key is never sent to somebody else's server.
  compatible: { urlVariable: "COMPATIBLE_BASE_URL", keyVariable: "COMPATIBLE_API_KEY" },
} satisfies Record<string, Provider>;

export type ProviderName = keyof typeof PROVIDERS;
const PROVIDER_NAMES = Object.keys(PROVIDERS) as ProviderName[];

/** Where a hosted model is, and how to be let in. */
export interface Endpoint {
  /** As the user wrote it: PROVIDER:NAME. */
  readonly name: string;
  readonly provider: ProviderName;
  /** The model's name in a request. */
  readonly model: string;
  readonly url: string;
  readonly key: string | undefined;
  readonly keyVariable: string;
  readonly headers: Record<string, string>;
  /** Why no call can be made. It is no error until one is needed: the cache or a batch file may do. */
  readonly lacks: string | undefined;
  /** Where it goes without saying. */
  readonly price: Price | undefined;
}

export function providerOf(name: string): ProviderName | undefined {
  return PROVIDER_NAMES.find((provider) => name.startsWith(`${provider}:`) && name.length > provider.length + 1);
}

/** `baseUrl` replaces the provider's usual address. */
export function endpointOf(name: string, use: "chat" | "embeddings", baseUrl: string | undefined): Endpoint {
  const provider = providerOf(name);
  if (!provider) {
    throw new InputError(
      `There is no model "${name}". Write PROVIDER:NAME, as in openai:gpt-4o-mini, or recorded:FILE. ` +
        `The providers are ${PROVIDER_NAMES.join(", ")}.`,
    );
  }
  const { url: usual, keyVariable }: Provider = PROVIDERS[provider];
  const url = urlOf(provider, baseUrl, use === "chat" ? "--base-url" : "--embeddings-url");
  const key = keyIn(keyVariable);
  const needsKey = provider === "azure" || (url === usual && provider !== "ollama");
  const model = name.slice(provider.length + 1);
  return {
    name,
    provider,
    url,
    key,
    keyVariable,
    lacks: needsKey && !key ? `${name} needs a key. Set ${keyVariable} in the environment or in .env.` : undefined,
    price: provider === "ollama" || (provider === "openrouter" && model.endsWith(":free")) ? FREE : undefined,
    ...(provider === "yandex"
      ? inYandexFolder(model, use)
      : { model, headers: provider === "azure" && key ? { "api-key": key } : {} }),
  };
}

function urlOf(provider: ProviderName, baseUrl: string | undefined, flag: string): string {
  const { url: usual, urlVariable }: Provider = PROVIDERS[provider];
  const given = baseUrl ?? (process.env[urlVariable] || usual);
  if (given === undefined) {
    throw new InputError(
      provider === "azure"
        ? `An azure: model needs its resource's address. Set ${urlVariable} to https://RESOURCE.openai.azure.com.`
        : `A compatible: model needs its server's address. Add ${flag} http://localhost:8080/v1.`,
    );
  }
  // OLLAMA_HOST is often a bare host, with or without its port.
  const isBare = provider === "ollama" && !given.includes("://");
  const full = isBare ? `http://${given}${/:\d+$/.test(given) ? "" : ":11434"}` : given;
  const url = parseUrl(full, baseUrl === undefined ? urlVariable : flag);
  if (provider === "azure" && !url.endsWith("/v1")) return `${url.replace(/\/openai$/, "")}/openai/v1`;
  // Anthropic's and Ollama's own tools take an address without the version.
  const lacksVersion =
    provider === "anthropic" ? !url.endsWith("/v1") : provider === "ollama" && url === new URL(url).origin;
  return lacksVersion ? `${url}/v1` : url;
}

/** Yandex names a model by a URI that holds the cloud folder. */
function inYandexFolder(model: string, use: "chat" | "embeddings"): Pick<Endpoint, "model" | "headers"> {
  const [, named] = /^\w+:\/\/(\w+)\//.exec(model) ?? [];
  const folder = named ?? keyIn("YANDEX_FOLDER_ID");
  if (!folder) throw new InputError(`yandex:${model} needs the id of your cloud folder. Set YANDEX_FOLDER_ID.`);
  const uri = `${use === "chat" ? "gpt" : "emb"}://${folder}/${model}${model.includes("/") ? "" : "/latest"}`;
  return { model: named ? model : uri, headers: { "OpenAI-Project": folder } };
}
