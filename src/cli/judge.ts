import { InputError } from "../errors.ts";
import { type JudgeSummary, judge } from "../judge/run.ts";
import type { Verdict } from "../judge/verdict.ts";
import { shorten } from "../text/tokens.ts";
import { describeAgreement } from "./agreement-report.ts";
import { describeCalls, describeCurves, describeDryRun, hasBatch } from "./calls-report.ts";
import { EXIT, exitCodeOf } from "./exit.ts";
import { describeFile } from "./file-report.ts";
import type { JudgeFlags } from "./flags.ts";
import { count, percent, printable, printBlocks, printJson, printStop, styled, warn, whole } from "./print.ts";
import { withProgress } from "./progress.ts";
import { numberIn, optionsFrom } from "./settings.ts";

const MOST_WARNINGS = 20;

export async function runJudge(file: string, flags: JudgeFlags): Promise<number> {
  const { out, reuseLabels, json, dryRun } = flags;
  const folds = flags.folds === undefined ? undefined : numberIn(flags.folds);
  if (json && out === "-")
    throw new InputError("--json and --out - both write to standard output. Give --out a file, or drop one of them.");

  const summary = await withProgress((onProgress) =>
    judge(file, { ...optionsFrom(flags), out, reuseLabels, folds, onProgress }),
  );
  const { judged, failed, pending, unreadable, stopped } = summary;
  const unlisted = failed - pending + summary.strayLabels - MOST_WARNINGS;
  warn([
    ...summary.notes,
    ...summary.errors.slice(0, MOST_WARNINGS),
    ...(unlisted > 0 ? [`… and ${whole(unlisted)} more.`] : []),
  ]);
  if (json) printJson(summary);
  else if (dryRun) printBlocks([describeFile(summary.file), describeDryRun(summary)]);
  else printBlocks(describeRun(summary), out === "-" ? process.stderr : process.stdout);
  printStop(stopped);
  if (dryRun) return EXIT.done;
  const wroteBatch = hasBatch(summary);
  return exitCodeOf({
    done: judged,
    undone: failed + (summary.missingOpinions ?? 0),
    unreadable,
    wroteBatch,
    isWaiting: wroteBatch || stopped !== undefined,
  });
}

function describeRun(summary: JudgeSummary): string[][] {
  const { pairs, judged, failed, pending, tiers, alreadyLearned, reused, strayLabels, agreement, curve } = summary;
  const labels = summary.scale.map((label) => `${label}: ${whole(summary.labels[label] ?? 0)}`).join(", ");
  const lines = [
    `Judged ${whole(judged)} of ${count(pairs, "pair")} (${printable(labels)}).` +
      (failed > pending ? ` ${whole(failed - pending)} failed.` : "") +
      (pending > 0 ? ` ${whole(pending)} still to be asked about.` : ""),
    summary.model !== null &&
      `By tier: ${whole(tiers.fast)} fast, ${whole(tiers.model)} model, ${whole(tiers.expert)} expert.`,
    ...describeCalls(summary),
    describeMemory(summary),
    alreadyLearned > reused &&
      `${whole(alreadyLearned - reused)} of those were judged without their own labels; --reuse-labels would repeat them.`,
    reused > 0 && `${whole(reused)} of those repeat their learned label, and are left out of agreement.`,
    strayLabels > 0 && `Left out of agreement: ${count(strayLabels, "label")} not on the scale.`,
    agreement !== undefined &&
      failed > summary.unreadable &&
      "Agreement leaves out the pairs that the model did not answer, which tend to be the hard ones.",
    `Run ${summary.run}.${whereVerdictsAre(summary)}`,
  ];
  return [
    (pending > 0 ? [] : (summary.verdicts ?? [])).flatMap(describeVerdict),
    describeFile(summary.file),
    lines.filter((line) => line !== false),
    ...(agreement ? describeAgreement(agreement) : []),
    curve ? describeCurves({ accuracy: curve }) : [],
  ];
}

function whereVerdictsAre({ out, judged }: JudgeSummary): string {
  if (out === "-" || judged === 0) return "";
  return out === null ? " Add --out FILE to save the verdicts with their evidence." : ` The verdicts are in ${out}.`;
}

function describeMemory({ memory, alreadyLearned, folds, model }: JudgeSummary): string {
  if (folds)
    return `Each of ${folds} folds was judged after learning the others and ${count(memory, "pair")} of the memory.`;
  if (memory > 0)
    return `The memory holds ${count(memory, "pair")}, and ${whole(alreadyLearned)} of the judged pairs had been learned.`;
  const so = model === null ? "these are the starting weights" : "the model's label stands";
  return `Nothing is learned yet, so ${so}. Teach it your labels with: lotsman learn FILE`;
}

function describeVerdict(verdict: Verdict): string[] {
  const indent = " ".repeat(11);
  if (verdict.status === "failed") return [`${styled("red", "   failed")}  ${printable(verdict.error)}`];
  const { label, confidence, query, repairedQuery, evidence, reason } = verdict;
  const title = evidence.find(({ source }) => source === "card")?.text ?? verdict.id ?? "";
  const asked = shorten(query, 80) + (repairedQuery === undefined ? "" : ` (${shorten(repairedQuery, 80)})`);
  return [
    `${styled("bold", printable(String(label)).padStart(3))}  ${percent(confidence).padStart(4)}  ${printable(`${asked} → ${shorten(title, 60)}`)}`,
    indent + styled("dim", printable(reason)),
  ];
}
