import type { Redis } from "ioredis";
import { type Gate, SLACK_MS } from "../calls/gate.ts";
import { NOW, PREFIX } from "./redis.ts";

const DUE = `${NOW}
  local due = tonumber(redis.call("GET", KEYS[1]) or 0)
  local function shutUntil(later) redis.call("SET", KEYS[1], string.format("%.3f", later), "PX", math.ceil(later - now) + 1000) end`;
const PASS = `${DUE}
  if now < due then return math.ceil(due - now) end
  if tonumber(ARGV[1]) > 0 then shutUntil(math.max(due, now - ${SLACK_MS}) + ARGV[1]) end
  return 0`;
const HOLD = `${DUE} shutUntil(math.max(due, now + ARGV[1]))`;

export function gateIn(redis: Redis): Gate {
  const run = (script: string, service: string, ms: number): Promise<unknown> =>
    redis.eval(script, 1, `${PREFIX}:gate:${service}`, ms);
  return {
    pass: async (service, intervalMs) => Number(await run(PASS, service, intervalMs)),
    hold: async (service, ms) => void (await run(HOLD, service, ms)),
  };
}
