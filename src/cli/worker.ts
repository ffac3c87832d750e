import { once } from "node:events";
import { startWorker, type WorkerOptions } from "../cluster/worker.ts";
import { checkModelOptions } from "../options/services.ts";
import { printBlocks, printJson, tell } from "./print.ts";
import { queueFrom } from "./settings.ts";

export async function runWorker({ json, ...flags }: WorkerOptions & { queue?: string; json?: boolean }): Promise<void> {
  const url = queueFrom(flags);
  checkModelOptions(flags);
  const stop = await startWorker(url, flags, tell);
  const { host } = new URL(url);
  if (json) printJson({ queue: host });
  else
    printBlocks([
      [`Working for the queue at ${host}. Ctrl-C stops it once the jobs in hand are done, and a second at once.`],
    ]);

  const signals = ["SIGINT", "SIGTERM"] as const;
  for (const signal of signals) process.removeAllListeners(signal);
  const asked = (): Promise<unknown> => Promise.race(signals.map((signal) => once(process, signal)));
  await asked();
  await Promise.race([stop(), asked()]);
  process.exit();
}
