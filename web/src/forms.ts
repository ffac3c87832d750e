import { useState } from "react";

const kept = new Map<string, unknown>();

/** State that outlives its view while the page is open, so that Back finds a form as it was left. */
export function useKept<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => (kept.get(name) as Value | undefined) ?? initial);
  const keep = (next: Value): void => {
    kept.set(name, next);
    setValue(next);
  };
  return [value, keep];
}

/** The fields that are filled in. */
export function textsIn(form: HTMLFormElement): Record<string, string> {
  return Object.fromEntries([...new FormData(form)].flatMap(([name, text]) => (text ? [[name, `${text}`]] : [])));
}
