import { z } from "zod";
import type { Emit } from "../agent/events.ts";
import { KINDS, MODES, type Mode } from "../agent/router/kinds.ts";
import { option } from "../options/option.ts";
import { runLogSchema } from "../options/run-log.ts";
import { maxTokens, modelName, serviceSchema } from "../options/services.ts";
import { listOf, numberBetween, oneOf, text, toggle, wholeNumber } from "../options/values.ts";
import type { Progress } from "../progress.ts";
import type { InWorkspace } from "../workspace/in-workspace.ts";

export const agentModelSchema = z.object({
  /** It answers in fast mode, and as the expert where no other is named. It may be a language model of the AI SDK. */
  model: option(modelName, {
    takes: "<provider:name>",
    help: "openrouter, openai, anthropic, ollama, yandex or compatible",
    isSetting: true,
  }),
  expertModel: option(modelName, {
    takes: "<provider:name>",
    help: "for expert mode (default: --model)",
    isSetting: true,
  }),
  /** An expert model for each kind of task that needs its own. */
  experts: option(z.partialRecord(z.enum(KINDS), modelName, `must name kinds among ${KINDS.join(", ")}`), {
    isSetting: true,
  }),
});

/** What an agent's commands may reach. */
export const reachSchema = z.object({
  visionModel: option(modelName, {
    takes: "<provider:name>",
    help: "reads scans and pictures (default: local OCR)",
    isSetting: true,
  }),
  /** "*" allows all. */
  allowHosts: option(listOf(text), {
    flag: "allow-host",
    takes: "<host>",
    help: "read pages from this host though its address is private",
    isRepeatable: true,
    isSetting: true,
  }),
  ...serviceSchema.shape,
});

/** An agent's own limits outrank the defaults, so none is filled in here. */
export const loopSchema = z.object({
  maxSteps: option(wholeNumber(1, 1000), { takes: "<n>", help: "replies that may call commands (default: 15)" }),
  maxSeconds: option(numberBetween(0.1, 86_400, "from 0.1 to 86400"), {
    takes: "<n>",
    help: "for one question (default: 300)",
  }),
  maxTokens: option(maxTokens, { takes: "<n>", help: "for one reply (default: 4096)", isSetting: true }),
  contextWindow: option(z.int("must be a whole number of tokens, from 500").min(500), {
    takes: "<tokens>",
    help: "the model's context (default: ask its server)",
    isSetting: true,
  }),
  tools: option(oneOf(["native", "json"]), {
    takes: "<how>",
    help: "json suits a model with no tool calls (default: try native)",
  }),
});

export const questionSchema = z.object({
  /** A conversation keeps its own copies. */
  files: option(listOf(text), {
    flag: "file",
    letter: "f",
    takes: "<path>",
    help: "attach a file",
    isRepeatable: true,
    read: (paths) => paths,
  }),
  /** By default the conversation's agent, or `assistant`. */
  agent: option(text, { takes: "<name|path>", help: "(default: assistant)" }),
  mode: option(
    z.custom<Mode>((mode) => MODES.includes(mode as Mode), "must be fast or expert"),
    {
      takes: "<mode>",
      help: "fast or expert overrides the router, and auto does not",
      read: (mode) => (mode === "auto" ? undefined : mode),
    },
  ),
  /** A conversation's id, or "last". */
  conversation: option(text, { takes: "<id>", help: "go on with this conversation" }),
  grounded: option(toggle, { help: "demand that every figure stand in a cited result" }),
});

export const askSchema = z.object({
  ...questionSchema.shape,
  ...runLogSchema.shape,
  ...loopSchema.shape,
  ...agentModelSchema.shape,
  ...reachSchema.shape,
});

export type AgentModels = z.input<typeof agentModelSchema> & Pick<z.input<typeof reachSchema>, "visionModel">;

export interface CommandOptions
  extends InWorkspace,
    z.input<typeof agentModelSchema>,
    z.input<typeof reachSchema>,
    Pick<z.input<typeof questionSchema>, "files" | "conversation"> {
  /** The models to use where neither these options nor the agent name one. */
  defaults?: AgentModels | undefined;
  /** What "today" and "last week" count from. By default `LOTSMAN_NOW`, or the clock. */
  now?: Date | undefined;
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

export interface AskOptions extends CommandOptions, z.input<typeof askSchema> {
  /** False keeps this run from the OTLP collector that the environment names. */
  exportTraces?: boolean | undefined;
  onEvent?: Emit | undefined;
}
