import type { Vec2 } from '../../../core/types.ts';
import { subtract } from './add-subtract.ts';
import { dot } from './dot.ts';
import { normalize, scale } from './given.ts';

export function reflect(velocity: Vec2, normal: Vec2, restitution: number): Vec2 {
  const n = normalize(normal);
  const across = scale(n, dot(velocity, n));
  return subtract(velocity, scale(across, 1 + restitution));
}
