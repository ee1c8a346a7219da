import { expect, test } from 'vitest';
import { excerpt } from './excerpt.ts';

const source = `export const ONE = 1;

/** Adds. */
export function add(
  a: number,
): number {
  if (a) {
    return a;
  }
  return ONE;
}

function addTwo() {}
`;

test('takes a declaration whole, with its comment and without "export"', () => {
  expect(excerpt(source, 'ONE')).toBe('const ONE = 1;');
  expect(excerpt(source, 'add')).toBe(
    '/** Adds. */\nfunction add(\n  a: number,\n): number {\n  if (a) {\n    return a;\n  }\n  return ONE;\n}',
  );
});

test('names a declaration that is gone', () => {
  expect(() => excerpt(source, 'subtract')).toThrow('"subtract"');
});
