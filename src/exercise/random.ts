import type { Vec2, Vec3 } from '../core/types.ts';

/** Friendly values from a seed. Ranges include both ends. */
export type Random = {
  int(min: number, max: number): number;
  nonZero(min: number, max: number): number;
  sign(): 1 | -1;
  pick<const T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
  /** Whole components within ±limit, none of them zero. */
  vec2(limit: number): Vec2;
  vec3(limit: number): Vec3;
  /** A slanted vector whose length is whole too, such as [−4, 3]. The shortest has length 5. */
  wholeLength(maxLength: number): Vec2;
};

const RIGHT_TRIANGLES = [
  [3, 4, 5],
  [6, 8, 10],
  [5, 12, 13],
  [9, 12, 15],
  [8, 15, 17],
] as const;

export function createRandom(seed: number): Random {
  let state = seed;

  /** Mulberry32. Stored seeds mean the same numbers only while this stays as it is. */
  function next(): number {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  const int = (min: number, max: number): number => min + Math.floor(next() * (max - min + 1));
  const sign = (): 1 | -1 => (next() < 0.5 ? 1 : -1);
  const pick = <T>(items: readonly T[]): T => items[int(0, items.length - 1)] as T;
  const nonZero = (min: number, max: number): number => int(min, max) || nonZero(min, max);

  function shuffle<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(int(0, left.length - 1), 1));
  }

  return {
    int,
    nonZero,
    sign,
    pick,
    shuffle,
    vec2: (limit) => ({ x: nonZero(-limit, limit), y: nonZero(-limit, limit) }),
    vec3: (limit) => ({ x: nonZero(-limit, limit), y: nonZero(-limit, limit), z: nonZero(-limit, limit) }),
    wholeLength(maxLength) {
      const [a, b] = pick(RIGHT_TRIANGLES.filter(([, , length]) => length <= maxLength));
      return sign() > 0 ? { x: sign() * a, y: sign() * b } : { x: sign() * b, y: sign() * a };
    },
  };
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}
