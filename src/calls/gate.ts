/** Spaces out the calls to each service, for all who share it. */
export interface Gate {
  /** 0 lets one call go, and shuts the gate for the interval. Anything more is the milliseconds until it is worth asking again. */
  pass(service: string, intervalMs: number): Promise<number>;
  /** The service has asked to be left alone. */
  hold(service: string, ms: number): Promise<void>;
}

/** A timer that is so late does not cost the next call its turn. */
export const SLACK_MS = 10;

const opensAt = new Map<string, number>();

/** A provider's limit is on the account, so one gate serves the whole process. */
export let gate: Gate = {
  async pass(service, intervalMs) {
    const [now, due] = [performance.now(), opensAt.get(service) ?? -Infinity];
    if (now < due) return due - now;
    if (intervalMs > 0) opensAt.set(service, Math.max(due, now - SLACK_MS) + intervalMs);
    return 0;
  },
  // Within a process, the `Service` that was told is the one that waits.
  async hold() {},
};

/** For a worker, whose limits are those of all the workers together. */
export function shareGate(shared: Gate): void {
  gate = shared;
}
