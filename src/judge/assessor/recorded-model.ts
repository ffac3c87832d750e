import { readFileSync, realpathSync } from "node:fs";
import { z } from "zod";
import { CallError } from "../../calls/errors.ts";
import { parseJson } from "../../calls/http.ts";
import { InputError } from "../../errors.ts";
import { causeOf } from "../../formats/system-error.ts";
import type { Pair } from "../pair.ts";
import { rawLabel } from "../pairs/values.ts";
import { gradeOf, labelOf, type RawLabel, type Scale, showScale } from "../scale.ts";
import { type Chances, normalised } from "./chances.ts";
import type { Assessor } from "./opinion.ts";
import { RECORDED, readRecording, recordKeyOf } from "./recording.ts";

const FORM = '{"query": …, "id": …, "label": …}';
const QREL = /^(\S+)[ \t]+Q?\d+[ \t]+(\S+)[ \t]+(\S+)$/;
const probabilitiesSchema = z.record(z.string(), z.number().min(0).max(1));

interface Entry {
  readonly label: RawLabel;
  readonly probabilities?: Readonly<Record<string, number>> | undefined;
  readonly where: string;
}

/** Labels that another judge already gave. A pair that the file lacks fails, and gets no label from elsewhere. */
export async function recordedModel(path: string, scale: Scale): Promise<Assessor> {
  const qrels = qrelsIn(path);
  const entries = qrels ?? (await rowsIn(path));
  const entryFor = ({ query, queryId = query, id }: Pair): Entry | undefined =>
    entries.get(recordKeyOf(qrels ? queryId : query, id));
  const name = RECORDED + realpathSync(path);
  return {
    name,
    setup: "",
    holds: (pair) => gradeOf(scale, entryFor(pair)?.label ?? "") !== undefined,
    async opinionOn({ reading: { pair } }) {
      const entry = entryFor(pair);
      if (!entry) {
        const by = qrels ? "query_id" : "query";
        throw new CallError("refused", `${path} has no label for this ${by} and id. Add one to it.`);
      }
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

/** Undefined unless the file starts as TREC's qrels do: QUERY_ID 0 ID LABEL. */
function qrelsIn(path: string): Map<string, Entry> | undefined {
  const lines = textOf(path).split(/\r\n?|\n/);
  const first = lines.find((line) => line.trim() !== "")?.trim() ?? "";
  if (!QREL.test(first) || /^[{[]/.test(first)) return undefined;
  const entries = new Map<string, Entry>();
  for (const [at, line] of lines.entries()) {
    const [, queryId, id, label] = QREL.exec(line.trim()) ?? [];
    const where = `${path}, line ${at + 1}`;
    if (queryId && id && label) entries.set(recordKeyOf(queryId, id), { label, where });
    else if (line.trim() !== "") throw new InputError(`${where} is no qrel. Write it as QUERY_ID 0 ID LABEL.`);
  }
  return entries;
}

function textOf(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch (cause) {
    throw new InputError(`Cannot read ${path}: ${causeOf(cause)}`, { cause });
  }
}

async function rowsIn(path: string): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  for await (const { key, cells, where } of readRecording(path, FORM)) {
    const label = rawLabel(cells.label);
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
