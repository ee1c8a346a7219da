import type { Vec2, Vec3 } from '../core/types.ts';

export const MINUS = '−';

/** Always the same number of decimals, so that digits hold still during a drag. Never "−0.00". */
export function fixed(value: number, decimals = 2): string {
  const digits = Math.abs(value).toFixed(decimals);
  return value < 0 && Number(digits) !== 0 ? MINUS + digits : digits;
}

/** Like `fixed`, with a plus on a positive number, for when the sign is the point. */
export function signed(value: number, decimals = 2): string {
  const text = fixed(value, decimals);
  return Number(text) > 0 ? `+${text}` : text;
}

/** As a person would write it: 3, 2.5, 0.33. */
export function short(value: number, decimals = 2): string {
  // Most are the whole numbers on an axis, written again at each move of a drag.
  if (Number.isSafeInteger(value)) return value < 0 ? MINUS + -value : String(value);
  return fixed(value, decimals).replace(/\.0+$|(\.\d*[1-9])0+$/, '$1');
}

export function degrees(radians: number, decimals = 0): string {
  return `${fixed((radians * 180) / Math.PI, decimals)}°`;
}

export function components(vector: Vec2 | Vec3): number[] {
  return 'z' in vector ? [vector.x, vector.y, vector.z] : [vector.x, vector.y];
}

/** "[3, −1.5]". */
export function shortVector(vector: Vec2 | Vec3, decimals = 2): string {
  return list(components(vector), (value) => short(value, decimals));
}

/** "(3, −1.5)". */
export function shortPoint(point: Vec2 | Vec3): string {
  return `(${shortVector(point).slice(1, -1)})`;
}

/** A polynomial's list. Its brackets differ from a vector's, so that neither is taken for the other. */
export function coefficients(values: readonly number[]): string {
  return `⟨${values.map((value) => short(value)).join(', ')}⟩`;
}

export function list(values: readonly number[], format: (value: number) => string): string {
  return `[${values.map((value) => format(value)).join(', ')}]`;
}
