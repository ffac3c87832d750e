import { defineConfig } from "vitest/config";

/** The tests that need more than Node are named `*.KIND.test.ts`, and each kind has its own npm script. */
const SECONDS = { system: 120, browser: 120, cluster: 120, docs: 200, download: 400, live: 200, package: 600 };
const filesOf = (kind: string): string => `{src,test}/**/*.${kind}.test.ts`;

export default defineConfig({
  test: {
    // Many tests only wait for a command or a retry, so even two cores are better used by two workers.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "offline",
          include: ["{src,test}/**/*.test.ts"],
          exclude: Object.keys(SECONDS).map(filesOf),
          testTimeout: 60_000,
        },
      },
      ...Object.entries(SECONDS).map(([name, seconds]) => ({
        test: {
          name,
          include: [filesOf(name)],
          testTimeout: seconds * 1000,
          hookTimeout: seconds * 1000,
          expect: { poll: { timeout: 20_000 } },
        },
      })),
    ],
  },
});
