import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { openChromium } from "../scripts/chromium.ts";
import { inWorkspace } from "./data.ts";
import { LOTSMAN } from "./processes.ts";
import { medianOf, printTable, target } from "./report.ts";
import { writePairs } from "./speed.ts";

const [SMALL, LARGE] = [1000, 100_000];
const TRIES = 9;

async function msOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The same actions in Chromium on a small run and a large one, and on the small one while the large is judged. */
export function benchPage(): Promise<void> {
  return inWorkspace(async (folder) => {
    const server = spawn(process.execPath, [LOTSMAN, "serve", "--port", "0", "--json"], {
      env: { ...process.env, LOTSMAN_HOME: folder },
    });
    const browser = await openChromium();
    try {
      const { url } = JSON.parse(String(await once(server.stdout, "data")));
      // Writing a large file holds this process longer than the server keeps an idle connection.
      const headers = { "content-type": "application/json", connection: "close" };
      const post = async (path: string, body: BodyInit): Promise<{ id: string }> =>
        (await fetch(`${url}/api${path}`, { method: "POST", body, headers })).json();
      const start = async (size: number): Promise<{ done: Promise<string> }> => {
        const file = join(folder, `${size}.jsonl`);
        writePairs(file, size);
        const upload = await post("/uploads?name=pairs.jsonl", readFileSync(file));
        const job = await post("/judge", JSON.stringify({ upload: upload.id, name: `size-${size}`, format: "jsonl" }));
        return { done: (await fetch(`${url}/api/jobs/${job.id}/events`, { headers })).text() };
      };
      const page = await browser.newPage({ baseURL: url });

      await (await start(SMALL)).done;
      const small = await actionsOn(page, SMALL);
      const { done } = await start(LARGE);
      const busy = await actionsOn(page, SMALL);
      await done;
      const large = await actionsOn(page, LARGE);
      const rowsOf = (measured: Record<string, number>, what: string): string[][] =>
        Object.entries(measured).map(([action, ms]) =>
          target(
            `${action}, ${what} (${ms.toFixed(0)} ms against ${small[action]?.toFixed(0)})`,
            ms / (small[action] ?? 0),
            "≤",
            3,
          ),
        );
      printTable(["Action", "Ratio", "Target"], [...rowsOf(large, "100,000 pairs"), ...rowsOf(busy, "during a job")]);
    } finally {
      await browser.close();
      server.kill();
      await once(server, "exit");
    }
  });
}

async function actionsOn(page: Page, size: number): Promise<Record<string, number>> {
  const open = async (): Promise<void> => {
    await page.goto(`/runs/size-${size}`);
    await page.waitForSelector("a.pair", { timeout: 120_000 });
    await page.waitForSelector(".plot", { timeout: 120_000 });
  };
  console.error(`The first look at ${size} pairs took ${(await msOf(open)).toFixed(0)} ms.`);
  const drawn = (selector: string): Promise<unknown> =>
    page.waitForFunction((one) => document.querySelector(one), selector);
  const counted = async (change: () => Promise<unknown>): Promise<void> => {
    await Promise.all([page.waitForResponse(/\/pairs\?/), change()]);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
  const actions: Record<string, (nth: number) => Promise<unknown>> = {
    async "Jump to a far row"(nth) {
      const at = Math.floor((size * (((nth * 4) % TRIES) + 0.5)) / TRIES);
      await page.evaluate((share) => {
        for (const list of document.querySelectorAll(".scroller")) list.scrollTop = share * list.scrollHeight;
      }, at / size);
      await drawn(`a.pair[href$="/${at}"]`);
    },
    "Filter by text": (nth) => counted(() => page.fill("input[type=search]", "ресторан на".slice(0, nth + 1))),
    "Open the run again": open,
  };
  const measured: Record<string, number> = {};
  for (const [name, act] of Object.entries(actions)) {
    const times: number[] = [];
    for (let nth = 0; nth < TRIES; nth++) times.push(await msOf(() => act(nth)));
    measured[name] = medianOf(times, (ms) => ms);
  }
  return measured;
}
