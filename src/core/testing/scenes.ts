import fc from 'fast-check';
import { expect } from 'vitest';
import { plainDistance } from '../world/testing/tables.ts';

/** Turns, rescales and then moves a route and a segment, without the help of the core. */
export function transform({ route, segment }, { angle = 0, size = 1, shift = { x: 0, y: 0 } }) {
  const [cos, sin] = [Math.cos(angle) * size, Math.sin(angle) * size];
  const map = (x, y, moved) => ({
    x: x * cos - y * sin + moved * shift.x,
    y: x * sin + y * cos + moved * shift.y,
  });
  const terms = Array.from({ length: Math.max(route.x.length, route.y.length) }, (_, power) =>
    map(route.x[power] ?? 0, route.y[power] ?? 0, power === 0 ? 1 : 0),
  );
  return {
    route: { x: terms.map(({ x }) => x), y: terms.map(({ y }) => y), radius: route.radius * size },
    segment: { start: map(segment.start.x, segment.start.y, 1), end: map(segment.end.x, segment.end.y, 1) },
  };
}

export function expectTime(actual, expected, tolerance = 1e-9) {
  expect(Math.abs(actual - expected), `${actual} should be ${expected}`).toBeLessThanOrEqual(
    tolerance * (Math.abs(expected) || 1),
  );
}

export const between = (min, max) =>
  fc.noBias(fc.integer({ min: 0, max: 1e6 })).map((n) => min + ((max - min) * n) / 1e6);

export const point = fc.record({ x: between(-10, 10), y: between(-10, 10) });

/** A route of any degree up to `maxDegree`, aimed to pass near its segment after a second. */
export const aimedScene = (maxDegree) =>
  fc
    .record({
      from: point,
      start: point,
      end: point,
      bends: fc.array(point, { maxLength: maxDegree - 1, size: 'max' }),
      aim: between(-0.3, 1.3),
      radius: between(0.1, 2),
    })
    .map(({ from, start, end, bends, aim, radius }) => {
      const axis = (name) => {
        const higher = bends.map((bend) => bend[name]);
        const target = start[name] + aim * (end[name] - start[name]);
        return [from[name], higher.reduce((rest, term) => rest - term, target - from[name]), ...higher];
      };
      return { route: { x: axis('x'), y: axis('y'), radius }, segment: { start, end } };
    });

/** The gap by brute force: powers summed one by one, and the textbook distance to a segment. */
export function plainGap({ route, segment }, time) {
  const at = (terms) => terms.reduce((sum, term, power) => sum + term * time ** power, 0);
  return plainDistance({ x: at(route.x), y: at(route.y) }, segment) - route.radius;
}
