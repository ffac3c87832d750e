// `bench --queue`: workers make the attempts, and the coordinator grades and logs them.
import { randomUUID } from "node:crypto";
import { cpSync } from "node:fs";
import { basename, join, relative } from "node:path";
import type { Agent } from "../agent/folder/agent.ts";
import { type Bill, BudgetStop } from "../calls/errors.ts";
import { LotsmanError } from "../errors.ts";
import type { AskOptions } from "../harness/options.ts";
import { type BenchSummary, benchWith, type Relay } from "../scenarios/bench.ts";
import type { Harness } from "../scenarios/harnesses/harness.ts";
import type { BenchOptions, HARNESSES } from "../scenarios/options.ts";
import type { Scenario } from "../scenarios/suite.ts";
import type { Attempt } from "../scenarios/trial.ts";
import { digestOf } from "../text/hash.ts";
import { send } from "./bundle.ts";
import { Dispatch, homeOf } from "./dispatch.ts";
import { connect, type Tell } from "./redis.ts";

/** Its paths start from the bundle's folder. */
export interface Try {
  readonly bundle: string;
  readonly harness: (typeof HARNESSES)[number];
  /** Without its criteria. */
  readonly scenario: Scenario;
  /** A shipped agent has no folder. */
  readonly agent: Pick<Agent, "name" | "hashes"> & { readonly folder: string | null };
  readonly repeat: number;
  readonly options: AskOptions;
  /** Trials side by side on each worker. */
  readonly concurrency: number;
}

export type Tried = { readonly bills: readonly Bill[] } & (
  | { readonly attempt: Attempt }
  | { readonly error: string; readonly isBudgetStop: boolean }
);

/** As many are taken to be coming, where fewer are there at the start. Not with a budget, of which each trial that is out holds a share. */
const LEAST_WORKERS = 4;

export async function benchOnQueue(
  url: string,
  paths: readonly string[],
  options: BenchOptions,
  tell: Tell,
): Promise<BenchSummary> {
  const redis = await connect(url, tell);
  let dispatch: Dispatch<Try, Tried> | undefined;
  const relay: Relay = async ({ scenarios, agents, plan, concurrency }) => {
    const { fill, pathOf, agentOf, layout } = packing(scenarios, agents);
    const bundle = digestOf([plan.hashes.answers, layout]);
    // The same command finds the trials that workers finished while it was down.
    const run = options.fresh
      ? randomUUID()
      : digestOf([bundle, plan.limits, options.prices, options.timeout, options.rpm, homeOf(options)]);
    const supply = (): Promise<void> => send(redis, bundle, fill);
    await supply();
    const own = new Dispatch<Try, Tried>(redis, "trials", run, supply, tell);
    dispatch = own;
    const harnessFor =
      (harness: Try["harness"], model: string | null): Harness =>
      async ({ scenario, repeat, agent, options, pay }) => {
        const id = `${run}-${digestOf([harness, model, scenario.id, repeat])}`;
        const [files, data] = [
          scenario.files.map(pathOf),
          scenario.data.map((one) => ({ ...one, file: pathOf(one.file) })),
        ];
        await own.send(id, {
          ...{ bundle, harness, repeat, concurrency, agent: agentOf(agent) },
          scenario: { ...scenario, files, data, criteria: [] },
          options: { ...options, commands: undefined } as AskOptions,
        });
        const tried = await own.resultOf(id);
        for (const bill of tried.bills) pay(bill);
        if ("attempt" in tried) return tried.attempt;
        throw new (tried.isBudgetStop ? BudgetStop : LotsmanError)(tried.error);
      };
    return {
      harnessFor,
      concurrency: concurrency * Math.max(options.budget === undefined ? LEAST_WORKERS : 1, (await own.workers()) ?? 0),
    };
  };
  try {
    return await benchWith(relay, paths, options);
  } finally {
    await dispatch?.close();
    redis.disconnect();
  }
}

interface Packing {
  readonly layout: readonly string[];
  pathOf(file: string): string;
  agentOf(agent: Agent): Try["agent"];
  fill(folder: string): void;
}

/** Of an agent's folder, only what makes the agent: it may also hold criteria, or a `.env`. */
const PARTS = /^(SOUL\.md|agent\.yaml|skills|commands)($|[\\/])|^$/;

function packing(scenarios: readonly Scenario[], agents: readonly Agent[]): Packing {
  const files = [...new Set(scenarios.flatMap(({ files, data }) => [...files, ...data.map(({ file }) => file)]))];
  const pathOf = (file: string): string => `files/${files.indexOf(file)}/${basename(file)}`;
  const agentOf = (agent: Agent): Try["agent"] => {
    const { name, hashes, reference } = agent;
    return { name, hashes, folder: reference === name ? null : `agents/${agents.indexOf(agent)}/${name}` };
  };
  return {
    ...{ pathOf, agentOf, layout: [...files.map(pathOf), ...agents.map((agent) => agentOf(agent).folder ?? "")] },
    fill(folder) {
      for (const file of files) cpSync(file, join(folder, pathOf(file)), { dereference: true });
      for (const agent of agents) {
        const copy = agentOf(agent).folder;
        const filter = (path: string): boolean =>
          PARTS.test(relative(agent.folder, path)) && (path === agent.folder || !basename(path).startsWith("."));
        if (copy) cpSync(agent.folder, join(folder, copy), { recursive: true, dereference: true, filter });
      }
    },
  };
}
