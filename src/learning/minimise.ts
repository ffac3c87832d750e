/** Returns its value at `point`, and fills `gradient`, which comes zeroed. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

const REMEMBERED_STEPS = 8;
const MOST_STEPS = 500;
const TOLERANCE = 1e-7;

interface Step {
  readonly move: Float64Array;
  readonly gradientChange: Float64Array;
  readonly curvature: number;
}

/** The lowest point of a smooth convex function, by L-BFGS with backtracking. */
export function minimise(objective: Objective, start: Float64Array): Float64Array {
  const evaluate = (point: Float64Array): { point: Float64Array; value: number; gradient: Float64Array } => {
    const gradient = new Float64Array(point.length);
    return { point, value: objective(point, gradient), gradient };
  };
  const steps: Step[] = [];
  let here = evaluate(start);
  for (let taken = 0; taken < MOST_STEPS; taken++) {
    const uphill = newtonDirection(here.gradient, steps);
    const slope = dot(uphill, here.gradient);
    if (slope <= TOLERANCE * Math.max(1, here.value)) break;

    let size = 1;
    let next = evaluate(plus(here.point, uphill, -size));
    while (next.value > here.value - 1e-4 * size * slope && size > 1e-12) {
      size /= 2;
      next = evaluate(plus(here.point, uphill, -size));
    }
    const move = plus(next.point, here.point, -1);
    const gradientChange = plus(next.gradient, here.gradient, -1);
    const curvature = dot(move, gradientChange);
    if (curvature <= 0) break;
    if (steps.push({ move, gradientChange, curvature }) > REMEMBERED_STEPS) steps.shift();
    here = next;
  }
  return here.point;
}

/** The gradient times the inverse Hessian that the recent steps imply. */
function newtonDirection(gradient: Float64Array, steps: readonly Step[]): Float64Array {
  let direction = gradient;
  const shares = steps.toReversed().map(({ move, gradientChange, curvature }) => {
    const share = dot(move, direction) / curvature;
    direction = plus(direction, gradientChange, -share);
    return share;
  });
  const last = steps.at(-1);
  const scale = last ? last.curvature / dot(last.gradientChange, last.gradientChange) : 1;
  direction = plus(new Float64Array(direction.length), direction, scale);
  for (const { move, gradientChange, curvature } of steps) {
    direction = plus(direction, move, (shares.pop() ?? 0) - dot(gradientChange, direction) / curvature);
  }
  return direction;
}

function plus(a: Float64Array, b: Float64Array, times: number): Float64Array {
  const sum = a.slice();
  for (let at = 0; at < sum.length; at++) sum[at] = (a[at] ?? 0) + times * (b[at] ?? 0);
  return sum;
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}
