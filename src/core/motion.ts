import type { Ball, Vec2 } from './types.ts';

/** A ball under constant acceleration: flying, sliding or at rest. */
export interface Motion extends Ball {
  acceleration: Vec2;
}

export function ballAt({ position, velocity, acceleration, radius }: Motion, time: number): Ball {
  return {
    position: {
      x: position.x + time * (velocity.x + (time * acceleration.x) / 2),
      y: position.y + time * (velocity.y + (time * acceleration.y) / 2),
    },
    velocity: { x: velocity.x + time * acceleration.x, y: velocity.y + time * acceleration.y },
    radius,
  };
}

/**
 * When a gap of 0 or more next closes, if it shrinks at `speed` and that speed grows by `acceleration`.
 * Infinity if it never does. Each branch is the form of the quadratic formula that cancels no digits.
 */
export function timeToClose(gap: number, speed: number, acceleration: number): number {
  const discriminant = speed * speed + 2 * acceleration * gap;
  if (discriminant < 0) return Infinity;
  if (speed > 0) return (2 * gap) / (speed + Math.sqrt(discriminant));
  return acceleration > 0 ? (Math.sqrt(discriminant) - speed) / acceleration : Infinity;
}
