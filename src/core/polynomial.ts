import type { Polynomial } from './types.ts';

export function add(p: Polynomial, q: Polynomial): Polynomial {
  const longer = p.length >= q.length ? p : q;
  return longer.map((_, power) => (p[power] ?? 0) + (q[power] ?? 0));
}

export function subtract(p: Polynomial, q: Polynomial): Polynomial {
  return add(p, scale(q, -1));
}

export function scale(p: Polynomial, factor: number): Polynomial {
  return p.map((coefficient) => coefficient * factor);
}

export function multiply(p: Polynomial, q: Polynomial): Polynomial {
  if (p.length === 0 || q.length === 0) return [];
  const product = new Array<number>(p.length + q.length - 1).fill(0);
  p.forEach((a, i) => q.forEach((b, j) => (product[i + j] = (product[i + j] ?? 0) + a * b)));
  return product;
}

/** Horner's rule: 5 − 2t + 3t² is 5 + t(−2 + t(3)). */
export function evaluate(p: Polynomial, t: number): number {
  return p.reduceRight((value, coefficient) => value * t + coefficient, 0);
}

/** How fast `p` changes: position gives velocity, and velocity gives acceleration. */
export function derivative(p: Polynomial): Polynomial {
  return p.slice(1).map((coefficient, index) => coefficient * (index + 1));
}

/** The total size of the terms at `t`. Rounding errors in `evaluate` are in proportion to it. */
export function termSize(p: Polynomial, t: number): number {
  return p.reduceRight((size, coefficient) => size * Math.abs(t) + Math.abs(coefficient), 0);
}

/** Drops the highest powers while they are exactly zero. A tiny one still matters, given time. */
export function trim(p: Polynomial): Polynomial {
  return p.slice(0, p.findLastIndex((coefficient) => coefficient !== 0) + 1);
}
