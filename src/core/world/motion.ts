import type { Ball, Vec2 } from '../types.ts';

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
