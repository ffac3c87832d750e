import { setImmediate } from "node:timers/promises";
import pMap from "p-map";
import type { Analysis } from "../../analyse.ts";
import type { Example } from "../../memory/example.ts";
import type { Setup } from "../../setup.ts";
import { type Unanswered, unanswered } from "../../unanswered.ts";
import { type Assessor, finalOpinion, type Opinion } from "../model/opinion.ts";

interface Collecting {
  readonly assessor: Assessor;
  readonly analysisOf: (example: Example) => Promise<Analysis>;
  readonly width: number;
  readonly onProgress: Setup["onProgress"];
  readonly onOpinion: (example: Example, opinion: Opinion) => void;
}

/** Asks the model about labelled pairs, whose labels it is never shown. Returns why any went unanswered. */
export async function collectOpinions(examples: readonly Example[], collecting: Collecting): Promise<Unanswered[]> {
  const { assessor, analysisOf, width, onProgress, onOpinion } = collecting;
  let done = 0;
  const askAbout = async (example: Example): Promise<Unanswered[]> => {
    try {
      onOpinion(example, await finalOpinion(assessor, await analysisOf(example)));
      return [];
    } catch (error) {
      return [unanswered(error, example.source)];
    } finally {
      onProgress({ step: "Asking the model", done: ++done, total: examples.length, unit: "pairs" });
      await setImmediate();
    }
  };
  return (await pMap(examples, askAbout, { concurrency: width })).flat();
}
