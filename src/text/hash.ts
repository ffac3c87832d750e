import { hash } from "node:crypto";

/** 32-bit FNV-1a with its high bits folded down. Stable everywhere; for spreading, never for identity. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** Tells one version of a value from another. */
export function digestOf(value: unknown): string {
  return hash("sha256", JSON.stringify(value)).slice(0, 12);
}
