import { execFileSync } from "node:child_process";
import { type Browser, chromium } from "playwright-core";

/** The system's own, found on the path or named by CHROMIUM. */
export function openChromium(): Promise<Browser> {
  const executablePath =
    process.env.CHROMIUM ??
    execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}
