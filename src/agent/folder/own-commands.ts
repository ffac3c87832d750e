import { existsSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join, parse } from "node:path";
import { pathToFileURL } from "node:url";
import { z } from "zod";
import { InputError, LotsmanError, messageOf } from "../../errors.ts";
import { isCells } from "../../formats/cells.ts";
import { digestOf } from "../../text/hash.ts";
import type { Command, Output } from "../command.ts";
import { readText } from "../texts.ts";
import { toolOf } from "../tool.ts";

const FORM = "export default ({ z }) => ({ description, input: z.object({ … }), run: (input) => rows })";

const definitionSchema = z.object({
  name: z.string().regex(/^[a-z][a-z\d-]*( [a-z][a-z\d-]*)?$/, "use one or two lower-case words"),
  description: z.string().min(1),
  input: z.instanceof(z.ZodObject, { error: "give a z.object({ … })" }),
  arguments: z.array(z.string()).optional(),
  examples: z.array(z.string()).optional(),
  run: z.custom<(...given: Parameters<Command["run"]>) => unknown>(
    (run) => typeof run === "function",
    "give a function",
  ),
});

/** The bundle holds only the parts of zod that Lotsman uses, and a user's command may use any. */
const wholeZod = (): typeof z => createRequire(import.meta.url)("zod").z;

/** The modules in an agent's `commands` folder. Each is handed zod, so that the folder needs no packages of its own. */
export async function importCommands(folder: string): Promise<(Command & { hash: string })[]> {
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => /\.[cm]?[jt]s$/.test(file)) : [];
  return Promise.all(files.sort().map((file) => importCommand(join(folder, file))));
}

async function importCommand(path: string): Promise<Command & { hash: string }> {
  const hash = digestOf(readText(path));
  try {
    const { default: exported } = await import(`${pathToFileURL(path)}?${hash}`);
    const given: unknown = typeof exported === "function" ? await exported({ z: wholeZod() }) : exported;
    const { data, error } = definitionSchema.safeParse({ name: parse(path).name, ...(isCells(given) && given) });
    if (!data) throw new Error(error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join("; "));
    const command: Command = {
      ...data,
      async run(input, context) {
        try {
          return outputOf(await data.run(input, context), data.name);
        } catch (cause) {
          throw cause instanceof LotsmanError
            ? cause
            : new LotsmanError(`${data.name} failed: ${messageOf(cause)}`, { cause });
        }
      },
    };
    // An input that JSON cannot express fails here, and not in the middle of a run.
    toolOf(command);
    return { ...command, hash };
  } catch (cause) {
    throw new InputError(
      `Cannot load the command ${path}: ${messageOf(cause)}${cause instanceof SyntaxError ? " (node --check shows where)" : ""}. Write it in a .mjs file as: ${FORM}`,
      {
        cause,
      },
    );
  }
}

/** A user's command may return a whole output, rows, one row, or a bare value. */
function outputOf(returned: unknown, name: string): Output {
  if (returned === undefined || returned === null)
    throw new Error("it returned nothing. Return rows, or throw an error.");
  const output = isCells(returned) && Array.isArray(returned.rows) ? returned : { rows: returned };
  const rows = [output.rows].flat().map((value) => (isCells(value) ? value : { value }));
  return { summary: `ran ${name}`, ...output, rows };
}
