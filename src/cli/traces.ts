import { inWorkspace } from "../judge/in-workspace.ts";
import { exportRun } from "../traces/export.ts";
import { count, printBlocks, printJson } from "./print.ts";
import { loadEnvironment } from "./settings.ts";

export async function runExport(reference: string, { json }: { json?: boolean }): Promise<void> {
  loadEnvironment();
  const sent = await inWorkspace({}, (workspace) => exportRun(workspace, reference));
  if (json) printJson(sent);
  else printBlocks([[`Sent ${count(sent.spans, "span")} of the run ${sent.run}.`]]);
}
