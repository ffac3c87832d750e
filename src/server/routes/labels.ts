import { z } from "zod";
import { download } from "../download.ts";
import { route } from "../route.ts";
import { figure, label, list, maybeText, paging, place, reviewer, runId, subject, text } from "../schemas.ts";

const one = z.strictObject({ id: text });
const entry = z.object({
  ...{ id: text, batch: text, time: text, label, previous: label.nullable(), rater: maybeText, source: text },
  ...{ trusted: z.boolean(), forgotten: z.boolean() },
});
const forgotten = z.object({ labels: figure, removed: figure, added: figure, relabelled: figure, memory: figure });

export const LABEL_ROUTES = {
  getHistory: route({
    path: "GET /api/labels",
    summary:
      "The batches, the raters, and the labels that came from Review or differed from their pair's, the newest first",
    input: z.strictObject(paging),
    reply: z.object({
      ...{ memory: figure, total: figure, changes: list(entry.extend({ current: label.nullable() })) },
      batches: list(z.object({ batch: text, source: text, time: text, labels: figure, forgotten: figure })),
      raters: list(z.object({ rater: text, labels: figure })),
    }),
    handle: (page, { views }) => views.call("history", page),
  }),

  downloadLabels: route({
    path: "GET /api/labels/export",
    summary: "Each pair's current label, or every label that was ever given",
    input: z.strictObject({
      what: z.enum(["labels", "history"]).default("labels"),
      format: z.enum(["csv", "jsonl", "xlsx"]).default("csv"),
    }),
    reply: "application/octet-stream",
    async handle({ what, format }, { views, uploads }) {
      const path = uploads.freshPath(`${what}.${format}`);
      await views.call("exportLabels", path, what === "history");
      return download(path, { isTemporary: true });
    },
  }),

  getPairLabels: route({
    path: "GET /api/runs/:run/pairs/:at/labels",
    summary: "The label that a run's pair has in the memory, and its history",
    input: z.strictObject({ run: runId, at: place }),
    reply: z.object({ pair: z.object({ label: label.nullable(), history: list(entry) }).nullable() }),
    handle: (pair, { views }) => views.call("pairLabels", pair),
  }),

  giveLabel: route({
    path: "POST /api/labels",
    summary: "Give a pair a trusted label",
    input: z.strictObject({ subject, label, reviewer: reviewer.optional() }),
    reply: z.object({ id: text }),
    handle: ({ subject, label, reviewer }, { views }) => views.call("label", subject, label, reviewer),
  }),

  undoLabel: route({
    path: "DELETE /api/labels/:id",
    summary: "Take a label back, and restore any that it replaced",
    input: one,
    reply: z.object({ id: text }),
    handle: ({ id }, { views }) => views.call("undoLabel", id),
  }),

  restoreLabel: route({
    path: "POST /api/labels/:id/restore",
    summary: "Bring back a label that was taken back",
    input: one,
    reply: z.object({ id: text }),
    handle: ({ id }, { views }) => views.call("undoLabel", id, true),
  }),

  forgetBatch: route({
    path: "DELETE /api/batches/:id",
    summary: "Take a batch of labels back",
    input: one,
    reply: forgotten,
    handle: ({ id }, { views }) => views.call("forgetBatch", id, false),
  }),

  restoreBatch: route({
    path: "POST /api/batches/:id/restore",
    summary: "Bring back a batch that was taken back",
    input: one,
    reply: forgotten,
    handle: ({ id }, { views }) => views.call("forgetBatch", id, true),
  }),
};
