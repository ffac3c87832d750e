import { z } from "zod";
import { option } from "../options/option.ts";
import { concurrency } from "../options/services.ts";
import { toggle } from "../options/values.ts";

export const workerSchema = z.object({
  concurrency: option(concurrency, {
    takes: "<n>",
    help: "calls in flight, or trials side by side (default: each run's own)",
  }),
  allowCode: option(toggle, { help: "run agents that bring commands of their own" }),
});
export type WorkerOptions = z.input<typeof workerSchema>;
