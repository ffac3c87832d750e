import { type ReactNode, useEffect } from "react";
import { useSWRConfig } from "swr";
import { useLocation } from "wouter";
import type { Answer } from "../../../src/harness/ask.ts";
import type { JobEvent } from "../../../src/server/jobs.ts";
import { send, url, withQuery } from "../api.ts";
import { useJob } from "../job.ts";
import { Markdown } from "../parts/markdown.tsx";
import { Badge } from "../parts/marks.tsx";
import { Failure, Loaded } from "../parts/states.tsx";
import { useQuery } from "../query.ts";
import { t } from "../words.ts";
import { StepLine } from "./turn.tsx";

/** A question that is being answered. With its answer it gives way to the conversation. */
export function LiveTurn({ id }: { id: string }): ReactNode {
  const { job, events } = useJob(id);
  const [{ mode }] = useQuery();
  const [, navigate] = useLocation();
  const { mutate } = useSWRConfig();
  const conversation = (job.data?.result as Answer | null | undefined)?.conversation;
  useEffect(() => {
    if (!conversation) return;
    const path = url`/conversations/${conversation}`;
    let isShown = true;
    mutate("/conversations");
    mutate("/jobs");
    mutate(path, send("GET", path), { revalidate: false, throwOnError: false }).then(
      () => isShown && navigate(withQuery(url`/ask/${conversation}`, { mode }), { replace: true }),
    );
    return () => {
      isShown = false;
    };
  }, [conversation, mode, mutate, navigate]);
  return (
    <Loaded from={job}>
      {({ title, status, error }) => (
        <article className="turn stack" aria-busy={status === "running"}>
          <h2 className="question">{title}</h2>
          <Course events={events} />
          <Failure error={error} />
          {status === "running" && (
            <p className="loading">
              {t(events.some(({ type }) => type === "repair") ? "A check failed. Mending the answer…" : "Working…")}
            </p>
          )}
        </article>
      )}
    </Loaded>
  );
}

function Course({ events }: { events: readonly JobEvent[] }): ReactNode {
  const route = events.find((event) => event.type === "routed");
  const draft = events
    .slice(events.findLastIndex(({ type }) => type === "asking") + 1)
    .map((event) => (event.type === "text" ? event.text : ""))
    .join("");
  const steps = events.flatMap((event, at) => {
    if (event.type !== "call") return [];
    const ended = events.slice(at).find((later) => later.type === "step" && later.id === event.id);
    return <StepLine key={at} {...(ended?.type === "step" ? ended.step : event)} />;
  });
  return (
    <>
      {route && (
        <p className="muted">
          <Badge of={route.mode} /> {route.reason}
        </p>
      )}
      {steps.length > 0 && <ol className="steps">{steps}</ol>}
      {draft && (
        <div className="draft">
          <small>{t("A draft, not yet checked")}</small>
          <Markdown text={draft} />
        </div>
      )}
    </>
  );
}
