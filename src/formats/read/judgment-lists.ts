// Other tools' JSON, in which the labels are nested, as flat rows.
import { z } from "zod";
import { InputError } from "../../errors.ts";
import { type Cells, isCells } from "../cells.ts";
import { parseNested } from "../json.ts";
import type { Reading } from "./row.ts";

const ratingSchema = z.union([z.number(), z.string()]).nullish();
const bookSchema = z.array(
  z.object({
    query_text: z.unknown().optional(),
    doc_id: z.unknown().optional(),
    information_need: z.unknown().optional(),
    document_fields: z.unknown().optional(),
    judgements: z
      .array(z.object({ rating: ratingSchema, unrateable: z.boolean().nullish(), judge_later: z.boolean().nullish() }))
      .nullish(),
  }),
);
const ratingsSchema = z.array(z.object({ docId: z.unknown().optional(), rating: ratingSchema }));
const workbenchSchema = z.union([
  z.array(z.object({ query: z.unknown().optional(), ratings: ratingsSchema })),
  // Its first releases keyed the lists by query.
  z
    .record(z.string(), ratingsSchema)
    .transform((lists) => Object.entries(lists).map(([query, ratings]) => ({ query, ratings }))),
]);

/** Undefined where the document is neither a Quepid book nor judgments of OpenSearch's Search Relevance Workbench. */
export function judgmentRowsIn(document: Cells, reading: Reading): Cells[] | undefined {
  const checked = <Shape>(key: string, schema: z.ZodType<Shape>): Shape => {
    const { data, error } = schema.safeParse(document[key]);
    if (data) return data;
    const [{ path = [], message = "" } = {}] = error?.issues ?? [];
    throw new InputError(`${reading.name}, at ${[key, ...path].join(".")}: ${message}. Mend it, or export it again.`);
  };
  if ("query_doc_pairs" in document) return rowsOfBook(checked("query_doc_pairs", bookSchema), reading);
  if (!("judgmentRatings" in document)) return undefined;
  return checked("judgmentRatings", workbenchSchema).flatMap(({ query, ratings }) =>
    ratings.map(({ docId, rating }) => ({ query, doc_id: docId, label: labelIn(rating) })),
  );
}

function rowsOfBook(pairs: z.infer<typeof bookSchema>, { name, note }: Reading): Cells[] {
  return pairs.map(({ query_text, doc_id, information_need, document_fields, judgements }) => {
    const ratings = (judgements ?? [])
      .flatMap(({ rating, unrateable, judge_later }) => (unrateable || judge_later ? [] : (labelIn(rating) ?? [])))
      .sort((a, b) => Number(a) - Number(b));
    if (new Set(ratings).size > 1)
      note(`Where the raters of ${name} disagree, the label is their middle rating, or the lower of two.`);
    const doc = typeof document_fields === "string" ? parseNested(document_fields) : document_fields;
    return {
      query: query_text,
      doc_id,
      ...(information_need ? { information_need } : {}),
      ...(doc && !(isCells(doc) && Object.keys(doc).length === 0) ? { doc } : {}),
      label: ratings[Math.floor((ratings.length - 1) / 2)] ?? null,
    };
  });
}

function labelIn(rating: z.infer<typeof ratingSchema>): number | string | null {
  if (rating === null || rating === undefined || String(rating).trim() === "") return null;
  return Number.isNaN(Number(rating)) ? rating : Number(rating);
}
