import { z } from "zod";
import { route } from "../route.ts";
import { card, estimate, figure, label, list, maybeFigure, none, runId, scale, text } from "../schemas.ts";

const one = z.strictObject({ run: runId });
const subject = z.union([z.strictObject({ run: runId, at: z.int().min(0) }), z.strictObject({ example: z.int() })]);
const queue = z.object({
  ...{ scale, total: figure },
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
    input: one.extend({ kind: z.enum(["unsure", "doubtful"]).default("unsure") }),
    reply: queue,
    handle: ({ run, kind }, { views }) => views.call("queue", run, kind),
  }),

  getMemoryQueue: route({
    path: "GET /api/memory/queue",
    summary: "The learned labels that the others firmly contradict",
    input: none,
    reply: queue,
    handle: (_, { jobs }) => jobs.aside((tasks) => tasks.call("doubtful")),
  }),

  giveLabel: route({
    path: "POST /api/labels",
    summary: "Put a label into the memory",
    input: z.strictObject({ subject, label }),
    reply: z.object({ id: text }),
    handle: ({ subject, label }, { views }) => views.call("label", subject, label),
  }),

  undoLabel: route({
    path: "DELETE /api/labels/:id",
    summary: "Take a label back, and restore any that it replaced",
    input: z.strictObject({ id: text }),
    reply: z.object({ id: text }),
    handle: ({ id }, { views }) => views.call("undoLabel", id),
  }),

  getAudit: route({
    path: "GET /api/runs/:run/audit",
    summary: "The next pair of a run's blind, random audit, and the bias-corrected estimates so far",
    input: one,
    reply: audit,
    handle: ({ run }, { views }) => views.call("audit", run),
  }),

  labelInAudit: route({
    path: "POST /api/runs/:run/audit",
    summary: "Label the audit's next pair",
    input: one.extend({ at: z.int().min(0), label }),
    reply: audit,
    handle: ({ run, ...given }, { views }) => views.call("audit", run, given),
  }),

  undoInAudit: route({
    path: "DELETE /api/runs/:run/audit/last",
    summary: "Take the audit's last label back",
    input: one,
    reply: audit,
    handle: ({ run }, { views }) => views.call("audit", run, "undo"),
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
