// The usual kinds of value, each with the words that follow a flag's name when the value is wrong.
import { z } from "zod";
import type { Declared } from "./option.ts";

export const text = z.string("must be text");
export const toggle = z.boolean("must be true or false");

export function listOf<Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> {
  return z.array(item, "must be a list").readonly();
}

export function oneOf<const Values extends readonly string[]>(
  values: Values,
): z.ZodEnum<z.util.ToEnum<Values[number]>> {
  return z.enum(values, `must be one of ${values.join(", ")}`);
}

export function wholeNumber(least: number, most: number): z.ZodNumber {
  return z.int(`must be a whole number from ${least} to ${most}`).min(least).max(most);
}

export function numberBetween(least: number, most: number, what: string): z.ZodNumber {
  return z.number(`must be ${what}`).min(least).max(most);
}

/** An option's schema without the wrappers that make it optional or read-only. */
export function coreOf(schema: z.core.$ZodType): z.core.$ZodType {
  const isWrapper =
    schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodReadonly;
  return isWrapper ? coreOf(schema.unwrap()) : schema;
}

/** The value of a flag, a variable or a YAML key. What cannot be read is left for the schema to refuse. */
export function valueOfTyped({ schema, read, off }: Declared, typed: unknown): unknown {
  if (read) return read(typed);
  const core = coreOf(schema);
  if (typed === false && off && !schema.safeParse(false).success) return core instanceof z.ZodNumber ? 0 : undefined;
  if (core instanceof z.ZodArray) return itemsIn(typed).map((item) => asType(core.element, item));
  return asType(core, typed);
}

function asType(schema: z.core.$ZodType, typed: unknown): unknown {
  if (typeof typed !== "string") return typed;
  if (schema instanceof z.ZodNumber) return numberIn(typed);
  return schema instanceof z.ZodBoolean ? (z.stringbool().safeParse(typed).data ?? typed) : typed;
}

/** From "0.3", "0,3", "30%" or "$0.3". Anything else is NaN. */
export function numberIn(typed: string): number {
  const [, digits, percent] = /^\$?(\d*[.,]?\d+)(%?)$/.exec(typed.trim()) ?? [];
  return Number(digits?.replace(",", ".")) / (percent ? 100 : 1);
}

/** From a list, or from text with commas, or from both at once, as a repeated flag gives them. */
export function itemsIn(typed: unknown): unknown[] {
  const split = (list: string): string[] => list.split(",").flatMap((item) => item.trim() || []);
  return [typed].flat().flatMap((item) => (typeof item === "string" ? split(item) : [item]));
}

/** For a list whose items may hold commas, such as paths. Only a variable or a YAML text is split, at `separator`. */
export function wholeItems(separator: string | RegExp): (typed: unknown) => unknown {
  return (typed) => (typeof typed === "string" ? typed.split(separator).filter(Boolean) : typed);
}
