import type { SSEStreamingApi } from "hono/streaming";

/** Sends a comment now and then while the work goes on, or a proxy would take a slow model for a dead line. */
export async function keptAlive(stream: SSEStreamingApi, work: () => Promise<void>): Promise<void> {
  const timer = setInterval(() => stream.write(":\n\n"), 15_000);
  await stream.write(":\n\n");
  await work().finally(() => clearInterval(timer));
}
