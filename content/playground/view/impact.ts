// An impact, laid out as in chapter 5.
import { positionAt, routeOf } from '../../../src/core/route.ts';
import { add, advance, cross, distance, isZero, length, subtract, vec } from '../../../src/core/vec2.ts';
import type { Scene as FigureScene } from '../../../src/figure/definition.ts';
import * as kit from '../../../src/figure/index.ts';
import type { Stop } from '../model/simulation.ts';
import type Text from '../text/en.ts';
import { ARROW_SECONDS } from './handles.ts';

const { arrow, circle, curve, endlessLine, fill, fixed, fixedVector, polygon, sample, signed, spot } = kit;
const tex = String.raw;
const DISTANCE = tex`\frac{\A(t) \times \B}{\norm{\B}}`;
const MOVING = tex`\tone{result}{\val{start}} \tone{velocity}{{}\term{rate}}\,t`;
const THEREFORE = tex`\;\Rightarrow\; \tone{impact}{t = \val{time}}`;

export const FORMULAS = {
  rule: tex`\tone{result}{d} = ${DISTANCE} = \pm r`,
  a: tex`\A = \tone{a}{\val{a}}`,
  b: tex`\B = \tone{b}{\val{b}}`,
  straight: tex`${DISTANCE} = \frac{${MOVING}}{\tone{b}{\val{base}}}`,
  thrown: tex`${DISTANCE} = \frac{${MOVING} \term{bend}\,t^2}{\tone{b}{\val{base}}}`,
  face: tex`\tone{result}{d} = \val{distance} ${THEREFORE}`,
  start: tex`\norm{\A(t)} = \val{radius} ${THEREFORE}`,
  end: tex`\norm{\A(t) - \B} = \val{radius} ${THEREFORE}`,
};

/** False if the ball slid or rolled on the way, so that no one formula gives its route. */
function flewFreely({ from, gravity, bounce }: Stop): boolean {
  return distance(positionAt(routeOf(from, gravity), bounce.time), bounce.impact.center) < 1e-6;
}

/** A and B that fit in a square this wide are too small to read on the table. */
const TOO_SMALL = 3;

/** The square to enlarge, if this impact needs it. */
export function closeUpOf({ from, wall, bounce }: Stop): kit.Bounds | null {
  const { center } = bounce.impact;
  const rangeOf = (axis: 'x' | 'y'): [number, number] => {
    const all = [wall.start[axis], wall.end[axis], center[axis] - from.radius, center[axis] + from.radius];
    return [Math.min(...all), Math.max(...all)];
  };
  const [[left, right], [bottom, top]] = [rangeOf('x'), rangeOf('y')];
  const size = Math.max(right - left, top - bottom);
  const around = (middle: number): [number, number] => [middle - 0.8 * size, middle + 0.8 * size];
  return size < TOO_SMALL ? { x: around((left + right) / 2), y: around((bottom + top) / 2) } : null;
}

/** A, B and their parallelogram, with the ball as it touches. */
export function arrowMarks({ from, wall, bounce }: Stop, ballLabel?: string): kit.Marks {
  const { center, point } = bounce.impact;
  const b = subtract(wall.end, wall.start);
  return [
    polygon([wall.start, wall.end, add(center, b), center], 'result', { fill: 0.14 }),
    endlessLine(wall.start, wall.end, 'b', { weight: 1.25, opacity: 0.55 }),
    circle(center, from.radius, 'impact', { fill: 0.2, weight: 1.75, label: ballLabel }),
    isZero(b) ? spot(point, 'b') : arrow(wall.start, wall.end, 'b', { label: 'B' }),
    arrow(wall.start, center, 'a', { label: 'A' }),
  ];
}

/** What the table shows. Where there is a close-up, a frame takes the arrows' place. */
export function impactMarks(stop: Stop, closeUp: kit.Bounds | null): kit.Marks {
  const { from, bounce, gravity } = stop;
  const { center } = bounce.impact;
  const path = sample(0, bounce.time, (time) => positionAt(routeOf(from, gravity), time));
  const label = `t = ${fixed(bounce.time, 3)}`;
  return [
    flewFreely(stop) && curve(path, 'velocity', { dash: 'dashed', weight: 1.25 }),
    circle(from.position, from.radius, 'ink', { opacity: 0.35 }),
    closeUp
      ? [frameOf(closeUp), circle(center, from.radius, 'impact', { fill: 0.3, weight: 1.75, label })]
      : arrowMarks(stop, label),
    arrow(center, advance(center, bounce.after, ARROW_SECONDS), 'velocity', { weight: 2 }),
  ];
}

function frameOf({ x: [left, right], y: [bottom, top] }: kit.Bounds): kit.Marks {
  const corners = [vec(left, top), vec(right, top), vec(right, bottom), vec(left, bottom), vec(left, top)];
  return curve(corners, 'ink', { weight: 1.25 });
}

export function impactNumbers(stop: Stop | null, text: typeof Text): FigureScene {
  if (!stop) {
    const blank = { value: '–', tone: 'muted' } as const;
    const readouts = { cross: blank, side: blank, time: blank };
    return { panels: [], readouts, formulas: ['rule'], note: text.impactNotes.none, summary: '' };
  }
  const { from, wall, bounce, gravity } = stop;
  const { center, feature } = bounce.impact;
  const [a, b] = [subtract(center, wall.start), subtract(wall.end, wall.start)];
  const where = isZero(b) ? 'peg' : feature;
  const product = cross(a, b);
  const bend = cross(gravity, b) / 2;
  const route = flewFreely(stop) ? [bend === 0 ? 'straight' : 'thrown'] : [];
  const note = text.impactNotes[where];
  const time = fixed(bounce.time, 3);
  return {
    panels: [],
    readouts: {
      cross: { value: signed(product) + (product > 0 ? ' ⊙' : product < 0 ? ' ⊗' : ''), tone: 'result' },
      side: { value: text.sides[where] },
      time: { value: fill(text.after, { time }), tone: 'impact' },
    },
    formulas: ['a', 'b', ...(feature === 'start' || feature === 'end' ? [feature] : [...route, 'face'])],
    values: {
      a: fixedVector(a, 2),
      b: fixedVector(b, 2),
      start: cross(subtract(from.position, wall.start), b),
      rate: cross(from.velocity, b),
      bend,
      base: length(b),
      distance: signed(product / (length(b) || 1)),
      radius: from.radius,
      time,
    },
    note,
    summary: fill(text.impactSummary, {
      ball: bounce.ball + 1,
      wall: bounce.wall + 1,
      time,
      a,
      b,
      cross: product,
      note,
    }),
  };
}
