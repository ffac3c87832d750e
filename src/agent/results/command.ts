import { z } from "zod";
import { defineCommand, type Row } from "../command.ts";
import { columnOf, orderBy } from "./columns.ts";
import { testOf } from "./conditions.ts";
import { totalled } from "./totals.ts";

const SHOWN = 20;
const list = (description: string): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  z.array(z.string()).optional().describe(description);

export const resultsCommand = defineCommand({
  name: "results",
  description: "Filter, group, total, sort or page a saved result, exactly.",
  input: z.object({
    handle: z.string().regex(/^r[0-9]+$/, "give a handle such as r1"),
    where: list("all must hold: price<100, city=Nice|Menton, name~part, phone!=null"),
    groupBy: list("count by these fields"),
    compute: list("count, sum(x), mean(x), median(x), min(x), max(x), distinct(x)"),
    sort: list("fields; -price descends"),
    select: list("fields to keep"),
    offset: z.int().min(0).optional().describe("rows to skip"),
    limit: z.int().min(1).optional().describe("rows to keep"),
  }),
  arguments: ["handle"],
  examples: [
    'lotsman results r1 --where "price<100" --sort=-price --limit 10',
    'lotsman results r1 --group-by city --compute "sum(price)"',
  ],
  run({ handle, where = [], groupBy = [], compute = [], sort = [], select = [], offset = 0, limit }, { results }) {
    const { rows: all, complete, notes, about, supplied } = results.load(handle);
    const tests = where.map((condition) => testOf(condition, all));
    const matching = all.filter((row) => tests.every((test) => test(row)));
    const isTotalled = groupBy.length + compute.length > 0;
    const table = isTotalled ? totalled(matching, all, groupBy, compute) : { rows: matching, notes: [] };
    const fieldsFrom = isTotalled ? table.rows : all;

    const orders = (sort.length === 0 && groupBy.length > 0 ? ["-count"] : sort).map((key) =>
      orderBy(columnOf(fieldsFrom, key.replace(/^[-+]| (asc|desc)$/i, "")), /^-| desc$/i.test(key)),
    );
    const sorted = table.rows.toSorted((a, b) => orders.reduce((found, order) => found || order(a, b), 0));
    const kept = sorted.slice(offset, limit && offset + limit);
    const columns = select.map((field) => columnOf(fieldsFrom, field));
    const selected = (row: Row): Row =>
      Object.fromEntries(columns.map(({ name, value }) => [name, value(row) ?? null]));

    const filter = where.length > 0 ? ` where ${where.join(", ")}` : "";
    const verb = isTotalled ? "totalled" : sort.length > 0 ? "sorted" : filter ? "filtered" : "took rows of";
    const cut =
      kept.length < sorted.length
        ? [
            `Only ${kept.length} of the ${sorted.length} ${isTotalled ? "groups" : "matching rows"} of ${handle} were kept${offset ? `, after the first ${offset}` : ""}.`,
          ]
        : [];
    return {
      summary: `${verb} ${handle}${filter}${groupBy.length > 0 ? ` by ${groupBy.join(", ")}` : ""}`,
      rows: columns.length > 0 ? kept.map(selected) : kept,
      show: limit ?? SHOWN,
      notes: [...notes, ...table.notes, ...cut],
      ...{ complete, about, supplied },
    };
  },
});
