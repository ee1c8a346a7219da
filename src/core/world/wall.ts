import { measure, type MeasuredSegment } from '../separation.ts';
import { SKIN } from '../tolerances.ts';
import type { Segment } from '../types.ts';

export interface Wall extends MeasuredSegment {
  id: number;
}

export function prepareWall(id: number, segment: Segment): Wall {
  const { start, end, direction, length, blur } = measure(segment);
  return { id, start, end, direction, length, blur };
}

/** Gaps thinner than this count as touching. */
export function skinOf(wall: Wall, radius: number): number {
  return SKIN * radius + wall.blur;
}
