// The entry of a thread that threads.ts starts.
import { on } from "node:events";
import { parentPort, workerData } from "node:worker_threads";
import { Workspace } from "../workspace/workspace.ts";
import { openSeat } from "./seat.ts";
import type { ThreadData } from "./threads.ts";

const { workspace, brief }: ThreadData = workerData;
const seat = await openSeat(new Workspace(workspace), brief);
// Another command may have learned since the run began.
if (parentPort && seat.identity === brief.identity) {
  const blocks = on(parentPort, "message");
  parentPort.postMessage("ready");
  for await (const [block] of blocks) parentPort.postMessage(await seat.judge(block));
}
