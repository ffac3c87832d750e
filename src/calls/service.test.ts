import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, expect, test, vi } from "vitest";
import { CallError } from "./errors.ts";
import { waitAskedBy } from "./http.ts";
import { Ledger } from "./ledger.ts";
import { Service } from "./service.ts";

const DONE = { bill: { inputTokens: 1, outputTokens: 1, costUsd: 0 } };
const serviceOf = (pace = {}) =>
  new Service("it", new Ledger(), { concurrency: 16, timeoutMs: 5000, backoffMs: 0.1, ...pace });
const many = (count, call) => Promise.allSettled(Array.from({ length: count }, call));

afterEach(() => vi.useRealTimers());

test("concurrency falls to what the server bears, so that few calls are turned away", async () => {
  const service = serviceOf();
  let [inFlight, turnedAway] = [0, 0];
  const results = await many(200, () =>
    service.call(
      () => 0,
      async () => {
        if (inFlight === 4) throw new CallError("busy", `429 number ${++turnedAway}`);
        inFlight++;
        await sleep(1);
        inFlight--;
        return DONE;
      },
    ),
  );
  expect(results.filter(({ status }) => status === "rejected")).toEqual([]);
  expect(turnedAway).toBeLessThan(80);
});

test("a wait that one call is asked for holds back all the others", async () => {
  const service = serviceOf({ concurrency: 1 });
  const times = [];
  const send = async () => {
    if (times.push(performance.now()) === 1) throw new CallError("busy", "429", { waitMs: 100 });
    return DONE;
  };
  await many(3, () => service.call(() => 0, send));
  expect(times).toHaveLength(4);
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(100);
});

test("a call that ignores its signal still times out, six times and no more", async () => {
  const hang = vi.fn(() => new Promise(() => {}));
  await expect(serviceOf({ timeoutMs: 5 }).call(() => 0, hang)).rejects.toThrow(/did not answer.*6 tries/);
  expect(hang).toHaveBeenCalledTimes(6);
});

test("a service that answers nobody is given up on", async () => {
  const service = serviceOf();
  const fail = vi.fn(() => Promise.reject(new CallError("passing", "503")));
  await many(8, () => service.call(() => 0, fail));
  await expect(service.call(() => 0, fail)).rejects.toMatchObject({ trouble: "gone" });
  expect(fail).toHaveBeenCalledTimes(48);
});

test.each([
  [{ "retry-after": "2" }, 2000],
  [{ "retry-after": "Thu, 01 Jan 2026 00:00:30 GMT" }, 30_000],
  [{ "retry-after-ms": "150", "retry-after": "1" }, 150],
  [{ "x-ratelimit-reset": String(Date.UTC(2026, 0, 1, 0, 1)) }, 60_000],
  [{ "retry-after": "soon" }, undefined],
])("%j asks for a wait of %s ms", (headers, wait) => {
  vi.useFakeTimers({ now: Date.UTC(2026, 0, 1) });
  expect(waitAskedBy(headers)).toBe(wait);
});
