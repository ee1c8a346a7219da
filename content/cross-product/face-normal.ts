import type { Vec3 } from '../../src/core/types.ts';
import { cross, normalize, subtract } from '../../src/core/vec3.ts';

/** Faces you if you see p, q, r run anticlockwise. */
export function faceNormal(p: Vec3, q: Vec3, r: Vec3): Vec3 {
  const a = subtract(q, p);
  const b = subtract(r, p);
  return normalize(cross(a, b));
}
