import { z } from "zod";
import { QUEUES, TASK_TOOLS } from "../../experiments/options.ts";
import { download } from "../download.ts";
import { route } from "../route.ts";
import { card, estimate, figure, label, list, maybeFigure, reviewer, runId, scale, subject, text } from "../schemas.ts";

const one = z.strictObject({ run: runId });
const reviewing = {
  reviewer: reviewer.optional().describe("with a name, the pairs are held for this reviewer alone"),
  overlap: z.coerce.number().int().min(1).max(9).optional().describe("how many reviewers label each pair"),
};
const TASK_FILES = { spreadsheet: "tasks.xlsx", toloka: "tasks.tsv", "label-studio": "tasks.json" };
const queue = z.object({
  ...{ scale, total: figure, labelled: figure },
  items: list(
    z.object({
      subject,
      query: text,
      card,
      truth: label.nullable(),
      label: label.nullable(),
      confidence: maybeFigure,
      reason: text,
    }),
  ),
});
const audit = z.object({
  ...{ scale, n: figure, total: figure, next: z.object({ at: figure, query: text, card }).nullable() },
  estimates: z.object({ accuracy: estimate, shares: list(estimate.extend({ label, judge: figure })) }).nullable(),
});

export const REVIEW_ROUTES = {
  getQueue: route({
    path: "GET /api/runs/:run/queue",
    summary: "A run's least certain pairs, or its labels that the judge firmly contradicts",
    input: one.extend({ kind: z.enum(["unsure", "doubtful"]).default("unsure"), ...reviewing }),
    reply: queue,
    handle: ({ run, kind, ...who }, { views }) => views.call("queue", { run, kind }, who),
  }),

  getMemoryQueue: route({
    path: "GET /api/memory/queue",
    summary: "The learned labels that the others firmly contradict",
    input: z.strictObject(reviewing),
    reply: queue,
    handle: async (who, { views, verdicts }) => views.call("queue", { doubts: await verdicts.call("doubts") }, who),
  }),

  skipPair: route({
    path: "POST /api/skips",
    summary: "Put a pair at the end of this reviewer's queues, or with undo at their start",
    input: z.strictObject({ subject, reviewer, undo: z.boolean().default(false) }),
    reply: z.object({ subject }),
    handle: ({ subject, reviewer, undo }, { views }) => views.call("skip", subject, reviewer, undo),
  }),

  downloadTasks: route({
    path: "GET /api/tasks",
    summary: "A queue as a file for people to label elsewhere, which learn reads back",
    input: z.strictObject({
      ...{
        queue: z.enum(QUEUES).default("unsure"),
        run: runId.default("last"),
        to: z.enum(TASK_TOOLS).default("spreadsheet"),
      },
      limit: z.coerce.number().int().min(1).max(10_000).default(200),
    }),
    reply: "application/octet-stream",
    async handle({ queue: kind, run, ...options }, { views, verdicts, uploads }) {
      const source = kind === "memory" ? { doubts: await verdicts.call("doubts") } : { run, kind };
      const path = uploads.freshPath(TASK_FILES[options.to]);
      await views.call("writeTasks", source, path, options);
      return download(path, { isTemporary: true });
    },
  }),

  getAudit: route({
    path: "GET /api/runs/:run/audit",
    summary: "The next pair of a run's blind, random audit, and the bias-corrected estimates so far",
    input: one.extend(reviewing),
    reply: audit,
    handle: ({ run, ...who }, { views }) => views.call("audit", run, who),
  }),

  labelInAudit: route({
    path: "POST /api/runs/:run/audit",
    summary: "Label the audit's next pair",
    input: one.extend({ at: z.int().min(0), label, ...reviewing }),
    reply: audit,
    handle: ({ run, at, label, ...who }, { views }) => views.call("labelInAudit", run, at, label, who),
  }),

  undoInAudit: route({
    path: "DELETE /api/runs/:run/audit/last",
    summary: "Take back the reviewer's last label in the audit",
    input: one.extend({
      ...reviewing,
      id: z.coerce.number().int().optional().describe("of that label, so that no other is taken"),
    }),
    reply: audit,
    handle: ({ run, id, ...who }, { views }) => views.call("undoInAudit", run, who, id),
  }),

  downloadAudit: route({
    path: "GET /api/runs/:run/audit/labels",
    summary: "The audit's labels, as rank --human takes them",
    input: one,
    reply: "application/jsonl",
    async handle({ run }, { views }) {
      const lines = (await views.call("auditLabels", run)).map((row) => `${JSON.stringify(row)}\n`);
      return new Response(lines.join(""), {
        headers: { "content-type": "application/jsonl", "content-disposition": 'attachment; filename="audit.jsonl"' },
      });
    },
  }),
};
