import { derivative, evaluate, scale, termSize, trim } from './polynomial.ts';
import { ROUNDING } from './tolerances.ts';
import type { Polynomial } from './types.ts';

/** Every real root, ascending, a repeated one once. A constant has none, even if it is zero. */
export function realRoots(polynomial: Polynomial): number[] {
  const p = trim(scale(polynomial, unitScale(polynomial)));
  const [c = 0, b = 0, a = 0] = p;
  if (p.length < 2) return [];
  const roots = p.length === 2 ? [-c / b] : p.length === 3 ? quadraticRoots(a, b, c) : rootsBetweenTurns(p);
  // Adding 0 turns −0 into 0.
  return roots.filter(Number.isFinite).map((root) => root + 0);
}

/** A factor that brings the largest number near 1, so squares fit. A power of two changes no digit. */
export function unitScale(numbers: readonly number[]): number {
  const largest = Math.max(...numbers.map(Math.abs), 2 ** -1000);
  return 2 ** -Math.round(Math.log2(largest));
}

/** The roots of at² + bt + c. */
export function quadraticRoots(a: number, b: number, c: number): number[] {
  const discriminant = b * b - 4 * a * c;
  if (Math.abs(discriminant) <= ROUNDING * b * b) return [-b / (2 * a)];
  if (discriminant < 0) return [];
  // Of −b ± √discriminant, take the one that adds like signs: the other cancels its own digits.
  const q = -(b + (b < 0 ? -1 : 1) * Math.sqrt(discriminant)) / 2;
  // The two roots multiply to c / a, which gives the second from the first.
  return [q / a, c / q].sort((first, second) => first - second);
}

/** Between two turning points a polynomial only rises or only falls, so it has at most one root there. */
function rootsBetweenTurns(p: Polynomial): number[] {
  const bound = rootBound(p);
  const turns = realRoots(derivative(p)).filter((t) => Math.abs(t) < bound);
  // A cut at 0 makes a root at 0 exact.
  const cuts = [...new Set([-bound, ...turns, 0, bound])].sort((first, second) => first - second);
  const roots: number[] = [];
  let previous = { t: -bound, sign: signAt(p, -bound) };
  for (const t of cuts.slice(1)) {
    const sign = signAt(p, t);
    if (sign === 0 && previous.sign !== 0) roots.push(t);
    if (sign * previous.sign < 0) roots.push(bisect((time) => evaluate(p, time) * sign >= 0, previous.t, t));
    previous = { t, sign };
  }
  return roots;
}

/** The earliest time from `early` to `late` at which `hasHappened` holds, to the last digit. */
export function bisect(hasHappened: (t: number) => boolean, early: number, late: number): number {
  for (;;) {
    const middle = early / 2 + late / 2;
    if (middle <= early || middle >= late) return late;
    if (hasHappened(middle)) late = middle;
    else early = middle;
  }
}

/** 0 when the value is too small to tell from rounding, which is how a repeated root shows itself. */
function signAt(p: Polynomial, t: number): number {
  const value = evaluate(p, t);
  const isNoise = Number.isFinite(value) && Math.abs(value) <= (ROUNDING / 4) * termSize(p, t);
  return isNoise ? 0 : Math.sign(value);
}

/** Past this size the highest power outweighs all the others together, so there is no root. */
function rootBound(p: Polynomial): number {
  const degree = p.length - 1;
  const leading = Math.abs(p[degree] ?? 1);
  const reaches = p.slice(0, degree).map((coefficient, power) => {
    const exponent = 1 / (degree - power);
    return Math.abs(coefficient) ** exponent / leading ** exponent;
  });
  return Math.min(4 * Math.max(...reaches) || 1, Number.MAX_VALUE);
}
