import { firstImpact } from '../../../core/impact.ts';
import { lineContactTimes, signedDistance } from '../../../core/line.ts';
import { routeOf } from '../../../core/route.ts';
import type { Ball, Segment, Vec2 } from '../../../core/types.ts';
import { cross, dot, length, subtract, vec } from '../../../core/vec2.ts';
import { ballAt, drawAimedBall, drawBall, drawVector, drawWall, wallFrom } from './scenes.ts';
import type { Task } from './task.ts';

export type BallAndWall = { ball: Ball; wall: Segment };
type BallAndPoint = { ball: Ball; point: Vec2 };

/** A later hit would need a drawing too wide to read. */
const LATEST = 8;

/** When the ball touches either side of the endless line, ascending; none if it moves parallel. */
function contacts({ ball, wall }: BallAndWall): number[] {
  const sides = ['left', 'right'] as const;
  return sides.flatMap((side) => lineContactTimes(routeOf(ball), wall, side)).sort((a, b) => a - b);
}

/** A ball approaches until it is halfway between touching and leaving. */
function hitBetween([touch, leave]: number[]): number | null {
  return touch !== undefined && leave !== undefined && touch + leave > 0 ? Math.max(0, touch) : null;
}

export const lineTime = (input: BallAndWall): number | null => hitBetween(contacts(input));

/** Mistakes that lines and points share, given when the ball touches and when it would leave. */
function rootMistakes<I extends { ball: Ball }>(roots: (input: I) => number[]): Task<I>['mistakes'] {
  const hit = (input: I): number | null => hitBetween(roots(input));
  return {
    laterRoot: (input) => (hit(input) === null ? null : roots(input)[1]),
    pastHit: (input) => roots(input)[0] ?? null,
    overlapMissed: (input) => (hit(input) === 0 ? null : hit(input)),
    overlapNegative: (input) => (hit(input) === 0 ? roots(input)[0] : hit(input)),
    firstAhead: (input) => roots(input).find((time) => time >= 0) ?? null,
    hitWhileLeaving: (input) => ((roots(input)[1] ?? 0) > 0 ? (hit(input) ?? 0) : null),
    pastAsNow: (input) => (roots(input).length > 0 ? (hit(input) ?? 0) : null),
  };
}

export const FLOOR = wallFrom([1, 1], [7, 1]);

export const lineImpactTask: Task<BallAndWall> = {
  name: 'lineImpact',
  returns: 'time',
  expected: lineTime,
  named: {
    fromTheLeft: { ball: ballAt([2, 5], [1, -1]), wall: FLOOR },
    fromTheRight: { ball: ballAt([2, -4], [1, 2]), wall: FLOOR },
    verticalWall: { ball: ballAt([0, 1], [2, 0.5], 0.5), wall: wallFrom([5, 0], [5, 5]) },
    beyondTheEnd: { ball: ballAt([5, 4], [2, -1]), wall: wallFrom([1, 1], [4, 1]) },
    movingAway: { ball: ballAt([3, 4], [1, 1]), wall: FLOOR },
    parallel: { ball: ballAt([2, 3], [2, 0]), wall: FLOOR },
    standingStill: { ball: ballAt([3, 3], [0, 0]), wall: FLOOR },
    overlapApproaching: { ball: ballAt([3, 1.5], [1, -1]), wall: FLOOR },
    overlapLeaving: { ball: ballAt([3, 1.5], [1, 1]), wall: FLOOR },
  },
  random(draw) {
    const input = { ball: drawBall(draw), wall: drawWall(draw) };
    return (lineTime(input) ?? 0) <= LATEST ? input : null;
  },
  mistakes: {
    centreOnly: (input) => {
      const [touch = 0, leave = 0] = contacts(input);
      return touch + leave > 0 ? (touch + leave) / 2 : null;
    },
    ...rootMistakes(contacts),
    oneSide: (input) => {
      const [right = 0] = lineContactTimes(routeOf(input.ball), input.wall, 'right');
      return lineTime(input) === null ? null : Math.max(0, right);
    },
    radiusNotScaled: ({ ball, wall }) =>
      lineTime({ ball: { ...ball, radius: ball.radius / length(subtract(wall.end, wall.start)) }, wall }),
    dividedByZero: (input) =>
      contacts(input).length > 0 ? lineTime(input) : signedDistance(input.ball.position, input.wall) / 0,
  },
};

export function pointTime({ ball, point }: BallAndPoint): number | null {
  return firstImpact(routeOf(ball), { start: point, end: point })?.time ?? null;
}

/** Both roots of ‖A₀ + vt‖ = r. */
function pointContacts({ ball, point }: BallAndPoint): number[] {
  const [a, v] = [subtract(ball.position, point), ball.velocity];
  const root = Math.sqrt(ball.radius ** 2 * dot(v, v) - cross(a, v) ** 2);
  return root > 0 ? [-root, root].map((offset) => (offset - dot(a, v)) / dot(v, v)) : [];
}

const PEG = vec(5, 1);

export const pointImpactTask: Task<BallAndPoint> = {
  name: 'pointImpact',
  returns: 'time',
  expected: pointTime,
  named: {
    headOn: { ball: ballAt([0, 1], [2, 0]), point: PEG },
    offCentre: { ball: ballAt([0, 2.5], [2, 0], 2.5), point: PEG },
    passingBy: { ball: ballAt([0, 3], [2, 0]), point: PEG },
    movingAway: { ball: ballAt([2, 1], [-2, 0]), point: PEG },
    standingStill: { ball: ballAt([2, 1], [0, 0]), point: PEG },
    overlapApproaching: { ball: ballAt([4.5, 1.5], [2, 0]), point: PEG },
    overlapLeaving: { ball: ballAt([5.5, 1.5], [2, 0]), point: PEG },
  },
  random(draw) {
    const point = drawVector(draw, 3, 1);
    return { ball: drawAimedBall(draw, point), point };
  },
  mistakes: {
    ...rootMistakes(pointContacts),
    radiusNotSquared: ({ ball, point }) =>
      pointTime({ ball: { ...ball, radius: Math.sqrt(ball.radius) }, point }),
    negativeRoot: (input) => {
      const isApproaching = dot(subtract(input.point, input.ball.position), input.ball.velocity) > 0;
      return pointTime(input) ?? (isApproaching ? NaN : null);
    },
    distanceForTime: (input) => {
      const time = pointTime(input);
      return time && time * length(input.ball.velocity);
    },
  },
};
