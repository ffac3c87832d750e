import { learn } from "../judge/learn.ts";
import type { ConstraintFinding, LearnSummary, Relabelling } from "../judge/learn-summary.ts";
import { shorten } from "../text/tokens.ts";
import { exitCodeOf } from "./exit.ts";
import { describeFile } from "./file-report.ts";
import type { Flags } from "./flags.ts";
import { count, firstOf, percent, printable, printBlocks, printJson, styled, table, warn, whole } from "./print.ts";
import { withProgress } from "./progress.ts";
import { optionsFrom } from "./settings.ts";

const LISTED = 5;

export async function runLearn(files: readonly string[], flags: Flags): Promise<number> {
  const summary = await withProgress((onProgress) => learn(files, { ...optionsFrom(flags), onProgress }));
  warn([...summary.notes, ...firstOf(summary.errors, 20)]);
  if (flags.json) printJson(summary);
  else printBlocks(describeLearning(summary));
  return exitCodeOf(summary);
}

function describeLearning(summary: LearnSummary): string[][] {
  const { added, corrected, unchanged, repeated, unlabelled, failed, corrections, conflicts, suspects } = summary;
  const fates = Object.entries({
    new: added,
    corrected,
    "already known": unchanged,
    repeated,
    "without a label": unlabelled,
    failed,
  });
  const counts = fates.filter(([, n]) => n > 0).map(([fate, n]) => `${whole(n)} ${fate}`);
  const suspectLines = suspects.map(
    ({ source, query, title, rubric, label, expected, doubt }) =>
      `${source}: «${shorten(query, 60)}» → ${shorten(title, 40)}${rubric && ` (${shorten(rubric, 40)})`} ` +
      `has ${label}, expected ${expected} (${percent(doubt)})`,
  );
  return [
    ...summary.files.map(describeFile),
    [
      summary.pairs > 0
        ? `Read ${count(summary.pairs, "pair")}: ${counts.join(", ")}.`
        : "Read no files, and only refitted.",
      `The memory holds ${count(summary.memory, "pair")}. Scale: ${summary.scale.join(" < ")}. Embeddings: ${summary.embeddings}.`,
    ],
    [
      styled("bold", "When a card breaks a constraint of the query"),
      ...table(summary.constraints.map(describeConstraint), "l"),
    ],
    list("Corrected", corrections.map(describeRelabelling)),
    list("Labelled twice, differently; the later label is kept", conflicts.map(describeRelabelling)),
    list("Labels that look mistaken; to mend one, learn it again", suspectLines),
  ];
}

function describeConstraint({ kind, broken, passed, passedInterval, veto }: ConstraintFinding): string[] {
  const found = passedInterval
    ? `your labels pass ${whole(passed)} of ${whole(broken)} (95% interval ${passedInterval.map(percent).join("–")})`
    : "no labelled case";
  return [kind, found, veto ? "→ irrelevant" : `→ weighed; --enforce ${kind} makes it a veto`];
}

function describeRelabelling({ query, label, source, earlierLabel, earlierSource }: Relabelling): string {
  return `«${shorten(query, 60)}»: ${earlierLabel} (${earlierSource}) → ${label} (${source})`;
}

function list(heading: string, items: readonly string[]): string[] {
  if (items.length === 0) return [];
  return [
    styled("bold", `${heading} (${whole(items.length)})`),
    ...firstOf(items, LISTED).map((item) => `  ${printable(item)}`),
  ];
}
