import { firstImpact } from '../../../core/impact.ts';
import { signedDistance } from '../../../core/line.ts';
import { routeOf } from '../../../core/route.ts';
import type { Ball, Impact, Vec2 } from '../../../core/types.ts';
import { length, lerp, negate, normalize, scale, subtract, turnLeft } from '../../../core/vec2.ts';
import type { Hit } from '../solutions/segment-impact.ts';
import { type BallAndWall, FLOOR, lineTime, pointTime } from './impacts.ts';
import { ballAt, centerAt, drawAimedBall, drawWall, isClear, wallFrom } from './scenes.ts';
import type { Task } from './task.ts';

const impactOf = ({ ball, wall }: BallAndWall): Impact | null => firstImpact(routeOf(ball), wall);
const isOnFace = ({ feature }: Impact): boolean => feature === 'left' || feature === 'right';
const leftNormal = ({ wall }: BallAndWall): Vec2 => normalize(turnLeft(subtract(wall.end, wall.start)));

function faceNormal(input: BallAndWall, center: Vec2): Vec2 {
  return signedDistance(center, input.wall) > 0 ? negate(leftNormal(input)) : leftNormal(input);
}

/** The right time, with whatever normal `choose` picks. */
function withNormal(
  choose: (impact: Impact, input: BallAndWall) => Vec2,
): (input: BallAndWall) => Hit | null {
  return (input) => {
    const impact = impactOf(input);
    return impact && { time: impact.time, normal: choose(impact, input) };
  };
}

function hitOnEnd(ball: Ball, end: Vec2): Hit | null {
  const time = pointTime({ ball, point: end });
  return time === null ? null : { time, normal: normalize(subtract(centerAt(ball, time), end)) };
}

const expected = withNormal((impact) => impact.normal);

export const segmentImpactTask: Task<BallAndWall> = {
  name: 'segmentImpact',
  returns: 'hit',
  expected,
  named: {
    fromTheLeft: { ball: ballAt([2, 5], [1, -1]), wall: FLOOR },
    fromTheRight: { ball: ballAt([2, -4], [1, 2], 2), wall: FLOOR },
    verticalWall: { ball: ballAt([0, 1], [2, 0.5], 0.5), wall: wallFrom([5, 0], [5, 5]) },
    missesTheEnd: { ball: ballAt([6, 5], [1, -1]), wall: wallFrom([1, 1], [5, 1]) },
    clipsTheHead: { ball: ballAt([7.6, 5], [0, -2]), wall: FLOOR },
    clipsTheTail: { ball: ballAt([0.4, 5], [0, -2]), wall: FLOOR },
    endOn: { ball: ballAt([11, 1.6], [-2, 0]), wall: FLOOR },
    parallel: { ball: ballAt([2, 3], [2, 0]), wall: FLOOR },
    movingAway: { ball: ballAt([3, 4], [1, 1]), wall: FLOOR },
    overlapApproaching: { ball: ballAt([4, 1.5], [0.5, -1]), wall: FLOOR },
    overlapLeaving: { ball: ballAt([4, 1.5], [0.5, 1]), wall: FLOOR },
    overlapNearEnd: { ball: ballAt([6.5, 1.5], [2, 0.5]), wall: FLOOR },
  },
  random(draw) {
    const wall = drawWall(draw);
    const ball = drawAimedBall(draw, lerp(wall.start, wall.end, draw(0, 1, 0.5)));
    // Half of these would start overlapping, and crowd out the rest. The named cases cover that.
    return isClear(ball, wall) ? { ball, wall } : null;
  },
  mistakes: {
    endlessWall: (input) => {
      const time = lineTime(input);
      return time === null ? null : { time, normal: faceNormal(input, input.ball.position) };
    },
    endsIgnored: (input) => {
      const impact = impactOf(input);
      return impact && isOnFace(impact) ? expected(input) : null;
    },
    wallNormalAtEnd: withNormal(({ center }, input) => faceNormal(input, center)),
    normalOneSided: withNormal((impact, input) => (isOnFace(impact) ? leftNormal(input) : impact.normal)),
    normalBackwards: withNormal(({ normal }) => negate(normal)),
    normalNotUnit: withNormal(({ center, point }) => subtract(center, point)),
    faceNormalNotUnit: withNormal((impact, { wall }) =>
      isOnFace(impact) ? scale(impact.normal, length(subtract(wall.end, wall.start))) : impact.normal,
    ),
    endsOnlyAfterLine: (input) => (lineTime(input) === null ? null : expected(input)),
    fartherEnd: (input) =>
      (impactOf(input)?.feature === 'end' && hitOnEnd(input.ball, input.wall.start)) || expected(input),
    endWhileLeaving: (input) => expected(input) ?? hitOnEnd(input.ball, input.wall.end),
    zeroAsMiss: (input) => (impactOf(input)?.time ? expected(input) : null),
  },
};
