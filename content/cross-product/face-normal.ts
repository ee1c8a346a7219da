import type { Vec3 } from '../../src/core/types.ts';
import { cross, normalize, subtract } from '../../src/core/vec3.ts';

/** Points out of the side from which the corners run anticlockwise. */
export function faceNormal(p: Vec3, q: Vec3, r: Vec3): Vec3 {
  const a = subtract(q, p);
  const b = subtract(r, p);
  return normalize(cross(a, b));
}
