import type { ReactNode } from "react";

/** Give it a key for each pair. A new pair starts at its query, with the keyboard ready to scroll its card. */
export function QueryHeading({ query, context }: { query: string; context: string }): ReactNode {
  return (
    <hgroup className="query" ref={startAtTop}>
      <h2>{query}</h2>
      {context && <p>{context}</p>}
    </hgroup>
  );
}

function startAtTop(heading: HTMLElement | null): void {
  const body = heading?.closest<HTMLElement>(".body");
  body?.scrollTo(0, 0);
  if (!document.activeElement?.matches("input")) body?.focus();
}
