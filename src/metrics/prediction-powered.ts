// Prediction-powered inference: a judge labels everything, people label a random sample, and the sample measures the
// judge's bias. The estimate is of what people would have found, however poor the judge; a better one narrows it.
import { groupBy } from "../group-by.ts";
import { covarianceOf, type Estimate, estimateOf, estimateOfMean, meanOf } from "./estimates.ts";

/** For a sample of whole queries: each query's figure by the judge and, if it is in the sample, by people. */
export function correctedByQueries(queries: readonly { judge: number; human?: number | undefined }[]): Estimate {
  const sample = queries.flatMap(({ judge, human }) => (human === undefined ? [] : { judge, human }));
  const [judged, humans] = [sample.map(({ judge }) => judge), sample.map(({ human }) => human)];
  const [n, all] = [sample.length, queries.length];
  // How far to trust the judge, as in PPI++.
  const trust = Math.min(1, Math.max(0, covarianceOf(judged, humans) / covarianceOf(judged) || 0));
  const residuals = sample.map(({ judge, human }) => human - trust * judge);
  const value = trust * meanOf(queries.map(({ judge }) => judge)) + meanOf(residuals);
  const ofSample = ((covarianceOf(residuals) * (n - 1)) / (n - 2)) * (1 / n - 1 / all);
  return estimateOf(value, ofSample + covarianceOf(humans) / all, n - 2);
}

/** A labelled result. A query's figure is the sum of its results' weights times their worths. */
export interface Term {
  readonly query: number;
  readonly weight: number;
  /** The judge's label. */
  readonly judge: number;
  /** The worth by people's label, if the pair is in the sample. */
  readonly human?: number | undefined;
}

/** For a sample of single pairs. Each query gets an unbiased figure of its own, and those are averaged as any others. */
export function correctedByPairs(terms: readonly Term[], queries: number): Estimate {
  const sample = terms.flatMap(({ judge, human }) => (human === undefined ? [] : { judge, human }));
  const overall = meanOf(sample.map(({ human }) => human));
  const byLabel = [...groupBy(sample, ({ judge }) => judge)];
  const totals = new Map(
    byLabel.map(([label, own]) => [label, { n: own.length, sum: own.reduce((sum, { human }) => sum + human, 0) }]),
  );
  const figures = new Array<number>(queries).fill(0);
  for (const { query, weight, judge, human } of terms) {
    // What people made of the judge's label elsewhere. With the pair's own answer in it, its error would look small.
    const { n = 0, sum = 0 } = totals.get(judge) ?? {};
    const expected = (sum - (human ?? 0) + overall) / (n + Number(human === undefined));
    const correction = human === undefined ? 0 : ((human - expected) * terms.length) / sample.length;
    figures[query] = (figures[query] ?? 0) + weight * (expected + correction);
  }
  return estimateOfMean(figures);
}
