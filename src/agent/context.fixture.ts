import { join } from "node:path";
import { scratchFolder } from "../../test/scratch.ts";
import { wordsEmbedder } from "../models/words-embedder.ts";
import { AttachedFiles } from "./files.ts";
import { Results } from "./results/results.ts";

/** A command's context in a scratch folder, with these files attached. */
export function contextWith(files = {}, overrides = {}) {
  const workspace = scratchFolder();
  return {
    signal: new AbortController().signal,
    files: new AttachedFiles(scratchFolder(files)),
    results: new Results(join(workspace, "results")),
    workspace,
    now: new Date("2026-03-11T12:00:00Z"),
    embedder: async () => wordsEmbedder,
    allowedHosts: [],
    ...overrides,
  };
}

/** Checks the input and runs the command, as every door does. */
export const run = async (command, input, context) => command.run(command.input.parse(input), context);

/** Imports the files with a group's first command, and returns a way to run the others and keep their results. */
export async function groupWith(commands, files, overrides = {}) {
  const context = contextWith(files, overrides);
  const call = (word, input = {}) => {
    const command = commands.find(({ name }) => name.endsWith(` ${word}`));
    return context.results.keep(command.name, input, () => run(command, input, context));
  };
  call.imports = [];
  for (const file of Object.keys(files)) call.imports.push(await call("import", { file }));
  return call;
}
