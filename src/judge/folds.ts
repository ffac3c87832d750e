import { setImmediate } from "node:timers/promises";
import { InputError } from "../errors.ts";
import type { PairRow } from "../pairs/open.ts";
import type { Pair } from "../pairs/pair.ts";
import type { Scale } from "../pairs/scale.ts";
import { hashOf } from "../text/hash.ts";
import type { Calling } from "./calling.ts";
import { prepare } from "./judge-pair.ts";
import { onScale } from "./labels.ts";
import type { Example, LabelledPair } from "./memory/example.ts";
import { queryFamilyOf } from "./memory/identity.ts";
import type { LoadedJudge, Setup } from "./setup.ts";
import { Cascade, type CascadeParts, NOTHING_LEARNED } from "./tiers/cascade/cascade.ts";
import { collectOpinions } from "./tiers/cascade/collect.ts";
import { type CurvePoint, curveOf, type Trial } from "./tiers/cascade/curve.ts";
import { likeliest } from "./tiers/cascade/fusion.ts";
import { storedVotes } from "./tiers/cascade/stored.ts";
import type { Call } from "./tiers/model/call.ts";
import type { Analysis, Assessor, Opinion, Vote } from "./tiers/model/opinion.ts";
import { NO_CACHE } from "./training/held-out.ts";
import { type Trained, train, trainOn } from "./training/train.ts";

/** Who judges a run's pairs. */
export interface Panel {
  /** With folds, a judge that has learned the workspace's pairs and the other folds, and none of this pair's own. */
  readonly judgeFor: (pair: Pair) => Trained;
  /** The one judge, where there are no folds. */
  readonly only?: LoadedJudge;
  /** How many of the workspace's pairs every judge learned. */
  readonly memory: number;
  /** Present where there is a model. */
  readonly curve?: CurvePoint[];
  readonly missingOpinions?: number;
  readonly cautions?: readonly string[];
}

export interface PanelParts {
  readonly setup: Setup;
  readonly scale: Scale;
  /** The workspace's memory. */
  readonly learned: readonly LabelledPair[];
  readonly calling: Calling;
}

/** Divides labelled rows by query, and makes a judge for each part. Nothing that they learn is saved. */
export async function crossValidate(
  rows: readonly PairRow[],
  { count, fusion }: { count: number; fusion: boolean },
  { setup, scale, learned: stored, calling }: PanelParts,
): Promise<Panel> {
  const labelled = rows.flatMap((row) => ("pair" in row && row.label !== null ? { ...row, label: row.label } : []));
  const { pairs: given } = onScale(labelled, scale);
  const { reader, memory } = await train({ ...setup, scale, learned: [...stored, ...given] });
  const own = memory.examples.slice(stored.length);
  const copies = new Set(own.flatMap((example) => memory.duplicatesOf(example)));
  const base = memory.examples.slice(0, stored.length).filter((example) => !copies.has(example));

  const foldOf = foldsByQuery(own, count);
  const judges = Array.from({ length: count }, (_, fold) =>
    trainOn(reader, [...base, ...own.filter(({ pair }) => foldOf(pair) !== fold)], { ...setup, scale }),
  );
  const choosing =
    (among: readonly Trained[]) =>
    (pair: Pair): Trained =>
      among[foldOf(pair)] as Trained;
  if (!calling.assessor) return { judgeFor: choosing(judges), memory: base.length };

  const cascading = (parts: Pick<CascadeParts, "assessor" | "learnedFrom">): Panel["judgeFor"] =>
    choosing(
      judges.map((judge) => ({
        ...judge,
        cascade: new Cascade(judge.memory, { ...parts, scale, starting: setup.starting }),
      })),
    );
  if (!fusion)
    return {
      judgeFor: cascading({ assessor: calling.assessor, learnedFrom: () => NOTHING_LEARNED }),
      memory: base.length,
    };

  // Every fold's fusion needs the opinions on all the others, so each pair is asked about once, by its own fold's judge.
  const assessor = askingOnce(calling.assessor);
  const opinions = new Map<Pair, Opinion>();
  const missing = await collectOpinions(own, {
    ...setup,
    assessor,
    width: calling.width,
    analysisOf: async ({ pair }) => (await prepare(pair, choosing(judges)(pair))).analysis,
    onOpinion: ({ pair }, opinion) => opinions.set(pair, opinion),
  });
  const votes = new Map<Pair, Vote>([...storedVotes(setup.workspace, assessor.name, base, scale), ...opinions]);
  const judgeFor = cascading({ assessor, learnedFrom: () => ({ votes, cached: NO_CACHE }) });
  const curve = curveOf(await trialsOf(own, opinions, judgeFor, setup));
  const failed = missing.filter(({ pending }) => !pending);
  const cautions = failed
    .slice(0, 1)
    .map(
      ({ error }) => `The fusion and the curve lack ${failed.length} opinions, whose calls failed. The first: ${error}`,
    );
  return { judgeFor, memory: base.length, curve, missingOpinions: failed.length, cautions };
}

/** Queries are dealt out in turn, so that no fold is empty. A pair without a label goes with its query. */
function foldsByQuery(examples: readonly Example[], count: number): (pair: Pair) => number {
  const familyOf = new Map(examples.map(({ typedFamily, family }) => [typedFamily, family]));
  const families = [...new Set(familyOf.values())].sort((a, b) => hashOf(a) - hashOf(b));
  if (families.length < count) {
    throw new InputError(
      `--folds ${count} needs labelled pairs for ${count} different queries, and the file has them for ${families.length}. ` +
        "Ask for fewer folds, or name the column of labels with --label.",
    );
  }
  const folds = new Map(families.map((family, at) => [family, at % count]));
  return ({ query }) => folds.get(familyOf.get(queryFamilyOf(query)) ?? "") ?? 0;
}

/** It repeats a failure too, which would otherwise be tried and paid for twice. */
function askingOnce(assessor: Assessor): Assessor {
  const asked = new Map<Pair, { opinion: Promise<Opinion>; calls: Call[] }>();
  const ask = (analysis: Analysis, calls: Call[] = []) => ({ opinion: assessor.opinionOn(analysis, calls), calls });
  return {
    ...assessor,
    opinionOn(analysis, trail) {
      const { opinion, calls } = asked.get(analysis.reading.pair) ?? ask(analysis);
      asked.set(analysis.reading.pair, { opinion, calls });
      return opinion.finally(() => trail?.push(...calls));
    },
  };
}

async function trialsOf(
  examples: readonly Example[],
  opinions: ReadonlyMap<Pair, Opinion>,
  judgeFor: (pair: Pair) => Trained,
  { onProgress }: Setup,
): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const { pair, grade: truth, family: group } of examples) {
    const [judge, opinion] = [judgeFor(pair), opinions.get(pair)];
    if (!opinion || !judge.cascade) continue;
    const { analysis, duplicates } = await prepare(pair, judge);
    const answer = judge.fast.answer(analysis.reading, analysis.recalled, duplicates);
    const { grade: fast, confidence } = likeliest(answer.probabilities);
    const isAsked = judge.cascade.escalates(answer, duplicates, true);
    const fused = isAsked ? judge.cascade.decide(answer, opinion, duplicates).grade : fast;
    trials.push({ truth, group, confidence, fast, fused });
    onProgress?.({ step: "Fitting the folds", done: trials.length, total: opinions.size, unit: "pairs" });
    await setImmediate();
  }
  return trials;
}
