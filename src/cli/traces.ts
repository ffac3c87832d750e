import { exportRun } from "../traces/export.ts";
import { inWorkspace } from "../workspace/in-workspace.ts";
import { count, printBlocks, printJson } from "./print.ts";
import { loadEnvironment } from "./settings.ts";

export async function runExport(reference: string, { json }: { json?: boolean }): Promise<void> {
  loadEnvironment();
  const sent = await inWorkspace({}, (workspace) => exportRun(workspace, reference));
  if (json) printJson(sent);
  else printBlocks([[`Sent ${count(sent.spans, "span")} of the run ${sent.run}.`]]);
}
