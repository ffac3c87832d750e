import type { Redis } from "ioredis";
import type { Gate } from "../calls/gate.ts";
import { NOW, PREFIX } from "./redis.ts";

/** Moves the time of the next call on, by an interval or to the end of a hold, and returns the wait until it was due. */
const ADVANCE = `${NOW}
  local due = math.max(now, tonumber(redis.call("GET", KEYS[1]) or 0))
  local later = math.max(due + ARGV[1], now + ARGV[2])
  if later > now then redis.call("SET", KEYS[1], string.format("%.3f", later), "PX", math.ceil(later - now)) end
  return math.ceil(due - now)`;

export function gateIn(redis: Redis): Gate {
  const advance = (service: string, intervalMs: number, holdMs: number): Promise<unknown> =>
    redis.eval(ADVANCE, 1, `${PREFIX}:gate:${service}`, intervalMs, holdMs);
  return {
    book: async (service, intervalMs) => Number(await advance(service, intervalMs, 0)),
    hold: async (service, ms) => void (await advance(service, 0, ms)),
  };
}
