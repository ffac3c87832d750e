import type { ReactNode } from "react";
import type { Reply } from "../api.ts";
import { textsIn } from "../forms.ts";
import { Form, Select } from "../parts/controls.tsx";
import { Section } from "../parts/page.tsx";
import { Notes } from "../parts/states.tsx";
import { Table } from "../parts/table.tsx";
import { shown, t } from "../words.ts";

export interface Reading {
  readonly columns?: { query?: string; id?: string; label?: string; ignore?: string[] };
  readonly sheet?: string;
  readonly encoding?: string;
}

interface ColumnsProps {
  readonly preview: Reply<"previewPairs">;
  readonly reading: Reading;
  onChange(reading: Reading): void;
}

const PARTS = ["query", "id", "label"] as const;
type Role = (typeof PARTS)[number] | "card" | "ignore";

/** What each column is taken for, which can be changed. */
export function Columns({ preview: { columns, rows, notes }, reading, onChange }: ColumnsProps): ReactNode {
  const { ignore = [], ...chosen } = reading.columns ?? {};
  const roles = new Map<string, Role>([
    ...PARTS.flatMap((part) => (columns[part] === null ? [] : [[columns[part], part] as const])),
    ...columns.card.map((name) => [name, "card"] as const),
    ...[...columns.withheld, ...ignore].map((name) => [name, "ignore"] as const),
  ]);
  const assign = (name: string, role: Role): void => {
    const others = Object.fromEntries(Object.entries(chosen).filter(([, column]) => column !== name));
    const ignored = [...ignore.filter((column) => column !== name), ...(role === "ignore" ? [name] : [])];
    onChange({
      ...reading,
      columns: { ...others, ignore: ignored, ...(role !== "ignore" && role !== "card" && { [role]: name }) },
    });
  };
  const names = { query: t("Query"), id: t("Id"), label: t("Label"), card: t("Card"), ignore: t("Left out") };
  // A column that is recognised as something else cannot be forced into the card.
  const optionsFor = (name: string): [Role, string][] =>
    (Object.entries(names) as [Role, string][]).filter(
      ([role]) => role !== "card" || [...columns.card, ...ignore, ...Object.values(chosen)].includes(name),
    );
  return (
    <Section title={t("Columns")}>
      <div className="stack">
        <div className="roles">
          {[...roles].map(([name, role]) => (
            <div key={name} data-role={role}>
              <span title={name}>{name}</span>
              <Select name={name} value={role} options={optionsFor(name)} onChange={(next) => assign(name, next)} />
            </div>
          ))}
        </div>
        <Notes notes={notes} />
        <Table
          rows={rows}
          columns={[
            [t("Query"), ({ query }) => shown(query?.slice(0, 60))],
            [t("Card"), ({ text }) => text, "wide"],
            columns.label !== null && [t("Label"), ({ label }) => shown(label), "figure"],
          ]}
        />
      </div>
    </Section>
  );
}

/** Each under the name of its flag too, which is how an error calls it. */
const MENDS = [
  ["query", "Column of queries"],
  ["label", "Column of labels"],
  ["sheet", "Sheet"],
  ["encoding", "Encoding"],
] as const;

/** For a file that could not be read as it was. */
export function ReadingForm({ onChange }: Pick<ColumnsProps, "onChange">): ReactNode {
  return (
    <Form
      className="stack"
      onSubmit={(form) => {
        const { query, label, sheet, encoding } = textsIn(form);
        onChange({ columns: { query, label }, sheet, encoding });
      }}
    >
      <div className="fields">
        {MENDS.map(([name, heading]) => (
          <label key={name}>
            {t(heading)} (--{name}) <input name={name} />
          </label>
        ))}
      </div>
      <div className="row">
        <button type="submit">{t("Read it again")}</button>
      </div>
    </Form>
  );
}
