import { z } from "zod";
import { type Command, defineCommand } from "../agent/command.ts";
import { InputError } from "../errors.ts";

const NO_SEARCH = "No web search is set up. Add --search tavily or --search searxng --search-url URL.";

const question = z.string().optional().describe("What to look for");

const search = defineCommand({
  name: "web search",
  description: "Search the web and get the best passages of the top pages.",
  input: z.object({ queries: z.array(z.string().trim().min(1)).min(1).max(5), question }),
  usesServices: true,
  arguments: ["queries"],
  examples: ['lotsman web search "Hermitage opening hours" "Эрмитаж часы работы" --search tavily'],
  lacks: (context) => (context.search ? undefined : NO_SEARCH),
  async run(input, context) {
    if (!context.search) throw new InputError(NO_SEARCH);
    return (await import("./search.ts")).searchWeb(input, context.search, context);
  },
});

const read = defineCommand({
  name: "web read",
  description: "Read a web page.",
  input: z.object({ url: z.string().trim().min(1), question }),
  usesServices: true,
  arguments: ["url"],
  examples: ['lotsman web read https://example.com/terms --question "How long do refunds take?"'],
  run: async ({ url, question }, context) => (await import("./read.ts")).readWeb(url, question, context),
});

export const WEB_COMMANDS: readonly Command[] = [search, read];
