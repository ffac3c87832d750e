import { spawn } from "node:child_process";
import { packagePath } from "../package-path.ts";

export function hasCollector(): boolean {
  const { OTEL_EXPORTER_OTLP_ENDPOINT, OTEL_EXPORTER_OTLP_TRACES_ENDPOINT, OTEL_SDK_DISABLED, OTEL_TRACES_EXPORTER } =
    process.env;
  return (
    Boolean(OTEL_EXPORTER_OTLP_ENDPOINT || OTEL_EXPORTER_OTLP_TRACES_ENDPOINT) &&
    OTEL_SDK_DISABLED !== "true" &&
    OTEL_TRACES_EXPORTER !== "none"
  );
}

/** Whether queries, cards, prompts and answers may leave with the traces. */
export function exportsContent(): boolean {
  return /^(true|span_only|span_and_event)$/i.test(
    process.env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT ?? "",
  );
}

/** A process of its own sends the run from the log, and nobody waits for it: no collector can slow or fail a run. */
export function exportLater(workspace: string, run: string): void {
  if (!hasCollector()) return;
  const main = packagePath("dist/cli/main.js");
  spawn(process.execPath, [main, "runs", "export", run], {
    detached: true,
    stdio: "ignore",
    windowsHide: true,
    env: { ...process.env, LOTSMAN_HOME: workspace },
  })
    .on("error", () => {})
    .unref();
}
