import { setImmediate } from "node:timers/promises";
import pMap from "p-map";
import type { Judge } from "../assemble.ts";
import type { Assessor, Opinion } from "../assessor/opinion.ts";
import { type Unanswered, unanswered } from "../calling.ts";
import { prepare } from "../judge-pair.ts";
import type { Example } from "../memory/example.ts";
import type { Setup } from "../setup.ts";

interface Collecting {
  readonly assessor: Assessor;
  readonly judgeFor: (example: Example) => Judge;
  readonly width: number;
  readonly onProgress: Setup["onProgress"];
  readonly onOpinion: (example: Example, opinion: Opinion) => void;
}

/** Asks the model about labelled pairs, whose labels it is never shown. Returns why any went unanswered. */
export async function collectOpinions(examples: readonly Example[], collecting: Collecting): Promise<Unanswered[]> {
  const { assessor, judgeFor, width, onProgress, onOpinion } = collecting;
  let done = 0;
  const askAbout = async (example: Example): Promise<Unanswered[]> => {
    try {
      const { dossier } = await prepare(example.pair, judgeFor(example));
      onOpinion(example, await assessor.opinionOn(dossier));
      return [];
    } catch (error) {
      return [unanswered(error, example.source)];
    } finally {
      onProgress?.({ step: "Asking the model", done: ++done, total: examples.length, unit: "pairs" });
      await setImmediate();
    }
  };
  return (await pMap(examples, askAbout, { concurrency: width })).flat();
}
