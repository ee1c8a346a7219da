import { describe, expect, test } from 'vitest';
import * as core from './index.ts';

const v = (x, y, z) => Object.freeze(z === undefined ? { x, y } : { x, y, z });
const wall = Object.freeze({ start: v(0, 0), end: v(4, 3) });
const route = Object.freeze({ x: Object.freeze([0, 1]), y: Object.freeze([5, -1]), radius: 1 });
const near = (x, y) => ({ x: expect.closeTo(x, 12), y: expect.closeTo(y, 12) });

test('2D vectors', () => {
  expect(core.add(v(1, 2), v(3, 5))).toEqual(v(4, 7));
  expect(core.subtract(v(1, 2), v(3, 5))).toEqual(v(-2, -3));
  expect(core.negate(v(0, 2))).toEqual(v(0, -2));
  expect(core.advance(v(1, 2), v(3, -1), 2)).toEqual(v(7, 0));
  expect(core.lerp(v(0, 4), v(8, 0), 0.25)).toEqual(v(2, 3));
  expect(core.dot(v(1, 2), v(3, 5))).toBe(13);
  expect(core.cross(v(1, 2), v(3, 5))).toBe(-1);
  expect(core.distance(v(1, 1), v(4, 5))).toBe(5);
  expect(core.normalize(v(3, -4))).toEqual(v(0.6, -0.8));
  expect(core.rotate(v(2, 1), Math.PI / 2)).toEqual(near(-1, 2));
  expect(core.project(v(5, 0), v(3, 4))).toEqual(near(1.8, 2.4));
  expect(core.isParallel(v(0.3, 0.1), v(-3, -1))).toBe(true);
  expect(core.isParallel(v(1, 1e-9), v(1, 0))).toBe(false);
  expect(core.isPerpendicular(v(0.3, 0.1), v(-1, 3))).toBe(true);
});

test('3D vectors', () => {
  expect(core.vec3.add(v(1, 2, 3), v(4, 5, 6))).toEqual(v(5, 7, 9));
  expect(core.vec3.negate(v(1, 0, -3))).toEqual(v(-1, 0, 3));
  expect(core.vec3.scale(v(1, 2, 3), 2)).toEqual(v(2, 4, 6));
  expect(core.vec3.dot(v(1, 2, 3), v(4, 5, 6))).toBe(32);
  expect(core.vec3.cross(v(1, 2, 3), v(4, 5, 6))).toEqual(v(-3, 6, -3));
  expect(core.vec3.normalize(v(0, 3, 4))).toEqual(v(0, 0.6, 0.8));
  expect(core.vec3.isParallel(v(0.1, 0.2, 0.3), v(1, 2, 3))).toBe(true);
  expect(core.vec3.angleBetween(v(1, 1, 0), v(0, 1, 1))).toBeCloseTo(Math.PI / 3, 12);
});

test('the angle of a vector with itself is 0, not NaN', () => {
  expect(core.angleBetween(v(2, 3), v(2, 3))).toBe(0);
  expect(core.angleBetween(v(2, 3), v(-2, -3))).toBe(Math.PI);
  expect(core.vec3.angleBetween(v(2, 3, 0), v(2, 3, 0))).toBe(0);
});

test('a point and a wall', () => {
  expect(core.signedDistance(v(5, 0), wall)).toBe(3);
  expect([v(5, 0), v(0, 5), v(0.4, 0.3)].map((p) => core.sideOf(p, wall))).toEqual(['right', 'left', null]);
  expect(core.closestPointOnLine(v(-5, 0), wall)).toEqual(near(-3.2, -2.4));
  expect(core.closestPointOnSegment(v(-5, 0), wall)).toEqual(v(0, 0));
  expect(core.closestPointOnSegment(v(5, 0), wall)).toEqual(near(3.2, 2.4));
  expect(core.closestPointOnSegment(v(9, 9), wall)).toEqual(v(4, 3));
});

test('a thrown ball', () => {
  const thrown = core.routeOf({ position: v(0, 1), velocity: v(3, 10), radius: 1 }, v(0, -10));
  expect(core.positionAt(thrown, 1)).toEqual(v(3, 6));
  expect(core.velocityAt(thrown, 2)).toEqual(v(3, -10));
});

test('reflect takes any normal, either way round', () => {
  for (const normal of [v(0, 1), v(0, -7), v(0, 1e-300)])
    expect(core.reflect(v(3, -4), normal)).toEqual(v(3, 4));
  expect(core.reflect(v(3, -4), v(0, 2), 0.5)).toEqual(v(3, 2));
  expect(core.reflect(v(1, 0), v(-4, 3))).toEqual(near(-0.28, 0.96));
});

describe('a bad argument is named in a RangeError', () => {
  test.each([
    ['b.y', () => core.add(v(1, 2), v(1, NaN))],
    ['a.z', () => core.vec3.length(v(1, 2))],
    ['a is the zero vector', () => core.normalize(v(0, 0))],
    ['b is the zero vector', () => core.angleBetween(v(1, 0), v(0, 0))],
    ['p[1]', () => core.polynomial.realRoots([1, Infinity])],
    ['route must', () => core.firstImpact(null, wall)],
    ['route.x[1]', () => core.firstImpact({ ...route, x: [0, NaN] }, wall)],
    ['route.x[0]', () => core.firstImpact({ ...route, x: [1e200] }, wall)],
    ['route.radius', () => core.firstImpact({ ...route, radius: 0 }, wall)],
    ['route.radius', () => core.lineContactTimes({ ...route, radius: '1' }, wall, 'left')],
    ['degree of route.y', () => core.firstImpact({ ...route, y: Array(14).fill(1) }, wall)],
    ['segment.end.x', () => core.firstImpact(route, { ...wall, end: v(Infinity, 0) })],
    ['maxTime', () => core.firstImpact(route, wall, -1)],
    ['maxTime', () => core.firstImpact(route, wall, NaN)],
    ['segment has no direction', () => core.lineContactTimes(route, { ...wall, end: v(0, 0) }, 'left')],
    ['side', () => core.lineContactTimes(route, wall, 'up')],
    ['normal', () => core.reflect(v(1, 1), v(0, 0))],
    ['restitution', () => core.reflect(v(1, 1), v(0, 1), -1)],
  ])('%s', (name, call) => {
    expect(call).toThrow(RangeError);
    expect(call).toThrow(name);
  });
});
