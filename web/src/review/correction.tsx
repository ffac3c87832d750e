import { type ReactNode, useState } from "react";
import type { Subject } from "../../../src/experiments/review/labels.ts";
import type { Label } from "../../../src/pairs/scale.ts";
import { send, url, useAction } from "../api.ts";
import { Section } from "../parts/page.tsx";
import { Failure } from "../parts/states.tsx";
import { t } from "../words.ts";
import { LabelKeys } from "./label-keys.tsx";

export interface Given {
  readonly id: string;
  readonly subject: Subject;
  readonly label: Label;
}

interface Labels {
  /** In order. */
  readonly given: readonly Given[];
  readonly error: Error | undefined;
  give(subject: Subject, label: Label): void;
  readonly undo: (() => void) | undefined;
}

export function useLabels(): Labels {
  const [given, setGiven] = useState<Given[]>([]);
  const { run, error } = useAction();
  const last = given.at(-1);
  const give = (subject: Subject, label: Label): void =>
    run(async () => {
      const { id } = await send<"giveLabel">("POST", "/labels", { subject, label });
      setGiven([...given, { id, subject, label }]);
    });
  const undo =
    last && (() => run(() => send("DELETE", url`/labels/${last.id}`).then(() => setGiven(given.slice(0, -1)))));
  return { given, error, give, undo };
}

export function Correction({ subject, labels }: { subject: Subject; labels: readonly Label[] }): ReactNode {
  const { given, error, give, undo } = useLabels();
  const last = given.at(-1);
  return (
    <Section
      title={t("Teach the judge")}
      hint={last && <output>{t("In the memory as {label}", { label: `${last.label}` })}</output>}
    >
      <LabelKeys scale={labels.map((label) => ({ label }))} onLabel={(label) => give(subject, label)} onUndo={undo} />
      <Failure error={error} />
    </Section>
  );
}
