import { components } from '../text/numbers.ts';
import type { Quantity } from './definition.ts';

/** How far a typed answer may be off. Twice what rounding to two decimals can cost, so cutting off passes too. */
export const TOLERANCE = 0.01;

export function partsOf(quantity: Quantity): number[] {
  return typeof quantity === 'number' ? [quantity] : components(quantity);
}

export function isWithin(margin: number, a: readonly number[], b: readonly number[]): boolean {
  // 2.51 − 2.5 is a hair over 0.01 in binary.
  const slack = margin * (1 + 1e-9);
  return a.length === b.length && a.every((part, index) => Math.abs(part - (b[index] ?? NaN)) <= slack);
}

/** The mistakes that can be made with this problem's numbers. */
export function possible<T>(mistakes: Readonly<Record<string, T | null | undefined>> = {}): [string, T][] {
  return Object.entries(mistakes).filter((entry): entry is [string, T] => (entry[1] ?? null) !== null);
}
