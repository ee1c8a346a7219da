import fc from 'fast-check';
import { expect, test } from 'vitest';
import { polynomial } from './index.ts';
import { expectTime } from './testing/scenes.ts';

const withRoots = (roots) =>
  roots.reduce((p, root) => [...p, 0].map((term, power) => (p[power - 1] ?? 0) - root * term), [1]);

test('arithmetic on coefficient lists', () => {
  expect(polynomial.add([1, 2], [3, 4, 5])).toEqual([4, 6, 5]);
  expect(polynomial.subtract([1, 2], [3, 4, 5])).toEqual([-2, -2, -5]);
  expect(polynomial.scale([1, -2], 3)).toEqual([3, -6]);
  expect(polynomial.multiply([1, 2], [3, 4, 5])).toEqual([3, 10, 13, 10]);
  expect(polynomial.multiply([], [1, 2])).toEqual([]);
  expect(polynomial.evaluate([5, -2, 3], 2)).toBe(13);
  expect(polynomial.derivative([5, -2, 3])).toEqual([-2, 6]);
});

test.each([
  [[], []],
  [[0, 0], []],
  [[3], []],
  [[0, 2], [0]],
  [[1, 0, 1], []],
  [[0, 0, 1], [0]],
  [[0, 0, 0, 1], [0]],
  [[0.01, -0.2, 1], [0.1]],
  [[-8, 0, 0, 1, 0], [2]],
  [[1, 0, 0, 0, 1], []],
  [withRoots([1e-8, 1, 1e8]), [1e-8, 1, 1e8]],
  [withRoots([0.1, 0.1, 0.7]), [0.1, 0.7]],
])('the roots of %j are %j', (p, expected) => {
  const roots = polynomial.realRoots(p);
  expect(roots).toHaveLength(expected.length);
  roots.forEach((root, index) => expectTime(root, expected[index]));
});

test('finds the roots that a polynomial was built from, repeated ones once', () => {
  const chosen = fc.array(fc.integer({ min: -6, max: 6 }), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(chosen, fc.integer({ min: -20, max: 20 }), (integers, exponent) => {
      const built = integers.map((root) => root * 2 ** exponent);
      const expected = [...new Set(built)].sort((a, b) => a - b);
      const roots = polynomial.realRoots(withRoots(built));
      expect(roots).toHaveLength(expected.length);
      roots.forEach((root, index) => expectTime(root, expected[index]));
    }),
    { numRuns: 3000 },
  );
});
