// agree and rank against the figures of scikit-learn and trec_eval.
import { readdirSync, readFileSync } from "node:fs";
import { agree, type RankOptions, rank } from "../src/index.ts";
import { dataPath } from "./data.ts";
import { printTable } from "./report.ts";

export const REFERENCE_FILES = ["llmjudge/expected.json", "trec-eval"];

const AGREEMENT_NAMES = {
  n: "n",
  accuracy: "accuracy",
  kappa: "kappa",
  kappa_quadratic: "kappaQuadratic",
  kappa_binary_ge2: "kappaBinary",
  macro_f1: "macroF1",
  alpha_ordinal: "alpha",
} as const;
const OFFERED = /^(map|ndcg|recip_rank|(ndcg_cut|map_cut|P|recall|unj)_\d+)$/;

type Case = [expected: string, qrels: string, run: string, options: RankOptions];

/** As trec_eval's own Makefile runs them. */
const NIST: Case[] = [
  ["nist/out.test", "nist/qrels.test", "nist/results.test", {}],
  ["nist/out.test.a", "nist/qrels.test", "nist/results.test", {}],
  ["nist/out.test.aq", "nist/qrels.test", "nist/results.test", {}],
  ["nist/out.test.aqc", "nist/qrels.test", "nist/results.trunc", {}],
  ["nist/out.test.aqcM", "nist/qrels.test", "nist/results.trunc", { depth: 100 }],
  ["nist/out.test.aql", "nist/qrels.rel_level", "nist/results.test", { level: 2 }],
];

export async function benchReferences(): Promise<void> {
  const rowOf = (name: string, files: number, gaps: readonly number[]): string[] => [
    name,
    ...[files, gaps.length, gaps.filter((gap) => !(gap <= 0.5e-4 + 1e-9)).length].map(String),
  ];
  const judges = Object.entries<Record<string, number>>(
    JSON.parse(readFileSync(dataPath("llmjudge/expected.json"), "utf8")),
  );
  const ofAgree: number[] = [];
  for (const [judge, expected] of judges) {
    const found = await agree(dataPath("llmjudge/human.qrels"), dataPath(`llmjudge/judges/${judge}.qrels`));
    ofAgree.push(
      ...Object.entries(AGREEMENT_NAMES).map(([theirs, ours]) =>
        Math.abs(Number(expected[theirs]) - (found[ours] ?? Number.NaN)),
      ),
    );
  }
  const cases = [...NIST, ...casesIn("dl19"), ...casesIn("pointrec")];
  const ofRank: number[] = [];
  for (const one of cases) ofRank.push(...(await gapsIn(one)));
  printTable(
    ["Command, and reference", "Files", "Figures", "Differ at four places"],
    [rowOf("`agree`, scikit-learn", judges.length, ofAgree), rowOf("`rank`, trec_eval", cases.length, ofRank)],
  );
}

function casesIn(folder: string): Case[] {
  return readdirSync(dataPath(`trec-eval/${folder}`)).flatMap((name): Case[] => {
    const [, run, level] = /^(.+)\.l(\d)\.expected$/.exec(name) ?? [];
    return run ? [[`${folder}/${name}`, `${folder}/qrels`, `${folder}/${run}.run`, { level: Number(level) }]] : [];
  });
}

async function gapsIn([expected, qrels, run, options]: Case): Promise<number[]> {
  const path = (name: string): string => dataPath(`trec-eval/${name}`);
  const lines = readFileSync(path(expected), "utf8")
    .split("\n")
    .map((line) => line.split(/\s+/))
    .filter(([metric = ""]) => OFFERED.test(metric));
  const metrics = [...new Set(lines.map(([metric = ""]) => metric))];
  const [found] = (await rank(path(qrels), [path(run)], { ...options, metrics, perQuery: true })).runs;
  return lines.map(([metric = "", query = "", value]) =>
    Math.abs(Number(value) - Number((query === "all" ? found?.metrics : found?.perQuery?.[query])?.[metric])),
  );
}
