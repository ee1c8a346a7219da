import { measure, type MeasuredSegment } from '../separation.ts';
import { SKIN } from '../tolerances.ts';
import type { Segment } from '../types.ts';
import { copy } from '../vec2.ts';

export interface Wall extends MeasuredSegment {
  id: number;
}

export function prepareWall(id: number, { start, end }: Segment): Wall {
  const { direction, length, blur } = measure({ start, end });
  return { id, start: copy(start), end: copy(end), direction, length, blur };
}

/** Gaps thinner than this count as touching. */
export function skinOf(wall: Wall, radius: number): number {
  return SKIN * radius + wall.blur;
}
