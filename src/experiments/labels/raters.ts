// How far the raters of one file agree with each other.
import { InputError } from "../../errors.ts";
import { groupBy } from "../../group-by.ts";
import { describeStray } from "../../judge/labels.ts";
import { confusionOf, kappaOf } from "../../metrics/confusion.ts";
import { groupedInterval, type Interval, shareInterval } from "../../metrics/intervals.ts";
import { coincidencesOf, ordinalAlphaOf } from "../../metrics/raters.ts";
import { leadersOf } from "../../metrics/votes.ts";
import type { PairSource } from "../../pairs/open.ts";
import type { ReadOptions } from "../../pairs/options.ts";
import { titleOf } from "../../pairs/pair.ts";
import { gradeOf, type Label, labelOf, type Scale } from "../../pairs/scale.ts";
import { isNamed } from "../../pairs/votes.ts";
import { readLabels, scaleOfLabels, votesOf } from "./read.ts";

export interface RaterAgreement {
  rater: string;
  /** Their labels on the pairs where the other raters have a majority. */
  n: number;
  /** The share of those that equal that majority's label. Null where there are none. */
  agreement: number | null;
  agreementInterval: Interval | null;
  kappa: number | null;
}

export interface DisputedPair {
  query: string;
  id: string | null;
  title: string;
  source: string;
  /** As `learn` would decide it. */
  label: Label;
  votes: { rater: string | null; label: Label }[];
}

export interface RatersSummary {
  /** Pairs with two labels or more, and those labels. */
  n: number;
  labels: number;
  /** Krippendorff's, for ordinal data. */
  alpha: number | null;
  alphaInterval: Interval | null;
  /** The one who agrees least comes first. */
  raters: RaterAgreement[];
  /** The most evenly split come first. */
  disputed: DisputedPair[];
  errors: string[];
  notes: string[];
}

interface Rated {
  readonly group: string;
  readonly votes: readonly { readonly rater: string | null; readonly grade: number }[];
}

export async function agreeWithin(
  source: PairSource,
  options: ReadOptions & { scale?: string | Scale | undefined } = {},
): Promise<RatersSummary> {
  const file = await readLabels(source, options, { wantsVotes: true });
  const rows = file.rows.filter(({ votes = [] }) => votes.length > 1);
  if (rows.length === 0) {
    throw new InputError(
      `No pair in ${file.name} has labels by two raters. Name the column of raters with --rater, or a column for each ` +
        "with --raters. To compare two files, give both.",
    );
  }
  const scale = scaleOfLabels(
    rows.flatMap(votesOf).map(({ label }) => label),
    options.scale,
  );
  const gradeIn = ({ label }: { label: Label | boolean | null }): number => gradeOf(scale, label ?? "") ?? 0;
  const pairs = rows.map((row) => ({
    row,
    group: row.pair.query,
    votes: votesOf(row).map((vote) => ({ rater: vote.rater, grade: gradeIn(vote) })),
  }));
  const alphaOf = (some: readonly Rated[]): number | null =>
    ordinalAlphaOf(
      coincidencesOf(
        some.map(({ votes }) => votes.map(({ grade }) => grade)),
        scale.length,
      ),
    );
  const dissentOf = ({ row, votes }: (typeof pairs)[number]): number =>
    votes.filter(({ grade }) => grade !== gradeIn(row)).length / votes.length;
  const strays = file.rows.flatMap(({ label, votes, where }) =>
    label !== null && !votes ? describeStray({ label, where }, scale) : [],
  );
  const single = file.rows.filter(({ votes }) => votes?.length === 1).length;
  return {
    n: pairs.length,
    labels: pairs.reduce((sum, { votes }) => sum + votes.length, 0),
    alpha: alphaOf(pairs),
    alphaInterval: groupedInterval(pairs, alphaOf),
    raters: ratersIn(pairs, scale.length),
    disputed: pairs
      .filter((pair) => dissentOf(pair) > 0)
      .sort((a, b) => dissentOf(b) - dissentOf(a))
      .map(({ row, votes }) => ({
        ...{ query: row.pair.query, id: row.pair.id, title: titleOf(row.pair.card), source: row.where },
        label: labelOf(scale, gradeIn(row)),
        votes: votes.map(({ rater, grade }) => ({
          rater: isNamed(rater) ? rater : null,
          label: labelOf(scale, grade),
        })),
      })),
    errors: [...file.errors, ...strays],
    notes: [...file.notes, ...(single > 0 ? [`Left out: ${single} of the pairs, which have only one label.`] : [])],
  };
}

function ratersIn(pairs: readonly Rated[], grades: number): RaterAgreement[] {
  const outcomes = pairs.flatMap(({ votes, group }) =>
    votes.map((vote) => {
      const [truth, rival] = leadersOf(votes.filter((other) => other !== vote).map(({ grade }) => grade));
      return { rater: vote.rater, given: vote.grade, truth: rival === undefined ? truth : undefined, group };
    }),
  );
  return [...groupBy(outcomes, ({ rater }) => rater)]
    .flatMap(([rater, all]) => {
      if (!isNamed(rater)) return [];
      const own = all.flatMap(({ truth, ...rest }) => (truth === undefined ? [] : { ...rest, truth, confidence: 1 }));
      const [n, same] = [own.length, own.filter(({ truth, given }) => truth === given).length];
      if (n === 0) return { rater, n, agreement: null, agreementInterval: null, kappa: null };
      const kappa = kappaOf(confusionOf(own, grades));
      return { rater, n, agreement: same / n, agreementInterval: shareInterval(same, n), kappa };
    })
    .sort((a, b) => (a.agreement ?? 1) - (b.agreement ?? 1));
}
