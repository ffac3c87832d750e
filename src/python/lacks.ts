import { existsSync } from "node:fs";
import { messageOf } from "../errors.ts";
import { BUBBLEWRAP, LIMITS, PYTHON, runConfined } from "./sandbox.ts";
import { isKnown } from "./seccomp.ts";

export interface System {
  readonly platform: string;
  readonly arch: string;
  has(path: string): boolean;
  /** What the sandbox said as it failed to start, if it did fail. */
  probe(): Promise<string | undefined>;
}

let answer: Promise<string | undefined> | undefined;

/** Why Python cannot be confined here, with the mend. Found out once. */
export function sandboxLacks(): Promise<string | undefined> {
  answer ??= lackOf({ platform: process.platform, arch: process.arch, has: existsSync, probe });
  return answer;
}

export async function lackOf({ platform, arch, has, probe }: System): Promise<string | undefined> {
  if (platform !== "linux") {
    const name = { darwin: "macOS", win32: "Windows" }[platform] ?? platform;
    return `Lotsman has no sandbox for Python on ${name}, and never runs it unconfined. Use Linux, WSL 2 or a Linux container.`;
  }
  if (!isKnown(arch)) return `Lotsman has no sandbox for Python on ${arch} processors. Use an x64 or arm64 machine.`;
  if (!has(BUBBLEWRAP)) return `Python's sandbox, ${BUBBLEWRAP}, is missing. Install it: apt install bubblewrap.`;
  if (!has(PYTHON)) return `${PYTHON} is missing. Install it: apt install python3.`;
  const said = await probe();
  return said === undefined ? undefined : `Python's sandbox does not start (${said}). ${mendFor(said)}`;
}

function mendFor(said: string): string {
  if (/unknown option/i.test(said)) return "Install bubblewrap 0.8 or later.";
  if (!/namespace|uid map|not permitted|permission denied/i.test(said))
    return `Check that ${BUBBLEWRAP} and ${PYTHON} run.`;
  return "User namespaces seem to be forbidden, as they are by default on Ubuntu 24.04 and in Docker. See docs/python.md to allow them.";
}

async function probe(): Promise<string | undefined> {
  try {
    const { status, errors } = await runConfined({ code: "", mounts: new Map(), limits: LIMITS });
    return status === 0 ? undefined : errors.split("\n").at(-1) || `it ended with ${status}`;
  } catch (error) {
    return messageOf(error);
  }
}
