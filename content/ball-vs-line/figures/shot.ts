// One ball and one wall: the scene that every figure of this chapter shares.
import { closestPointOnLine, signedDistance } from '../../../src/core/line.ts';
import type { Ball, Segment, Vec2 } from '../../../src/core/types.ts';
import { advance, isZero, subtract, vec } from '../../../src/core/vec2.ts';
import {
  alongAndAcross,
  arrow,
  circle,
  endlessLine,
  fill,
  fixed,
  line,
  pointHandle,
  ray,
  tipHandle,
  type Bounds,
  type Handle,
  type Marks,
  type Style,
} from '../../../src/figure/index.ts';
import { impactTime, outcomeOf, type Outcome } from '../outcome.ts';
import type { OutcomeText } from './en.ts';

export interface Shot {
  ball: Vec2;
  velocity: Vec2;
  tail: Vec2;
  head: Vec2;
  radius: number;
}

export const FIELD: Bounds = { x: [0, 16], y: [0, 12] };

/** ‖B‖ is 10, so the chapter can work this one by hand. */
export const OPENING_SHOT: Shot = {
  ball: vec(4, 6),
  velocity: vec(2, -1),
  tail: vec(5, 1),
  head: vec(13, 7),
  radius: 1,
};

export const VERTICAL_WALL = { tail: vec(10, 2), head: vec(10, 8) };
export const MOVING_AWAY = { velocity: vec(-2, 1) };
export const PARALLEL = { velocity: vec(2, 1.5) };

export const ballOf = ({ ball, velocity, radius }: Shot): Ball => ({ position: ball, velocity, radius });
export const wallOf = ({ tail, head }: Shot): Segment => ({ start: tail, end: head });
export const bOf = ({ tail, head }: Shot): Vec2 => subtract(head, tail);
export const centerAt = ({ ball, velocity }: Shot, time: number): Vec2 => advance(ball, velocity, time);
export const outcomeOfShot = (shot: Shot): Outcome => outcomeOf(ballOf(shot), wallOf(shot));

export function distanceAt(shot: Shot, time: number): number {
  return signedDistance(centerAt(shot, time), wallOf(shot));
}

export const SHOT_HANDLES: Record<'tail' | 'head' | 'ball' | 'velocity', Handle<Shot>> = {
  tail: pointHandle('tail', 'b', { guides: ({ head, velocity }) => alongAndAcross(head, velocity) }),
  head: pointHandle('head', 'b', { guides: ({ tail, velocity }) => alongAndAcross(tail, velocity) }),
  ball: pointHandle('ball', 'ink'),
  velocity: tipHandle('velocity', ({ ball }) => ball, 'velocity', {
    guides: (shot) => alongAndAcross(shot.ball, bOf(shot)),
  }),
};

export function wallMarks({ tail, head }: Shot, label?: string): Marks {
  return [
    endlessLine(tail, head, 'b', { weight: 1.25, opacity: 0.55 }),
    label ? arrow(tail, head, 'b', { label }) : line(tail, head, 'b', { weight: 3 }),
  ];
}

/** The ball at `time`, with its velocity and the path ahead of it. */
export function ballMarks(shot: Shot, time = 0): Marks {
  const { ball, radius } = shot;
  return [
    ray(ball, centerAt(shot, 1), 'velocity', { dash: 'dashed', weight: 1.25, opacity: 0.7 }),
    time > 0 && circle(ball, radius, 'ink', { opacity: 0.25 }),
    circle(centerAt(shot, time), radius, 'ink', { fill: 0.07, weight: 1.75, part: 'ball' }),
    arrow(ball, centerAt(shot, 1), 'velocity', { label: 'v' }),
  ];
}

/** The ball where it will be at the impact. */
export function ghostMarks(shot: Shot, outcome: Outcome, style?: Style): Marks {
  const time = impactTime(outcome);
  if (time === null) return null;
  const label = `t = ${fixed(time)}`;
  return circle(centerAt(shot, time), shot.radius, 'impact', {
    fill: 0.2,
    weight: 1.75,
    label,
    part: 'ghost',
    ...style,
  });
}

/** The shortest way from the line to the ball's centre at `time`. */
export function distanceMarks(shot: Shot, time: number): Marks {
  if (isZero(bOf(shot))) return null;
  const center = centerAt(shot, time);
  const style = { dash: 'dotted', weight: 2.25, label: 'd', part: 'distance' } as const;
  return line(closestPointOnLine(center, wallOf(shot)), center, 'result', style);
}

/** The impact in a few words, for a readout. */
export function verdict(outcome: Outcome, text: Pick<OutcomeText, 'verdicts'>): string {
  return fill(text.verdicts[outcome.kind], { time: fixed(impactTime(outcome) ?? 0) });
}

export function explanation(outcome: Outcome, text: OutcomeText): string {
  const times =
    'first' in outcome ? { first: fixed(outcome.first), second: fixed(outcome.second) } : undefined;
  return fill(text.explanations[outcome.kind], times ?? {});
}
