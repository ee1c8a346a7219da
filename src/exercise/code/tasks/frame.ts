import { firstImpact } from '../../../core/impact.ts';
import { reflect } from '../../../core/reflect.ts';
import { routeOf } from '../../../core/route.ts';
import type { Ball, Impact, Segment, Vec2 } from '../../../core/types.ts';
import type { Reaction } from '../sandbox/messages.ts';
import { react } from '../sandbox/reactions.ts';
import { ballAt, centerAt, drawVector, drawWall, isClear, wallFrom } from './scenes.ts';
import type { Task } from './task.ts';

export type Frame = { ball: Ball; walls: Segment[]; seconds: number; onBounce: Reaction };
type WallImpact = Impact & { wall: Segment };

/** The choices that a frame loop makes. The defaults are the right ones. */
interface Habits {
  choose?: (hits: WallImpact[]) => WallImpact | undefined;
  timeAfter?: (timeLeft: number, spent: number) => number;
  mostBounces?: number;
}

const earliest = (hits: WallImpact[]): WallImpact | undefined => hits.sort((a, b) => a.time - b.time)[0];

/** One frame on the core's impacts: where the ball ends, and where it bounced on the way. */
export function playFrame(frame: Frame, habits: Habits = {}): { ball: Ball; bounces: Vec2[] } {
  const { choose = earliest, timeAfter = (left, spent) => left - spent, mostBounces = 200 } = habits;
  const walls = [...frame.walls];
  const bounces: Vec2[] = [];
  let { ball, seconds } = frame;
  while (bounces.length < mostBounces) {
    const hits = walls.flatMap((wall) => {
      const impact = firstImpact(routeOf(ball), wall, seconds);
      return impact ? [{ ...impact, wall }] : [];
    });
    const hit = choose(hits);
    if (!hit) break;
    bounces.push(hit.center);
    const bounced = { ...ball, position: hit.center, velocity: reflect(ball.velocity, hit.normal) };
    ball = react(frame.onBounce, bounced, hit.wall, walls);
    seconds = timeAfter(seconds, hit.time);
  }
  return { ball: { ...ball, position: centerAt(ball, seconds) }, bounces };
}

const playing = (habits: Habits) => (frame: Frame) => playFrame(frame, habits).ball;

function frameOf(ball: Ball, walls: Segment[], seconds: number, onBounce: Reaction = 'carryOn'): Frame {
  return { ball, walls, seconds, onBounce };
}

const floor = wallFrom([0, 0], [8, 0]);
const side = wallFrom([8, 0], [8, 6]);
const ceiling = wallFrom([8, 6], [0, 6]);
const shelf = wallFrom([1, 2], [6, 2]);
const falling = ballAt([1, 3.5], [2, -3], 0.5);
const BOX = [
  wallFrom([-6, -5], [6, -5]),
  wallFrom([6, -5], [6, 5]),
  wallFrom([6, 5], [-6, 5]),
  wallFrom([-6, 5], [-6, -5]),
];

export const moveBallTask: Task<Frame> = {
  name: 'moveBall',
  returns: 'ball',
  expected: playing({}),
  named: {
    noWalls: frameOf(ballAt([1, 1], [2, 1], 0.5), [], 2),
    oneBounce: frameOf(falling, [floor], 1.5),
    outOfReach: frameOf(falling, [floor], 0.5),
    nearerWallLast: frameOf(ballAt([1, 5.5], [2, -3], 0.5), [floor, shelf], 1.8),
    twoBounces: frameOf(ballAt([3, 3.5], [3, -3], 0.5), [floor, side], 2),
    intoACorner: frameOf(ballAt([4.5, 3.5], [3, -3], 0.5), [floor, side], 1.5),
    seam: frameOf(falling, [wallFrom([0, 0], [3, 0]), wallFrom([3, 0], [8, 0])], 1.5),
    alreadyTouching: frameOf(ballAt([2, 0.5], [2, -2], 0.5), [floor], 1),
    paddleSteers: frameOf(falling, [floor], 1.5, 'steer'),
    brickBreaks: frameOf(ballAt([2, 4], [0.5, -4], 0.5), [shelf, ceiling], 3, 'break'),
    veryFast: frameOf(ballAt([1, 3], [6, -101], 0.5), [floor, ceiling], 1),
  },
  random(draw) {
    const ball = { position: drawVector(draw, 4), velocity: drawVector(draw, 8, 1), radius: 0.5 };
    const walls = [...BOX, drawWall(draw)];
    return walls.every((wall) => isClear(ball, wall)) ? frameOf(ball, walls, draw(0.5, 2.5, 0.5)) : null;
  },
  mistakes: {
    tunnels: playing({ mostBounces: 0 }),
    firstInList: playing({ choose: (hits) => hits[0] }),
    leftoverDropped: playing({ timeAfter: () => 0, mostBounces: 1 }),
    timeNotSpent: playing({ timeAfter: (left) => left, mostBounces: 30 }),
    oneBounceOnly: playing({ mostBounces: 1 }),
    smallTimesIgnored: playing({ choose: (hits) => earliest(hits.filter((hit) => hit.time > 1e-9)) }),
    onBounceIgnored: (frame) => playFrame({ ...frame, onBounce: 'carryOn' }).ball,
  },
};
