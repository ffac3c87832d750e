import type { Result } from "../src/agent/results/results.ts";
import { builtInCommands } from "../src/harness/catalogue.ts";
import { runCommand } from "../src/harness/run-command.ts";

const commands = await builtInCommands();

export function run(workspace: string, name: string, input: object): Promise<Result> {
  const command = commands.find((one) => one.name === name);
  if (!command) throw new Error(`There is no command ${name}.`);
  return runCommand(command, input, { workspace });
}

/** Counts the figures that equal their references, and prints any that does not. */
export class Comparison {
  figures = 0;
  equal = 0;

  check(what: string, ours: unknown, theirs: unknown): void {
    this.figures++;
    if (JSON.stringify(ours) === JSON.stringify(theirs)) this.equal++;
    else console.error(`${what}: ${JSON.stringify(ours)}, and the reference has ${JSON.stringify(theirs)}`);
  }

  row(name: string): string[] {
    return [name, String(this.figures), String(this.equal)];
  }
}
