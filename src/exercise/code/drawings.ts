import { closestPointOnLine } from '../../core/line.ts';
import type { Ball, Segment, Vec2 } from '../../core/types.ts';
import { add, advance, dot, isZero, length, negate, normalize, project, scale } from '../../core/vec2.ts';
import { subtract, turnLeft, ZERO } from '../../core/vec2.ts';
import { arrow, circle, curve, endlessLine, label, line, polygon, ray, spot } from '../../figure/marks.ts';
import type { Marks } from '../../figure/marks.ts';
import type { Tone } from '../../figure/tones.ts';
import { short } from '../../text/numbers.ts';
import { isBall, isHit, isVector } from './answers.ts';
import type { FunctionName } from './catalog.ts';
import { centerAt } from './tasks/scenes.ts';
import type { AllInputs } from './tasks/task.ts';

/** One answer, the reader's or the right one. It may be of any type, but its numbers are finite. */
export interface Shown {
  answer: unknown;
  tone: Tone;
  bounces: Vec2[];
  noHit: string;
}

type Drawing = (input: AllInputs, shown: Shown) => Marks;

const GUIDE = { weight: 1.25, dash: 'dashed', opacity: 0.7 } as const;
const rightOf = (direction: Vec2): Vec2 => negate(turnLeft(normalize(direction)));

function twoArrows(a: Vec2, b: Vec2): Marks {
  return [arrow(ZERO, a, 'a', { label: 'A' }), arrow(ZERO, b, 'b', { label: 'B' })];
}

function resultArrow(from: Vec2, { answer, tone }: Shown, name: string): Marks {
  if (!isVector(answer)) return null;
  return isZero(answer)
    ? spot(from, tone, { label: name, font: 'vector' })
    : arrow(from, add(from, answer), tone, { label: name });
}

function wallMarks({ start, end }: Segment, isEndless = false): Marks {
  return [isEndless && endlessLine(start, end, 'b', { weight: 1, opacity: 0.6 }), arrow(start, end, 'b')];
}

function ballMarks(ball: Ball): Marks {
  return [
    circle(ball.position, ball.radius, 'ink', { fill: 0.06 }),
    !isZero(ball.velocity) && arrow(ball.position, centerAt(ball, 1), 'velocity', { label: 'v' }),
  ];
}

/** The ball where the answer says that it hits, or flying on if it says that it never does. */
function ghost(ball: Ball, time: unknown, { tone, noHit }: Shown): Marks {
  if (time === null) {
    const onward = !isZero(ball.velocity) && ray(ball.position, centerAt(ball, 1), tone, { dash: 'dashed' });
    return [onward, label(centerAt(ball, 2), noHit, tone)];
  }
  if (typeof time !== 'number') return null;
  const center = centerAt(ball, time);
  return [
    line(ball.position, center, tone, GUIDE),
    circle(center, ball.radius, tone, { fill: 0.2, label: `t = ${short(time)}` }),
  ];
}

export const DRAWINGS: Record<FunctionName, Drawing> = {
  add: ({ a, b }, shown) => [
    arrow(ZERO, a, 'a', { label: 'A' }),
    arrow(a, add(a, b), 'b', { label: 'B' }),
    resultArrow(ZERO, shown, 'A + B'),
  ],
  subtract: ({ a, b }, shown) => [twoArrows(a, b), resultArrow(b, shown, 'A − B')],
  // The number is drawn as the shadow on B that would give it.
  dot({ a, b }, { answer, tone }) {
    if (typeof answer !== 'number' || isZero(b)) return twoArrows(a, b);
    const shadow = scale(b, answer / dot(b, b));
    return [
      endlessLine(ZERO, b, 'b', { weight: 1, opacity: 0.5 }),
      line(a, project(a, b), 'muted', GUIDE),
      line(ZERO, shadow, tone, { weight: 9, opacity: 0.45 }),
      twoArrows(a, b),
      spot(shadow, tone, { label: `A · B = ${short(answer)}` }),
    ];
  },
  // The number is drawn as the parallelogram on B with that area, on the side that its sign says.
  cross({ a, b }, { answer, tone }) {
    if (typeof answer !== 'number' || isZero(b)) return twoArrows(a, b);
    const side = advance(project(a, b), rightOf(b), answer / length(b));
    const style = { weight: 1.5, fill: 0.18, label: `A × B = ${short(answer)}` };
    return [polygon([ZERO, b, add(b, side), side], tone, style), twoArrows(a, b)];
  },
  signedDistance({ point, wall }, { answer, tone }) {
    const given = [wallMarks(wall, true), arrow(wall.start, point, 'a', { label: 'A' }), spot(point, 'ink')];
    if (typeof answer !== 'number') return given;
    const foot = closestPointOnLine(point, wall);
    const tip = advance(foot, rightOf(subtract(wall.end, wall.start)), answer);
    return [given, line(foot, tip, tone, { weight: 3 }), spot(tip, tone, { label: `d = ${short(answer)}` })];
  },
  lineImpact: ({ ball, wall }, shown) => [
    wallMarks(wall, true),
    ghost(ball, shown.answer, shown),
    ballMarks(ball),
  ],
  reflect: ({ velocity, normal }, shown) => [
    endlessLine(ZERO, turnLeft(normal), 'b', { weight: 2.5 }),
    arrow(ZERO, normal, 'normal', { label: 'n' }),
    arrow(negate(velocity), ZERO, 'velocity', { label: 'v' }),
    resultArrow(ZERO, shown, 'v′'),
  ],
  pointImpact: ({ ball, point }, shown) => [
    ghost(ball, shown.answer, shown),
    ballMarks(ball),
    spot(point, 'b'),
  ],
  segmentImpact({ ball, wall }, shown) {
    const { answer } = shown;
    if (!isHit(answer))
      return [wallMarks(wall), answer === null && ghost(ball, null, shown), ballMarks(ball)];
    const center = centerAt(ball, answer.time);
    const normal = arrow(center, add(center, answer.normal), 'normal', { label: 'n' });
    return [wallMarks(wall), ghost(ball, answer.time, shown), ballMarks(ball), normal];
  },
  moveBall({ ball, walls }, { answer, tone, bounces }) {
    const heading = ({ position, velocity }: Ball): Marks =>
      !isZero(velocity) && arrow(position, advance(position, normalize(velocity), 1.4), 'velocity');
    return [
      walls.map(({ start, end }) => line(start, end, 'b', { weight: 3 })),
      curve([ball.position, ...bounces, ...(isBall(answer) ? [answer.position] : [])], tone, { weight: 1.5 }),
      bounces.map((at) => circle(at, ball.radius, tone, GUIDE)),
      circle(ball.position, ball.radius, 'ink', { fill: 0.06 }),
      heading(ball),
      isBall(answer) && [circle(answer.position, ball.radius, tone, { fill: 0.3 }), heading(answer)],
    ];
  },
};
