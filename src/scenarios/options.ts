import { z } from "zod";
import { InputError } from "../errors.ts";
import { type AskOptions, checkAskOptions } from "../harness/options.ts";
import type { Model } from "../options/services.ts";

export const HARNESSES = ["lotsman", "fast", "expert", "bare", "raw"] as const;

export interface BenchOptions extends Omit<AskOptions, "files" | "conversation" | "onEvent" | "signal" | "now"> {
  /** In place of `model`, to compare several. */
  models?: readonly Model[] | undefined;
  /** By default `lotsman`, unless there are `commands` or `answers`. */
  harnesses?: readonly (typeof HARNESSES)[number][] | undefined;
  /** Outside harnesses, as shell commands or as files of their answers. */
  commands?: readonly string[] | undefined;
  answers?: readonly string[] | undefined;
  /** Without one, the criteria that need it are left out. */
  judgeModel?: Model | undefined;
  repeat?: number | undefined;
  concurrency?: number | undefined;
  /** Only the scenarios that have all these tags, or one of these ids. */
  tags?: readonly string[] | undefined;
  only?: readonly string[] | undefined;
  /** An earlier run to compare with. */
  baseline?: string | undefined;
  /** A file for JUnit XML. */
  junit?: string | undefined;
  /** Starts anew, even if the same run was left unfinished. */
  fresh?: boolean | undefined;
}

const benchSchema = z.object({
  harnesses: z
    .array(
      z.enum(
        HARNESSES,
        `--harness must be among ${HARNESSES.join(", ")}. For one of your own, use --command or --answers`,
      ),
    )
    .optional(),
  repeat: z.int("--repeat must be a whole number from 1 to 100").min(1).max(100).optional(),
});

export function checkBenchOptions(options: BenchOptions): void {
  checkAskOptions("-", options);
  const [issue] = benchSchema.safeParse(options).error?.issues ?? [];
  if (issue) throw new InputError(`${issue.message}.`);
}
