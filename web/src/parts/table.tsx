import type { ReactNode } from "react";

/** A heading, a cell, and the class of both: "figure" for numbers, "wide" for the text that takes the spare room. */
export type Column<Row> = readonly [
  heading: string,
  cell: (row: Row, at: number) => ReactNode,
  kind?: "figure" | "wide",
];

interface TableProps<Row> {
  readonly rows: readonly Row[];
  readonly columns: readonly (Column<Row> | false)[];
  isMarked?(row: Row, at: number): boolean;
}

/** A link or a button of the class "whole" takes the clicks of its entire row. */
export function Table<Row>({ rows, columns: all, isMarked }: TableProps<Row>): ReactNode {
  const columns = all.filter((column) => column !== false);
  return (
    <div className="table">
      <table>
        <thead>
          <tr>
            {columns.map(([heading, , kind], at) => (
              <th key={at} className={kind}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr key={at} className={isMarked?.(row, at) ? "marked" : undefined}>
              {columns.map(([, cell, kind], column) => (
                <td key={column} className={kind}>
                  {cell(row, at)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
