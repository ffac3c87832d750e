import { DateTime } from "luxon";
import { InputError } from "../../errors.ts";
import { memoise } from "../../text/memoise.ts";

export const DATE_ORDERS = ["day-first", "month-first"] as const;
type DateOrder = (typeof DATE_ORDERS)[number];

const TIME =
  /^(\d{1,4})([-/.])(\d\d?)\2(\d{1,4})(?:[T ]+(\d\d?):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))? ?([AP]M)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?)?$/i;
/** From 1973 to 2286. */
const EPOCH = /^\d{9,10}(\d{3}|\.\d+)?$/;

/** Reads the times of one file. */
export class Times {
  /** Whether some time named no zone. */
  hasAssumed = false;
  readonly #zone: string;
  readonly #order: DateOrder | undefined;
  /** By the hour, since a calendar is far slower than adding minutes. */
  readonly #startOf = memoise((key: string): number => {
    const [year, month, day, hour, zone] = key.split(" ");
    const parts = { year: Number(year), month: Number(month), day: Number(day), hour: Number(hour) };
    return DateTime.fromObject(parts, { zone }).toMillis();
  }, 100_000);

  constructor(zone: string, order: DateOrder | undefined) {
    this.#zone = zone;
    this.#order = order;
  }

  /** In epoch milliseconds, or NaN. Throws where the day cannot be told from the month. */
  read(text: string): number {
    if (EPOCH.test(text)) return Number(text) * (Number(text) < 1e10 ? 1000 : 1);
    const [, first = "", mark, second, third = "", hour = 0, minute = 0, seconds = 0, half, offset] =
      TIME.exec(text) ?? [];
    if (first.length !== 4 && third.length !== 4) return Number.NaN;
    if (first.length !== 4 && mark !== "." && !this.#order)
      throw new InputError(
        `"${text}" may start with the day or with the month. Add --dates day-first or --dates month-first.`,
      );
    const date =
      first.length === 4
        ? [first, second, third]
        : this.#order === "month-first"
          ? [third, first, second]
          : [third, second, first];
    const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
    this.hasAssumed ||= offset === undefined;
    const zone =
      offset === undefined ? this.#zone : `UTC${offset.replace(/z|utc/i, "").replace(/(\d\d)(\d\d)/, "$1:$2")}`;
    return (
      this.#startOf(`${date.join(" ")} ${hours} ${zone}`) + Math.round((Number(minute) * 60 + Number(seconds)) * 1000)
    );
  }
}
