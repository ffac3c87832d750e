// The local reranker beside sentence-transformers, which the Python that LOTSMAN_BENCH_PYTHON names must have.
import { spawnSync } from "node:child_process";
import { meanOf } from "../src/metrics/estimates.ts";
import { openCrossEncoder } from "../src/models/local/cross-encoder.ts";
import { defaultReranker } from "../src/models/local/default-repository.ts";
import { threads } from "../src/models/local/runtime.ts";
import { parseScale } from "../src/pairs/scale.ts";
import { readLabelled } from "./data.ts";
import { beside } from "./processes.ts";
import { printTable, target } from "./report.ts";

export const RERANKER_FILES = ["icecat/pairs.jsonl", "trec-dl/dl22.jsonl"];

export async function benchReranker(): Promise<void> {
  const all = await readLabelled(RERANKER_FILES, parseScale("0-3"));
  const pairs = all
    .filter((_, at) => at % 20 === 0)
    .map(({ pair: { query, card } }) => [query, card.map(({ text }) => text).join(" | ")] as const);
  const reranker = await openCrossEncoder(undefined);
  await reranker.score(pairs.slice(0, 8));
  const start = performance.now();
  const [ours, seconds] = [await reranker.score(pairs), (performance.now() - start) / 1000];

  const input = JSON.stringify({ model: defaultReranker.name, pairs, threads });
  const run = spawnSync(process.env.LOTSMAN_BENCH_PYTHON || "python3", [beside("reranker-peer.py")], {
    input,
    encoding: "utf8",
  });
  if (run.status !== 0) return console.log(`Skipped: the peer did not run. ${run.stderr?.slice(-300)}\n`);
  const peer: { scores: number[]; seconds: number } = JSON.parse(run.stdout);
  const covariance = (a: number[], b: number[]): number =>
    meanOf(a.map((one, at) => one * (b[at] ?? 0))) - meanOf(a) * meanOf(b);
  const correlation =
    covariance(ours, peer.scores) / Math.sqrt(covariance(ours, ours) * covariance(peer.scores, peer.scores));
  printTable(
    [`${pairs.length} pairs`, "Measured", "Target"],
    [
      target("Correlation with its scores", correlation, "≥", 0.99),
      target(
        `Speed ÷ its speed (${seconds.toFixed(1)} s against ${peer.seconds.toFixed(1)})`,
        peer.seconds / seconds,
        "≥",
        1.5,
      ),
    ],
  );
}
