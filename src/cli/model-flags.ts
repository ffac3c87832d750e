import type { Command } from "commander";

/** As they are typed. `settings.ts` reads them, along with the environment and `lotsman.yaml`. */
export interface ModelFlags {
  model?: string | false;
  fallback?: string[];
  expertModel?: string;
  visionModel?: string;
  contextWindow?: string;
  allowHost?: string[];
  baseUrl?: string;
  embeddingsUrl?: string;
  search?: string | false;
  searchUrl?: string;
  instructions?: string | false;
  examples?: string | false;
  tuned?: boolean;
  repair?: boolean;
  pruning?: boolean;
  reflect?: boolean;
  escalate?: string;
  concurrency?: string;
  rpm?: string;
  timeout?: string;
  maxTokens?: string;
  budget?: string;
  price?: string[];
  dryRun?: boolean;
  batchOut?: string;
  batchIn?: string[];
}

export function addOne(item: string, earlier: string[] = []): string[] {
  return [...earlier, item];
}

export function withServiceFlags(command: Command): Command {
  return command
    .optionsGroup("Models and search:")
    .option("--model <provider:name>", "openrouter, openai, anthropic, ollama, yandex, compatible, or recorded:FILE")
    .option("--no-model", "use only the fast tier, whatever the settings say")
    .option("--base-url <url>", "the model's server")
    .option("--fallback <provider:name>", "a model to try when the one before it fails (repeatable)", addOne)
    .option("--search <name>", "tavily or searxng; for the judge, also recorded:FILE")
    .option("--no-search", "do not search, whatever the settings say")
    .option("--search-url <url>", "the search's server")
    .option("--expert-model <provider:name>", "the model that reads what a search found")
    .option("--embeddings-url <url>", "the server of hosted embeddings")
    .option("--price <[name=]in,out>", "USD for a million tokens, or tavily=USD for a search (repeatable)", addOne)
    .option("--rpm <n>", "the most calls a minute to one model or search")
    .option("--timeout <seconds>", "for one call (default: 120)")
    .option("--max-tokens <n>", "for one reply (default: 1024)")
    .option("--instructions <file>", "Markdown to use in place of the assessor's instructions")
    .option("--no-instructions", "give the model only the task and the scale")
    .option("--no-tuned", "use the shipped instructions even if some are tuned for the model");
}

export function withRunFlags(command: Command): Command {
  return command
    .optionsGroup("Stages:")
    .option("--examples <n>", "recalled examples to show the model (default: 2)")
    .option("--no-examples", "show it none")
    .option("--repair", "repair the query and state its constraints (the default)")
    .option("--no-repair", "take the query as typed")
    .option("--pruning", "show the model the lines nearest the query (the default)")
    .option("--no-pruning", "show it the whole card")
    .option("--reflect", "have the model check its first answer")
    .option("--no-reflect", "do not (the default)")
    .optionsGroup("Paid runs:")
    .option("--budget <usd>", "the most that this command may spend")
    .option("--concurrency <n>", "the most calls in flight (default: 8, and 2 for Ollama)")
    .option("--dry-run", "estimate calls, tokens and cost, and make none")
    .option("--batch-out <file>", "write the pending calls in OpenAI's Batch format")
    .option("--batch-in <file>", "read a batch's replies, and go on (repeatable)", addOne);
}
