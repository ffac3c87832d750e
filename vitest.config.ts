import { defineConfig } from "vitest/config";

const downloads = "**/*.download.test.ts";
const system = "**/*.system.test.ts";
const browser = "**/*.browser.test.ts";
const live = "**/*.live.test.ts";

export default defineConfig({
  test: {
    // Many tests only wait for a command or a retry, so even two cores are better used by two workers.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "offline",
          include: ["{src,test}/**/*.test.ts"],
          exclude: [downloads, system, browser, live],
          testTimeout: 60_000,
        },
      },
      { test: { name: "system", include: [`{src,test}/${system}`], testTimeout: 120_000 } },
      {
        test: {
          name: "browser",
          include: [`test/${browser}`],
          testTimeout: 120_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
      { test: { name: "download", include: [`{src,test}/${downloads}`], testTimeout: 400_000, hookTimeout: 400_000 } },
      { test: { name: "live", include: [`test/${live}`], testTimeout: 200_000 } },
    ],
  },
});
