/** Spaces out the calls to each service, for all who share it. */
export interface Gate {
  /** How many milliseconds to wait before the call that this books. */
  book(service: string, intervalMs: number): Promise<number>;
  /** The service has asked to be left alone. */
  hold(service: string, ms: number): Promise<void>;
}

const nextAt = new Map<string, number>();

/** A provider's limit is on the account, so one gate serves the whole process. */
export let gate: Gate = {
  async book(service, intervalMs) {
    const now = performance.now();
    const at = Math.max(now, nextAt.get(service) ?? 0);
    nextAt.set(service, at + intervalMs);
    return at - now;
  },
  // Within a process, the `Service` that was told is the one that waits.
  async hold() {},
};

/** For a worker, whose limits are those of all the workers together. */
export function shareGate(shared: Gate): void {
  gate = shared;
}
