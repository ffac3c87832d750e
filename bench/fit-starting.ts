// Refits vocabulary/starting-weights.json on the train files. Run it after any change to the features.

import { writeFileSync } from "node:fs";
import pMap from "p-map";
import { readVocabulary } from "../src/judge/parse/vocabulary/files.ts";
import { Vocabulary } from "../src/judge/parse/vocabulary/vocabulary.ts";
import { featuresOf } from "../src/judge/tiers/fast/features.ts";
import { startOf } from "../src/judge/tiers/fast/fit.ts";
import { STARTING_FILE, type Starting } from "../src/judge/tiers/fast/starting.ts";
import { votesOf } from "../src/judge/tiers/fast/votes.ts";
import { train } from "../src/judge/training/train.ts";
import type { LabelledPair } from "../src/labels/stored.ts";
import { fitRegression, type Sample } from "../src/learning/regression.ts";
import { openEmbedder } from "../src/models/open-embedder.ts";
import { DEFAULT_SCALE } from "../src/pairs/scale.ts";
import { Workspace } from "../src/workspace/workspace.ts";
import { BENCH_WORKSPACE, NO_START, readLabelled, TRAIN } from "./data.ts";

/** What holds for any team. The rest, such as a dislike of queries that name a city, is for each team's labels to teach. */
const GENERAL = /^(match|kind)\./;
/** Fitted alongside, so that the general weights do not absorb their effect, and then dropped. */
const HABITS = /^(shape\.asks|broken\.)/;
const FIRMNESS = { ofWeight: () => 10, ofBias: 0.5 };

async function fitStarting(embeddings: string, workspace: Workspace): Promise<Starting> {
  const learned = await readLabelled(TRAIN, DEFAULT_SCALE);
  const parts = {
    scale: DEFAULT_SCALE,
    vocabulary: new Vocabulary(readVocabulary()),
    embedder: await openEmbedder(embeddings, workspace),
  };
  const { memory } = await train({ ...parts, learned });
  const start = startOf([], DEFAULT_SCALE.length, NO_START);

  // Read as a judge with an empty memory would read them.
  const { reader } = await train({ ...parts, learned: [] });
  const unaided = await pMap(
    [...learned, ...mismatched(learned)],
    async ({ pair, grade }) => ({ grade, features: featuresOf(await reader.read(pair)) }),
    { concurrency: 1 },
  );
  const general = fitRegression(start, only(unaided, GENERAL, HABITS), FIRMNESS);
  const voted = memory.examples.map((example) => ({
    grade: example.grade,
    features: new Map([
      ...memory.featureNames.unpack([example.features]),
      ...votesOf(memory.recall(example), DEFAULT_SCALE.length),
    ]),
  }));
  const votes = fitRegression(start, only(voted, GENERAL, HABITS, /^vote\./), FIRMNESS);

  const round = (value: number): number => Number(value.toFixed(3));
  const weights = [
    ...[...general.weights].filter(([name]) => GENERAL.test(name)),
    ...[...votes.weights].filter(([name]) => name.startsWith("vote.")),
  ];
  const [lowest, highest] = general.grades;
  return {
    bias: round((highest?.bias ?? 0) - (lowest?.bias ?? 0)),
    weights: Object.fromEntries(weights.sort().map(([name, weight]) => [name, round(weight)])),
  };
}

/**
 * Half of the queries again, each with the card of another. The train files hold only what a search engine returned, and
 * could not teach that a card with nothing to do with the query is irrelevant.
 */
function mismatched(learned: readonly LabelledPair[]): LabelledPair[] {
  return learned.flatMap(({ pair, source }, at) => {
    const other = learned[(at + 1) % learned.length]?.pair;
    return other && at % 2 === 0 ? { pair: { ...other, query: pair.query }, grade: 0, source } : [];
  });
}

function only(samples: readonly Sample[], ...patterns: RegExp[]): Sample[] {
  const isWanted = ([name]: [string, number]): boolean => patterns.some((pattern) => pattern.test(name));
  return samples.map(({ grade, features }) => ({ grade, features: new Map([...features].filter(isWanted)) }));
}

const workspace = new Workspace(BENCH_WORKSPACE);
const starting = { words: await fitStarting("words", workspace), neural: await fitStarting("local", workspace) };
writeFileSync(STARTING_FILE, `${JSON.stringify(starting, null, 2)}\n`);
workspace.close();
