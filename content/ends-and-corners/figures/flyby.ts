// A ball and a single point.
import type { Vec2 } from '../../../src/core/types.ts';
import { vec } from '../../../src/core/vec2.ts';
import {
  AIM_HANDLES,
  ballMark,
  ballOf,
  centerAt,
  PATH,
  type Aim,
} from '../../../src/figure/ball-and-wall.ts';
import * as kit from '../../../src/figure/index.ts';
import { passOf, type Pass } from '../pass.ts';
import type { PassText } from './en.ts';

const { arrow, circle, endlessLine, fill, fixed, pointHandle, spot } = kit;

export interface Flyby extends Aim {
  point: Vec2;
  radius: number;
}

export const FIELD: kit.Bounds = { x: [0, 15], y: [0, 10] };

/** The path is level and passes 1.5 from the point, so the reader can count the answer off the grid. */
export const OPENING_FLYBY: Flyby = {
  ball: vec(3, 5.5),
  velocity: vec(2, 0),
  point: vec(10, 4),
  radius: 2.5,
};

export const FLYBY_PRESETS = {
  graze: { ball: vec(3, 6.5) },
  miss: { velocity: vec(2, 0.8) },
  bullseye: { ball: vec(3, 4) },
};

export const FLYBY_HANDLES: Record<'point' | 'ball' | 'velocity', kit.Handle<Flyby>> = {
  point: pointHandle('point', 'b'),
  ...AIM_HANDLES,
};

export const passOfFlyby = (flyby: Flyby): Pass => passOf(ballOf(flyby), flyby.point);

/** The point, and the ball at `time` on its path. */
export function flybyMarks(flyby: Flyby, time = 0): kit.Marks {
  const tip = centerAt(flyby, 1);
  return [
    endlessLine(flyby.ball, tip, 'velocity', PATH),
    ballMark(centerAt(flyby, time), flyby.radius, { fill: 0.05 }),
    arrow(flyby.ball, tip, 'velocity', { label: 'v' }),
    spot(centerAt(flyby, time), 'ink'),
    spot(flyby.point, 'b'),
  ];
}

/** Everywhere that the ball's centre is within one radius of the point. */
export function reachMarks({ point, radius }: Flyby): kit.Marks {
  return circle(point, radius, 'b', { fill: 0.08, dash: 'dashed', part: 'reach' });
}

export function explanation({ kind, times, h }: Pass, text: PassText): string {
  const [first = 0, second = 0] = times;
  return fill(text.passes[kind], { first: fixed(first), second: fixed(second), h: fixed(h) });
}
