import { InputError } from "../errors.ts";

/** Each with the figure that it bounds, and the side on which that must stay. */
const GATES = {
  minAccuracy: { figure: "accuracy", sign: 1 },
  minKappa: { figure: "kappa", sign: 1 },
  minMacroF1: { figure: "macroF1", sign: 1 },
  maxCalibrationError: { figure: "calibrationError", sign: -1 },
} as const;

export type Limits = Partial<Record<keyof typeof GATES, number>>;
type Figures = Partial<Record<(typeof GATES)[keyof Limits]["figure"], number | null>>;

export interface Gate {
  figure: string;
  limit: number;
  /** Null where it could not be measured, which meets no gate. */
  value: number | null;
  met: boolean;
}

const GATE_NAMES = Object.keys(GATES) as (keyof Limits)[];

/** Refuses a limit that cannot be meant before the work is done, and returns the check for after it. */
export function gatesFor(limits: Limits): (figures: Figures | undefined) => Gate[] {
  const gates = GATE_NAMES.flatMap((name) => {
    const limit = limits[name];
    if (limit === undefined) return [];
    if (limit >= 0 && limit <= 1) return { ...GATES[name], limit };
    throw new InputError(`The limit on ${GATES[name].figure} must be a number from 0 to 1, such as 0.75 or 75%.`);
  });
  return (figures) =>
    gates.map(({ figure, sign, limit }) => {
      const value = figures?.[figure] ?? null;
      return { figure, limit, value, met: value !== null && sign * (value - limit) >= -1e-12 };
    });
}
