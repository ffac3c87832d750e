import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../errors.ts";
import { causeOf } from "../../formats/system-error.ts";
import { SHIPPED } from "../texts.ts";
import { OWN_AGENTS } from "./agent.ts";

/** Copies the example agent to `agents/NAME`, or to a path, and returns where. */
export function scaffoldAgent(nameOrPath: string): string {
  const folder = /[\\/]/.test(nameOrPath) ? nameOrPath : join(OWN_AGENTS, nameOrPath);
  try {
    if (existsSync(folder) && readdirSync(folder).length > 0) throw new Error("it is not empty. Choose another name.");
    cpSync(join(SHIPPED, "..", "examples", "agent"), folder, { recursive: true });
    return folder;
  } catch (cause) {
    throw new InputError(`Cannot make an agent in ${folder}: ${causeOf(cause)}`, { cause });
  }
}
