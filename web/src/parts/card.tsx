import type { ReactNode } from "react";
import type { ShownField } from "../../../src/experiments/runs/pairs.ts";

export function Card({ fields }: { fields: readonly ShownField[] }): ReactNode {
  return (
    <dl className="card">
      {fields.map(({ name, lines }, at) => (
        <div key={at}>
          <dt>{name.replaceAll("_", "_\u200b")}</dt>
          <dd>
            {lines.map(({ text, kept }, line) => (
              <p key={line}>{kept ? <mark>{text}</mark> : text}</p>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
