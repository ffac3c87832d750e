import { realpathSync } from "node:fs";
import { z } from "zod";
import { CallError } from "../../../calls/errors.ts";
import { parseJson } from "../../../calls/http.ts";
import { InputError } from "../../../errors.ts";
import { topicOf } from "../../../formats/judgments/judgment.ts";
import type { Pair } from "../../../pairs/pair.ts";
import { gradeOf, labelOf, type RawLabel, type Scale, showScale } from "../../../pairs/scale.ts";
import { rawLabel } from "../../../pairs/values.ts";
import { digestOf } from "../../../text/hash.ts";
import { type Chances, normalised } from "./chances.ts";
import type { Assessor } from "./opinion.ts";
import { RECORDED, type RecordingCopies, readRecording, recordKeyOf } from "./recording.ts";

const FORM = '{"query": …, "id": …, "label": …}';
const probabilitiesSchema = z.record(z.string(), z.number().min(0).max(1));

interface Entry {
  readonly label: RawLabel;
  readonly probabilities?: Readonly<Record<string, number>> | undefined;
  readonly where: string;
}

/** Labels that another judge already gave. A pair that the file lacks fails, and gets no label from elsewhere. */
export async function recordedModel(path: string, scale: Scale, copies?: RecordingCopies): Promise<Assessor> {
  const entries = await rowsIn(path, copies);
  const entryFor = (pair: Pair): Entry | undefined =>
    entries.get(recordKeyOf(pair.query, pair.id)) ?? entries.get(recordKeyOf(topicOf(pair), pair.id));
  const name = RECORDED + (copies?.[path]?.realPath ?? realpathSync(path));
  return {
    name,
    fingerprint: "",
    recording: digestOf([...entries].map(([key, { label, probabilities }]) => [key, label, probabilities])),
    holds: (pair) => gradeOf(scale, entryFor(pair)?.label ?? "") !== undefined,
    async opinionOn({ reading: { pair } }) {
      const entry = entryFor(pair);
      if (!entry) throw new CallError("refused", `${path} has no label for this query and id. Add one to it.`);
      const grade = gradeOf(scale, entry.label);
      if (grade === undefined) {
        throw new CallError(
          "refused",
          `${entry.where} gives ${entry.label}, which is not on the scale ${showScale(scale)}. Mend it.`,
        );
      }
      const stated = entry.probabilities && statedIn(entry.probabilities, scale);
      return {
        label: labelOf(scale, grade),
        stated,
        reasoning: "",
        model: RECORDED + path,
        assessor: name,
        examples: [],
      };
    },
  };
}

async function rowsIn(path: string, copies: RecordingCopies | undefined): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  for await (const { key, cells, where } of readRecording(path, FORM, copies)) {
    const label = rawLabel(cells.label ?? cells.rating);
    const given = typeof cells.probabilities === "string" ? parseJson(cells.probabilities) : cells.probabilities;
    const probabilities = probabilitiesSchema.nullish().safeParse(given);
    if (!probabilities.success || (given === undefined && cells.probabilities)) {
      throw new InputError(`${where}: write "probabilities" by label, as in {"0": 0.2, "1": 0.8}.`);
    }
    if (label !== null) entries.set(key, { label, probabilities: probabilities.data ?? undefined, where });
  }
  if (entries.size === 0) throw new InputError(`${path} holds no labels. Write each line as ${FORM}.`);
  return entries;
}

function statedIn(probabilities: Readonly<Record<string, number>>, scale: Scale): Chances | undefined {
  const byGrade = new Map(Object.entries(probabilities).map(([label, chance]) => [gradeOf(scale, label), chance]));
  return normalised(
    scale.map((_, grade) => byGrade.get(grade) ?? 0),
    scale,
  );
}
