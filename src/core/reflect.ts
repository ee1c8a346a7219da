import { checkLength, checkNotNegative, checkVec2 } from './checks.ts';
import type { Vec2 } from './types.ts';
import { dot, length, normalize, scale, subtract } from './vec2.ts';

/** The velocity after a bounce. The normal may have any length but zero, and point either way. */
export function reflect(velocity: Vec2, normal: Vec2, restitution = 1): Vec2 {
  checkVec2(velocity, 'velocity');
  checkVec2(normal, 'normal');
  checkLength(length(normal), 'normal');
  checkNotNegative(restitution, 'restitution');
  const n = normalize(normal);
  return subtract(velocity, scale(n, (1 + restitution) * dot(velocity, n)));
}
