import type { ReactNode } from "react";
import { percent, range, t } from "../words.ts";

interface Point {
  readonly x: number;
  readonly n: number;
  readonly accuracy: number;
  readonly accuracyInterval: readonly [number, number];
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 170, 38, 16, 8, 34];

/** Accuracy, with its intervals, against another share. With a diagonal, the axes are alike. */
export function Plot({
  axis,
  points,
  hasDiagonal,
}: {
  axis: string;
  points: readonly Point[];
  hasDiagonal?: boolean;
}): ReactNode {
  const [xs, ys] = [points.map(({ x }) => x), points.flatMap(({ accuracyInterval }) => accuracyInterval)];
  const up = ticksFor(hasDiagonal ? [...xs, ...ys] : ys);
  const across = hasDiagonal ? up : ticksFor(xs);
  const x = (value: number): number => LEFT + placeOf(value, across) * (WIDTH - LEFT - RIGHT);
  const y = (value: number): number => HEIGHT - BOTTOM - placeOf(value, up) * (HEIGHT - BOTTOM - TOP);
  return (
    <svg className="plot" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${t("Accuracy")}, ${axis}`}>
      {up.map((tick) => (
        <g key={tick}>
          <line className="grid" x1={LEFT} x2={WIDTH - RIGHT} y1={y(tick)} y2={y(tick)} />
          <text x={LEFT - 6} y={y(tick) + 3} textAnchor="end">
            {percent(tick, 0)}
          </text>
        </g>
      ))}
      {across.map((tick) => (
        <text key={tick} x={x(tick)} y={HEIGHT - BOTTOM + 14} textAnchor="middle">
          {percent(tick, 0)}
        </text>
      ))}
      <text x={(WIDTH + LEFT - RIGHT) / 2} y={HEIGHT - 4} textAnchor="middle">
        {axis}
      </text>
      {hasDiagonal && <line className="diagonal" x1={LEFT} y1={HEIGHT - BOTTOM} x2={WIDTH - RIGHT} y2={TOP} />}
      <polyline points={points.map((point) => `${x(point.x)},${y(point.accuracy)}`).join(" ")} />
      {points.map(({ x: share, n, accuracy, accuracyInterval: [low, high] }) => (
        <g key={share}>
          <title>{`${percent(share, 0)}: ${percent(accuracy)} (${range([low, high], percent)}), n = ${n}`}</title>
          <line className="whisker" x1={x(share)} x2={x(share)} y1={y(low)} y2={y(high)} />
          <circle cx={x(share)} cy={y(accuracy)} r={3} />
        </g>
      ))}
    </svg>
  );
}

function placeOf(value: number, ticks: readonly number[]): number {
  const [first = 0, last = 1] = [ticks[0], ticks.at(-1)];
  return (value - first) / (last - first);
}

/** Round percentages that enclose these shares. */
function ticksFor(shares: readonly number[]): number[] {
  const [low, high] = [100 * Math.min(...shares), 100 * Math.max(...shares)];
  const step = [1, 2, 5, 10].find((one) => (high - low) / one <= 5) ?? 20;
  const first = Math.min(100 - step, Math.floor(low / step + 1e-9) * step);
  const count = Math.max(1, Math.ceil((high - first) / step - 1e-9));
  return Array.from({ length: count + 1 }, (_, at) => (first + at * step) / 100);
}
