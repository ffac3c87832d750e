// A worker's side of `bench --queue`.
import { existsSync, rmSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { loadAgent } from "../agent/folder/agent.ts";
import { SHIPPED } from "../agent/texts.ts";
import { type Bill, BudgetStop } from "../calls/errors.ts";
import { LotsmanError } from "../errors.ts";
import { builtInCommands } from "../harness/catalogue.ts";
import { TrialFolders } from "../scenarios/trial-folder.ts";
import { builtInHarness } from "../scenarios/variants.ts";
import { digestOf } from "../text/hash.ts";
import type { Tried, Try } from "./bench.ts";
import type { Bundles } from "./bundle.ts";

const trialFolders = new TrialFolders();

export async function attempt(work: Try, bundles: Bundles, allowsCode: boolean): Promise<Tried> {
  const { harness, repeat, options } = work;
  const bundle = await bundles.fetch(work.bundle);
  const here = (path: string): string => join(bundle, path);
  const folder = work.agent.folder === null ? join(SHIPPED, work.agent.name) : here(work.agent.folder);
  if (!allowsCode && existsSync(join(folder, "commands")))
    throw new LotsmanError(
      `The agent ${work.agent.name} has commands of its own, which are code. Start the worker with --allow-code.`,
    );
  const agent = await loadAgent(folder, await builtInCommands());
  if (digestOf(agent.hashes) !== digestOf(work.agent.hashes))
    throw new LotsmanError(`Its agent ${agent.name} differs from the coordinator's. Install the same release on both.`);

  const { files, data } = work.scenario;
  const scenario = {
    ...work.scenario,
    files: files.map(here),
    data: data.map((one) => ({ ...one, file: here(one.file) })),
  };
  const trialFolder = await trialFolders.create(scenario);
  const bills: Bill[] = [];
  try {
    const task = { scenario, repeat, agent, trialFolder, options, pay: (bill: Bill) => void bills.push(bill) };
    return { bills, attempt: await builtInHarness(harness, options.mode)(task) };
  } catch (error) {
    if (!(error instanceof LotsmanError)) throw error;
    return { bills, error: `On the worker ${hostname()}: ${error.message}`, isBudgetStop: error instanceof BudgetStop };
  } finally {
    rmSync(trialFolder.path, { recursive: true, force: true });
  }
}
