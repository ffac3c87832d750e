import { type Context, ROOT_CONTEXT, SpanKind, SpanStatusCode, type Tracer, trace } from "@opentelemetry/api";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import { detectResources, envDetector, resourceFromAttributes } from "@opentelemetry/resources";
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { quote } from "../calls/http.ts";
import { InputError, LotsmanError } from "../errors.ts";
import { answerOf, findRun, type Run } from "../experiments/runs/log.ts";
import type { Moment } from "../harness/timeline.ts";
import { TestSets } from "../pairs/test-sets.ts";
import type { Trace } from "../runs/trace.ts";
import { VERSION } from "../version.ts";
import { exportsContent, hasCollector } from "../workspace/export-later.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { type Span, spanOfAnswer, spanOfPair } from "./spans.ts";

/** With their prompts, so many stay under the usual limit of 4 MB a request. */
const SPANS_A_REQUEST = 100;

/** Sends a run to the collector that OpenTelemetry's variables name: an answer as one trace, and each pair as one. */
export async function exportRun(workspace: Workspace, reference: string): Promise<{ run: string; spans: number }> {
  if (!hasCollector())
    throw new InputError("No collector is named. Set OTEL_EXPORTER_OTLP_ENDPOINT, as in http://localhost:4318.");
  const run = findRun(workspace, reference);
  const [finished, exporter] = [new InMemorySpanExporter(), new OTLPTraceExporter()];
  const resource = resourceFromAttributes({ "service.name": "lotsman", "service.version": VERSION }).merge(
    detectResources({ detectors: [envDetector] }),
  );
  const tracer = new BasicTracerProvider({ resource, spanProcessors: [new SimpleSpanProcessor(finished)] }).getTracer(
    "lotsman",
    VERSION,
  );

  let spans = 0;
  const send = async (): Promise<void> => {
    const batch = finished.getFinishedSpans();
    finished.reset();
    const { code, error } = await new Promise<{ code: number; error?: Error }>((resolve) =>
      exporter.export(batch, resolve),
    );
    if (code !== 0)
      throw new LotsmanError(
        `The collector failed after ${spans} spans: ${quote(error?.message || "no answer")} Check OTEL_EXPORTER_OTLP_ENDPOINT and its headers.`,
      );
    spans += batch.length;
  };
  try {
    for (const span of spansOf(workspace, run)) {
      record(tracer, span, ROOT_CONTEXT);
      if (finished.getFinishedSpans().length >= SPANS_A_REQUEST) await send();
    }
    if (finished.getFinishedSpans().length > 0) await send();
    return { run: run.run, spans };
  } finally {
    await exporter.shutdown();
  }
}

function* spansOf(workspace: Workspace, run: Run): Generator<Span> {
  const answer = answerOf(run);
  if (answer) {
    const kept = [...workspace.runs.traces(run.run)] as { timeline?: Moment[] }[];
    yield spanOfAnswer(run, answer, kept.at(-1)?.timeline ?? []);
  } else if (run.command === "judge") {
    const testSets = new TestSets(workspace);
    for (const one of workspace.runs.traces(run.run) as Iterable<Trace>)
      if (!testSets.holds(one)) yield spanOfPair(run, one);
  } else throw new InputError(`The run ${run.run} has no traces to send. Choose a finished run of judge or ask.`);
}

function record(
  tracer: Tracer,
  { name, span: [start, end], attributes, content, error, children = [] }: Span,
  parent: Context,
): void {
  const kind = attributes["gen_ai.operation.name"] === "chat" ? SpanKind.CLIENT : SpanKind.INTERNAL;
  const span = tracer.startSpan(
    name,
    {
      kind,
      startTime: new Date(start),
      attributes: { ...attributes, ...(exportsContent() && content), "error.type": error },
    },
    parent,
  );
  if (error) span.setStatus({ code: SpanStatusCode.ERROR });
  for (const child of children) record(tracer, child, trace.setSpan(parent, span));
  span.end(new Date(end));
}
