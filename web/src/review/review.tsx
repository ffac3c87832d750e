import type { ReactNode } from "react";
import { Link } from "wouter";
import { url, useApi } from "../api.ts";
import { Select, Tabs } from "../parts/controls.tsx";
import { Page } from "../parts/page.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { useQuery } from "../query.ts";
import { titleOf } from "../runs/runs.tsx";
import { t } from "../words.ts";
import { Audit } from "./audit.tsx";
import { Queue } from "./queue.tsx";

export function Review(): ReactNode {
  const [{ queue = "unsure", run: chosen }, change] = useQuery();
  // A run that ends meanwhile must not take the place of the one under review.
  const log = useApi<"listRuns">("/runs?archived=true", { revalidateOnFocus: false });
  const runs =
    log.data?.runs.filter(
      ({ run, command, status, archived }) =>
        command === "judge" && status !== "unfinished" && (!archived || run === chosen),
    ) ?? [];
  const run = chosen ?? (runs.find(({ size, status }) => size !== 1 && status === "done") ?? runs[0])?.run;
  const choose = (run: string): void => {
    // Left in the list, the focus would take the labels' keys for the start of another run's name.
    (document.activeElement as HTMLElement | null)?.blur();
    change({ run });
  };
  const tools = (
    <>
      {queue !== "memory" && run && (
        <Select
          name={t("Run")}
          value={run}
          onChange={choose}
          options={runs.map((one) => [one.run, `${titleOf(one)} · ${one.file}`])}
        />
      )}
      <Tabs
        name={t("Queue")}
        value={queue}
        onChange={(queue) => change({ queue })}
        options={[
          ["unsure", t("Least sure")],
          ["doubtful", t("Doubtful in the run")],
          ["memory", t("Doubtful in the memory")],
          ["audit", t("Blind audit")],
        ]}
      />
    </>
  );
  const body = (): ReactNode => {
    if (queue === "memory") return <Queue key={queue} path="/memory/queue" />;
    if (!run)
      return (
        <Empty title={t("Nothing to review yet")}>
          <Link href="/judge">{t("Judge a file, and its hardest pairs will wait here.")}</Link>
        </Empty>
      );
    return queue === "audit" ? (
      <Audit key={run} run={run} />
    ) : (
      <Queue key={run + queue} path={url`/runs/${run}/queue?kind=${queue}`} />
    );
  };
  return (
    <Page title={t("Review")} tools={tools}>
      <div className="narrow stack">
        <Loaded from={log}>{body}</Loaded>
      </div>
    </Page>
  );
}
