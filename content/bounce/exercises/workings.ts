import type { Vec2 } from '../../../src/core/types.ts';
import { dot } from '../../../src/core/vec2.ts';
import type { Values } from '../../../src/text/fill.ts';

/** Every quantity of the reflection formula, for a worked solution. */
export function workings(v: Vec2, n: Vec2): Values {
  const amount = dot(v, n);
  return { v, n, v1: v.x, v2: v.y, n1: n.x, n2: n.y, amount, push: -2 * amount };
}
