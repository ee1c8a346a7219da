// A ball and a wall that has ends.
import { firstImpact } from '../../../src/core/impact.ts';
import { routeOf } from '../../../src/core/route.ts';
import type { Impact, Vec2 } from '../../../src/core/types.ts';
import { add, isZero, normalize, rotate, scale, turnLeft, vec } from '../../../src/core/vec2.ts';
import { ballOf, bOf, wallOf } from '../../../src/figure/ball-and-wall.ts';
import { fill, fixed, sample } from '../../../src/figure/index.ts';
import { outcomeOfShot, type Shot } from '../../ball-vs-line/figures/shot.ts';
import { impactTime } from '../../ball-vs-line/outcome.ts';

export type Part = 'face' | 'tail' | 'head' | 'nothing';

/** ‖B‖ is 5, and the ball meets the line well past the head. */
export const WIDE_SHOT: Shot = {
  ball: vec(5, 10),
  velocity: vec(2, -1),
  tail: vec(4, 2),
  head: vec(8, 5),
  radius: 1,
};
export const ON_THE_FACE = { ball: vec(2, 7) };
export const END_ON = { ball: vec(12, 10), velocity: vec(-2, -2) };

export const hitOf = (shot: Shot): Impact | null => firstImpact(routeOf(ballOf(shot)), wallOf(shot));

/** When chapter 5 says that the ball hits: it takes the wall for an endless line. */
export const lineTimeOf = (shot: Shot): number | null => impactTime(outcomeOfShot(shot));

export function partOf(hit: Impact | null): Part {
  if (!hit) return 'nothing';
  return hit.feature === 'start' ? 'tail' : hit.feature === 'end' ? 'head' : 'face';
}

/** The outline of everything within `radius` of the wall: half a circle round each end. */
export function capsuleOutline(shot: Shot, radius: number): Vec2[] {
  const left = scale(isZero(bOf(shot)) ? vec(0, 1) : turnLeft(normalize(bOf(shot))), radius);
  return [shot.tail, shot.head].flatMap((end, half) =>
    sample(half * Math.PI, (half + 1) * Math.PI, (angle) => add(end, rotate(left, angle)), 24),
  );
}

export function timeOrNever(
  time: number | null | undefined,
  text: { seconds: string; never: string },
): string {
  return typeof time === 'number' ? fill(text.seconds, { time: fixed(time) }) : text.never;
}
