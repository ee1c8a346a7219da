import { describe, expect, test } from 'vitest';
import cases from '../fixtures/scenes.json';
import { createWorld } from '../index.ts';
import { ball, frame, peg, run, v, wall } from './testing/tables.ts';

const gravity = v(0, -10);
const floor = wall(-100, 0, 100, 0);
const corridor = [floor, wall(-100, 2, 100, 2)];
const tiles = Array.from({ length: 20 }, (_, i) => wall(i - 5, 0, i - 4, 0));
const wedge = (degrees) => {
  const half = (degrees * Math.PI) / 360;
  const [x, y] = [1e4 * Math.sin(half), 1e4 * Math.cos(half)];
  return { walls: [wall(0, 0, x, y), wall(0, 0, -x, y)], seat: 1 / Math.sin(half) };
};
const scene = (name, walls, first, physics, seconds, position, velocity, tolerance = 1e-6) => ({
  name,
  world: { walls, balls: [first], ...physics },
  seconds,
  position,
  velocity,
  tolerance,
});
const damped = { gravity, restitution: 0.5 };

const byHand = [
  scene(
    'a wall given twice',
    [floor, floor, wall(100, 0, -100, 0)],
    ball(0, 3, 1, -2),
    { restitution: 0.5 },
    2,
    v(2, 2),
    v(1, 1),
  ),
  scene('along a corridor as wide as the ball', corridor, ball(0, 1, 3, 0), {}, 5, v(15, 1), v(3, 0)),
  scene('aslant in that corridor', corridor, ball(0, 1, 3, 4), {}, 5, v(15, 1), v(3, 0)),
  scene('into that corridor from outside', corridor, ball(-110, 1, 4, 0), {}, 5, v(-90, 1), v(4, 0)),
  scene(
    'back from its dead end',
    [...corridor, wall(7, 0, 7, 2)],
    ball(0, 1, 3, 0),
    { gravity },
    5,
    v(-3, 1),
    v(-3, 0),
  ),
  scene(
    'down a shaft as wide as the ball',
    [wall(-1, 0, -1, -9), wall(1, 0, 1, -9)],
    ball(0, 3),
    damped,
    2,
    v(0, -17),
    v(0, -20),
  ),
  scene('resting on two pegs', [peg(-0.6, 0), peg(0.6, 0)], ball(0, 0.8), damped, 5, v(0, 0.8), v(0, 0)),
  scene('dropped onto two pegs', [peg(-0.8, 0), peg(0.8, 0)], ball(0.1, 1), damped, 10, v(0, 0.6), v(0, 0)),
  scene(
    'caged by three pegs',
    [peg(0, 1), peg(-0.8, -0.6), peg(0.8, -0.6)],
    ball(0, 0, 3, 1),
    {},
    1,
    v(0, 0),
    v(0, 0),
  ),
  scene('a graze past a peg', [peg(0, 0)], ball(-5, 1, 2, 0), {}, 5, v(5, 1), v(2, 0)),
  scene('landing on a seam', tiles, ball(-1, 2, 1, -1), {}, 2, v(1, 2), v(1, 1)),
  scene('landing a hair before a seam', tiles, ball(-1.00001, 2, 1, -1), {}, 2, v(0.99999, 2), v(1, 1)),
  scene('a crawl along a level floor', tiles, ball(-0.002, 1, 0.001, 0), damped, 5, v(0.003, 1), v(0.001, 0)),
  scene('half sunk, across seams', tiles, ball(-3, 0.5, 2, 0), damped, 5, v(7, 0.5), v(2, 0)),
  scene('no bounce at all', [floor], ball(0, 6, 2, 0), { gravity, restitution: 0 }, 3, v(6, 1), v(2, 0)),
  // Up a 3-4-5 slope at 6 a second, slowed by 6 each second: back where it began after two.
  scene(
    'up a slope and back',
    [wall(-40, 30, 40, -30)],
    ball(0.6, 0.8, -4.8, 3.6),
    damped,
    2,
    v(0.6, 0.8),
    v(4.8, -3.6),
  ),
  ...[20, 10, 1].flatMap((degrees) => {
    const { walls, seat } = wedge(degrees);
    // An even number of mirrors that fill a half turn sends a ball straight back.
    const elastic = scene(
      `out of a ${degrees}° wedge`,
      walls,
      ball(0, seat + 5, 0, -5),
      {},
      2,
      v(0, seat + 5),
      v(0, 5),
    );
    const resting = scene(
      `at rest in a ${degrees}° wedge`,
      walls,
      ball(0.01, seat + 3),
      damped,
      20,
      v(0, seat),
      v(0, 0),
    );
    return [elastic, resting];
  }),
];

const frames = {
  'as given': {},
  turned: { angle: 0.7 },
  'turned a quarter': { angle: Math.PI / 2 },
  'in pixels, y down': { size: 37.5, flip: -1, shift: v(400, 300) },
  'in millimetres': { size: 1000, angle: 4 },
  'in kilometres': { size: 1e-3, angle: 2 },
  'far from the origin': { angle: 5.5, shift: v(1e5, -3e5) },
};

describe.each([...cases, ...byHand])(
  '$name',
  ({ world: options, seconds, position, velocity, tolerance }) => {
    test.each(Object.keys(frames))('%s, at any step size', (name) => {
      const view = frame(frames[name]);
      const miss = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) / view.size;
      for (const rate of [0, 30, 60, 144]) {
        const world = createWorld(view.world(options));
        expect(run(world, seconds, rate).capped).toEqual([]);
        expect(miss(world.balls[0].velocity, view.vector(velocity))).toBeLessThan(tolerance);
        if (position) expect(miss(world.balls[0].position, view.point(position))).toBeLessThan(tolerance);
      }
    });
  },
);
