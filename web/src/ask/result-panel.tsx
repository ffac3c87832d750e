import type { ReactNode } from "react";
import type { ResultPage } from "../../../src/server/views.ts";
import { ONCE, url, useApi, withQuery } from "../api.ts";
import { useKeys } from "../keys.ts";
import { Tabs } from "../parts/controls.tsx";
import { Badge } from "../parts/marks.tsx";
import { Loaded, Notes } from "../parts/states.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { preferences } from "../preferences.ts";
import { useQuery } from "../query.ts";
import { shown, t } from "../words.ts";

const PAGE = 100;
const FACTS = [
  ["source", "source"],
  ["cutOff", "data up to"],
  ["boundary", "boundary"],
  ["period", "period"],
  ["openAt", "open at"],
] as const;

export function ResultPanel({ conversation, handle }: { conversation: string; handle: string }): ReactNode {
  const [query, change] = useQuery();
  const cited = query.rows?.split(" ").map(Number) ?? [];
  const page = Number(query.page ?? Math.floor(((cited[0] ?? 1) - 1) / PAGE));
  const path = url`/conversations/${conversation}/results/${handle}`;
  const result = useApi<"getResult">(withQuery(path, { offset: page * PAGE, limit: PAGE }), {
    ...ONCE,
    keepPreviousData: true,
  });
  const { summary, hasMap, complete = true, count = 0 } = result.data ?? {};
  const isMap = hasMap && query.view === "map";
  const close = (): void => change({ result: undefined, rows: undefined, page: undefined });
  useKeys({ escape: close });
  const turn = (to: number, name: string): ReactNode => (
    <button type="button" disabled={to < 0 || to * PAGE >= count} onClick={() => change({ page: `${to}` })}>
      {name}
    </button>
  );
  return (
    <aside className="result" aria-label={t("Result")}>
      <div className="row toolbar">
        <code>{handle}</code>{" "}
        <span className="line" title={summary}>
          {summary}
        </span>{" "}
        {!complete && <Badge of="incomplete" />}
        <span className="last" />
        {hasMap && (
          <Tabs
            name={t("Show")}
            value={isMap ? "map" : "table"}
            onChange={(view) => change({ view })}
            options={[
              ["table", t("Table")],
              ["map", t("Map")],
            ]}
          />
        )}
        <button type="button" onClick={close} aria-label={t("Close")}>
          ×
        </button>
      </div>
      {isMap ? (
        <iframe
          key={preferences().theme}
          title={t("Map")}
          sandbox="allow-scripts"
          src={`/api${path}/map#${preferences().theme}`}
        />
      ) : (
        <div className="body stack">
          <Loaded from={result}>{(whole) => <Rows result={whole} first={page * PAGE + 1} cited={cited} />}</Loaded>
          {count > PAGE && (
            <div className="row">
              {turn(page - 1, t("Previous"))} {turn(page + 1, t("Next"))}
            </div>
          )}
        </div>
      )}
    </aside>
  );
}

function Rows({
  result: { rows, fields, notes, about, count, complete },
  first,
  cited,
}: {
  result: ResultPage;
  first: number;
  cited: readonly number[];
}): ReactNode {
  const plainly = (value: unknown): string => shown((value as { name?: string } | null)?.name ?? value);
  const facts = FACTS.flatMap(([name, heading]) => (about[name] ? `${t(heading)}: ${plainly(about[name])}` : []));
  const columnOf = (field: string): Column<ResultPage["rows"][number]> => [
    field,
    (row) => (
      <span className={field === "text" ? "passage" : "line"} title={field === "text" ? undefined : shown(row[field])}>
        {shown(row[field])}
      </span>
    ),
    rows.some((row) => typeof row[field] === "number") ? "figure" : undefined,
  ];
  return (
    <>
      <small>{[t("rows: {n}", { n: count }), ...facts].join(" · ")}</small>
      <Notes isWarning={!complete} notes={notes} />
      <Table
        rows={rows}
        isMarked={(_, at) => cited.includes(first + at)}
        columns={[["", (_, at) => <small>{first + at}</small>, "figure"], ...fields.map(columnOf)]}
      />
    </>
  );
}
