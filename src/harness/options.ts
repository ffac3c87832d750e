import { z } from "zod";
import type { Emit } from "../agent/events.ts";
import { KINDS, type Kind, MODES, type Mode } from "../agent/router/kinds.ts";
import { InputError } from "../errors.ts";
import type { Options } from "../judge/options.ts";
import { checkModelOptions, type Model } from "../options/services.ts";

export interface AgentModels {
  /** `PROVIDER:NAME`, or a language model of AI SDK 6. It answers in fast mode, and as the expert where no other is named. */
  model?: Model | undefined;
  expertModel?: Model | undefined;
  /** An expert model for each kind of task that needs its own. */
  experts?: Partial<Record<Kind, Model>> | undefined;
  /** Reads scans and pictures. Without it, OCR does. */
  visionModel?: Model | undefined;
}

/** What commands may reach. */
export interface CommandOptions
  extends AgentModels,
    Pick<
      Options,
      | "workspace"
      | "baseUrl"
      | "embeddings"
      | "embeddingsUrl"
      | "search"
      | "searchUrl"
      | "timeout"
      | "rpm"
      | "budget"
      | "prices"
      | "onProgress"
    > {
  /** Paths. A conversation keeps its own copies. */
  files?: readonly string[] | undefined;
  /** A conversation's id, or "last". */
  conversation?: string | undefined;
  /** Hosts whose pages may be read though their addresses are private. "*" allows all. */
  allowHosts?: readonly string[] | undefined;
  /** The models to use where neither these options nor the agent name one. */
  defaults?: AgentModels | undefined;
  /** What "today" and "last week" count from. By default `LOTSMAN_NOW`, or the clock. */
  now?: Date | undefined;
  signal?: AbortSignal | undefined;
}

export interface AskOptions extends CommandOptions, Pick<Options, "maxTokens"> {
  /** A name or a folder. By default the conversation's agent, or `assistant`. */
  agent?: string | undefined;
  /** By default the router chooses. */
  mode?: Mode | undefined;
  /** Demands that every figure stand in a cited result, even if the agent does not. */
  grounded?: boolean | undefined;
  /** "json" calls commands through constrained JSON. By default that is done once the server refuses tools. */
  tools?: "native" | "json" | undefined;
  /** The model's context in tokens. By default its server is asked. */
  contextWindow?: number | undefined;
  maxSteps?: number | undefined;
  maxSeconds?: number | undefined;
  /** For the run log. */
  name?: string | undefined;
  note?: string | undefined;
  /** False keeps this run from the OTLP collector that the environment names. */
  exportTraces?: boolean | undefined;
  onEvent?: Emit | undefined;
}

const askSchema = z.object({
  mode: z.enum(MODES, "--mode must be fast or expert").optional(),
  experts: z
    .partialRecord(z.enum(KINDS), z.unknown(), `An expert's kind must be one of ${KINDS.join(", ")}`)
    .optional(),
  contextWindow: z.int("--context-window must be a whole number of tokens, from 500").min(500).optional(),
  maxSteps: z.int("--max-steps must be a whole number from 1 to 1000").min(1).max(1000).optional(),
  maxSeconds: z.number("--max-seconds must be from 0.1 to 86400").min(0.1).max(86_400).optional(),
});

export function checkAskOptions(question: string, options: AskOptions): void {
  if (typeof question !== "string" || question.trim() === "")
    throw new InputError("The question is empty. Ask something.");
  checkModelOptions(options);
  const [issue] = askSchema.safeParse(options).error?.issues ?? [];
  if (issue) throw new InputError(`${issue.message}.`);
}
