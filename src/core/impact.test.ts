import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import cases from './fixtures/impacts.json';
import { firstImpact, lineContactTimes } from './index.ts';
import { aimedScene, between, expectTime, plainGap, point, transform } from './testing/scenes.ts';

const floor = { start: { x: -4, y: 0 }, end: { x: 4, y: 0 } };
const peg = { start: { x: 0, y: 0 }, end: { x: 0, y: 0 } };
const runs = { numRuns: 1000 };

function expectImpact(actual, expected) {
  if (!expected) return expect(actual).toBeNull();
  expectTime(actual?.time, expected.time);
  expect(actual.feature).toBe(expected.feature);
}

describe.each(cases)('$name', (scene) => {
  test.each([1, 1e-3, 37.5, 1e9, 1e-100, 1e100])('matches the exact solution at scale %d', (size) => {
    // Rescaling rounds the inputs, and far from the origin that alone moves the answer.
    const exactSize = scene.name.startsWith('far') ? 2 ** Math.round(Math.log2(size)) : size;
    const { route, segment } = transform(scene, { size: exactSize });
    const impact = firstImpact(route, segment);
    expectImpact(impact, scene.impact);
    if (impact) {
      expect(impact.normal.x).toBeCloseTo(scene.impact.normal.x, 6);
      expect(impact.normal.y).toBeCloseTo(scene.impact.normal.y, 6);
    }
    for (const side of scene.left ? ['left', 'right'] : []) {
      const times = lineContactTimes(route, segment, side);
      expect(times).toHaveLength(scene[side].length);
      times.forEach((time, index) => expectTime(time, scene[side][index]));
    }
  });
});

// Turning a far or faint scene rounds away the very digits that it is about.
describe.each(cases.filter(({ name }) => !/^(far|faint)/.test(name)))('$name', (scene) => {
  test('has the same impact when turned and moved', () => {
    fc.assert(
      fc.property(between(0, 7), point, (angle, shift) => {
        const { route, segment } = transform(scene, { angle, shift });
        expectImpact(firstImpact(route, segment), scene.impact);
      }),
      { numRuns: 30 },
    );
  });
});

describe('for routes up to degree 8', () => {
  test('turning, moving or rescaling a scene changes no time', () => {
    fc.assert(
      fc.property(aimedScene(8), between(0, 7), between(-6, 6), point, (scene, angle, exponent, { x, y }) => {
        const size = 10 ** exponent;
        const other = transform(scene, { angle, size, shift: { x: x * size, y: y * size } });
        expectImpact(firstImpact(other.route, other.segment), firstImpact(scene.route, scene.segment));
        const times = lineContactTimes(scene.route, scene.segment, 'left');
        const otherTimes = lineContactTimes(other.route, other.segment, 'left');
        expect(otherTimes).toHaveLength(times.length);
        times.forEach((time, index) => expectTime(otherTimes[index], time));
      }),
      runs,
    );
  });

  test("swapping a wall's ends swaps the sides", () => {
    const opposite = { left: 'right', right: 'left', start: 'end', end: 'start' };
    fc.assert(
      fc.property(aimedScene(8), ({ route, segment }) => {
        const swapped = { start: segment.end, end: segment.start };
        const impact = firstImpact(route, segment);
        expectImpact(firstImpact(route, swapped), impact && { ...impact, feature: opposite[impact.feature] });
        const left = lineContactTimes(route, segment, 'left');
        const right = lineContactTimes(route, swapped, 'right');
        expect(right).toHaveLength(left.length);
        left.forEach((time, index) => expectTime(right[index], time));
      }),
      runs,
    );
  });

  test('at an impact from outside the gap is zero, and it was positive before', () => {
    fc.assert(
      fc.property(aimedScene(8), (scene) => {
        fc.pre(plainGap(scene, 0) > 0);
        const impact = firstImpact(scene.route, scene.segment);
        const until = impact?.time ?? 5;
        const earlier = Array.from({ length: 500 }, (_, step) => plainGap(scene, (until * step) / 500));
        expect(Math.min(...earlier)).toBeGreaterThan(0);
        if (!impact) return;
        expect(plainGap(scene, impact.time)).toBeCloseTo(0, 8);
        expect(impact.point.x + impact.normal.x * scene.route.radius).toBeCloseTo(impact.center.x, 8);
        expect(impact.point.y + impact.normal.y * scene.route.radius).toBeCloseTo(impact.center.y, 8);
      }),
      runs,
    );
  });
});

describe('hard cases, solved by hand', () => {
  test.each([1e3, 1e6, 1e9])('a ball from %d away clips a peg on a 3-4-5 triangle', (far) => {
    const impact = firstImpact({ x: [-far, 1], y: [0.6], radius: 1 }, peg);
    expectTime(impact.time, far - 0.8, 1e-14);
    expect(impact.normal.x).toBeCloseTo(-0.8, 6);
  });

  test.each([2, 3, 4, 5, 6, 7, 8])('x = t^%d − 10⁸ reaches the peg where x = −0.8', (degree) => {
    const x = [-1e8, ...Array(degree - 1).fill(0), 1];
    const impact = firstImpact({ x, y: [0.6], radius: 1 }, peg);
    expectTime(impact.time, (1e8 - 0.8) ** (1 / degree), 1e-14);
    expect(impact.normal.x).toBeCloseTo(-0.8, 6);
  });

  test('a throw from far below just reaches a peg at its apex', () => {
    // y = −0.75 − (t − 10⁴)², which is −1 half a second before the apex.
    expectTime(firstImpact({ x: [0], y: [-1e8 - 0.75, 2e4, -1], radius: 1 }, peg).time, 9999.5, 1e-11);
  });

  test('the faintest gravity brings a ball back', () => {
    expectImpact(firstImpact({ x: [0], y: [5, 2, -1e-17], radius: 1 }, floor), {
      time: 2e17,
      feature: 'left',
    });
  });

  test('a hair short of a graze is a hit', () => {
    expectTime(firstImpact({ x: [-5, 1], y: [1 - 5e-11], radius: 1 }, peg).time, 5 - 1e-5);
  });

  test('a gap of a billionth keeps its digits', () => {
    expectTime(firstImpact({ x: [0], y: [1 + 2 ** -30, -3], radius: 1 }, floor).time, 2 ** -30 / 3);
  });

  test('a centre on the wall can get no closer', () => {
    expect(firstImpact({ x: [0], y: [0, -1], radius: 1 }, floor)).toBeNull();
  });

  test('maxTime includes its own instant', () => {
    const route = { x: [0], y: [5, -2], radius: 1 };
    expect(firstImpact(route, floor, 2).time).toBe(2);
    expect(firstImpact(route, floor, 1.999)).toBeNull();
    expect(firstImpact({ ...route, y: [0.5, -2] }, floor, 0).time).toBe(0);
  });
});
