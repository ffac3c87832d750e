import { useEffect, useEffectEvent } from "react";

let pressedG = Number.NEGATIVE_INFINITY;
const CHORD_MS = 1200;
const names = new WeakMap<KeyboardEvent, string>();

/** By the key's place, so that shortcuts work in a Russian layout too: "j", "1", "g r", "escape". */
function nameOf(event: KeyboardEvent): string {
  const known = names.get(event);
  if (known) return known;
  const key = event.code.replace(/^(Key|Digit|Numpad)/, "").toLowerCase();
  const name = event.timeStamp - pressedG < CHORD_MS ? `g ${key}` : key;
  pressedG = name === "g" ? event.timeStamp : Number.NEGATIVE_INFINITY;
  names.set(event, name);
  return name;
}

export function useKeys(actions: Readonly<Record<string, (event: KeyboardEvent) => void>>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const field = (event.target as HTMLElement).closest<HTMLElement>("input:not([type=checkbox]), textarea, select");
    if (field) return void (event.code === "Escape" && field.blur());
    const action = actions[nameOf(event)];
    if (!action) return;
    event.preventDefault();
    action(event);
  });
  useEffect(() => {
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);
}

let opened: string | null | undefined;
addEventListener("click", ({ target }) => {
  opened = (target as HTMLElement).closest("a[data-row]")?.getAttribute("href") ?? opened;
});

/** Whether there is a list in this page's history to go back to. */
export const cameByRow = (): boolean => opened !== undefined;

/** Moves the focus among the view's rows, from the one that was last opened if none has it. */
export function stepRow(by: 1 | -1): void {
  const rows = [...document.querySelectorAll<HTMLElement>("[data-row]")];
  const from =
    rows.find((row) => row === document.activeElement) ?? rows.find((row) => row.getAttribute("href") === opened);
  const row = rows[from ? rows.indexOf(from) + by : 0];
  row?.focus({ preventScroll: true });
  row?.scrollIntoView({ block: "nearest" });
}
