import { Command } from "commander";
import { type Agent, agentFolders, loadAgent } from "../agent/folder/agent.ts";
import { scaffoldAgent } from "../agent/folder/scaffold.ts";
import { InputError } from "../errors.ts";
import { builtInCommands } from "../harness/catalogue.ts";
import { addCommands } from "./command-door.ts";
import { printable, printBlocks, printJson, styled, table } from "./print.ts";
import { loadEnvironment } from "./settings.ts";

type Flags = { json?: boolean };

const load = async (nameOrPath: string): Promise<Agent> => loadAgent(nameOrPath, await builtInCommands());

/** One agent that does not load is listed with its fault. */
export async function runList({ json }: Flags): Promise<void> {
  const agents = await Promise.all(
    [...agentFolders()].map(([name, folder]) =>
      load(name).then(
        ({ description }) => ({ name, folder, description }),
        (error: unknown) => {
          if (error instanceof InputError) return { name, folder, error: error.message };
          throw error;
        },
      ),
    ),
  );
  if (json) return printJson({ agents });
  printBlocks([
    table(
      agents.map((one) => [one.name, "error" in one ? `Does not load. ${one.error}` : one.description].map(printable)),
      "l",
    ),
  ]);
}

export async function runShow(nameOrPath: string, { json }: Flags): Promise<void> {
  const { soul, reference, ...agent } = await load(nameOrPath);
  const commands = agent.commands.map(({ name, description }) => ({ name, description }));
  const skills = agent.skills.map(({ name, version, description }) => ({ name, version, description }));
  if (json) return printJson({ ...agent, commands, skills });
  const listed = (heading: string, rows: string[][]): string[] =>
    rows.length > 0
      ? [
          styled("bold", heading),
          ...table(
            rows.map((row) => row.map(printable)),
            "l",
          ),
        ]
      : [];
  printBlocks([
    [
      styled("bold", printable(`${agent.name} ${agent.version ?? ""}`)),
      ...[agent.description, agent.folder].filter(Boolean).map(printable),
      ...(agent.grounded ? ["Every figure in its answers must stand in a cited result."] : []),
    ],
    listed(
      "Commands",
      commands.map(({ name, description }) => [name, description]),
    ),
    listed(
      "Skills",
      skills.map(({ name, version, description }) => [name, version ?? "", description]),
    ),
    listed("Models", Object.entries(agent.models)),
    listed("Hashes", Object.entries(agent.hashes)),
  ]);
}

export function runNew(nameOrPath: string, { json }: Flags): void {
  const folder = scaffoldAgent(nameOrPath);
  if (json) printJson({ folder });
  else
    printBlocks([
      [
        `Made ${folder}, with a small example in it. Edit its SOUL.md, agent.yaml, skills and commands. To try it as it is:`,
      ],
      [
        `  lotsman agents run ${nameOrPath} distance --knots 12 --hours 3`,
        `  lotsman ask --agent ${nameOrPath} --model PROVIDER:NAME "How far do we get in 3 hours at 12 knots?"`,
      ],
    ]);
}

export async function runOwnCommand(nameOrPath: string, words: readonly string[]): Promise<void> {
  loadEnvironment();
  const program = new Command(`lotsman agents run ${nameOrPath}`).exitOverride();
  addCommands(program, (await load(nameOrPath)).commands);
  await program.parseAsync(words, { from: "user" });
}
