import type { Vec2 } from '../../src/core/types.ts';
import { length, scale, ZERO } from '../../src/core/vec2.ts';

export function velocityToward(direction: Vec2, speed: number): Vec2 {
  const size = length(direction);
  if (size === 0) return ZERO;
  const unit = scale(direction, 1 / size);
  return scale(unit, speed);
}
