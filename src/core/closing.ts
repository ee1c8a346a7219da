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
