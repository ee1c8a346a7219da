import type { Vec2 } from '../../core/types.ts';
import { lerp } from '../../core/vec2.ts';
import type { Bounds, Range } from '../camera.ts';

/** The part of a line inside a box. `reach` is how much of the line exists: 0 is `from`, and 1 is `to`. */
export function clipLine(from: Vec2, to: Vec2, box: Bounds, reach: Range = [0, 1]): [Vec2, Vec2] | null {
  let [enter, leave] = reach;
  for (const axis of ['x', 'y'] as const) {
    const [min, max] = box[axis];
    const change = to[axis] - from[axis];
    if (change === 0) {
      if (from[axis] < min || from[axis] > max) return null;
      continue;
    }
    const [atMin, atMax] = [(min - from[axis]) / change, (max - from[axis]) / change];
    enter = Math.max(enter, Math.min(atMin, atMax));
    leave = Math.min(leave, Math.max(atMin, atMax));
  }
  return enter <= leave && Number.isFinite(leave - enter)
    ? [lerp(from, to, enter), lerp(from, to, leave)]
    : null;
}
