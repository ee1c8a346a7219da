import type { Vec2 } from '../../core/types.ts';
import { vec } from '../../core/vec2.ts';
import { tenths } from '../draw/path.ts';

export interface Disc extends Vec2 {
  radius: number;
}

/** The part of a disc's rim between two angles, in radians. */
export interface Bend<Round extends Disc> {
  disc: Round;
  from: number;
  to: number;
}

const TURN = 2 * Math.PI;
/** An odd angle to start from, so that no straight side begins exactly there. */
const START = 0.1234;

export function onRim({ x, y, radius }: Disc, angle: number): Vec2 {
  return vec(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
}

/** Where a rubber band round the discs touches them, in order. Between the bends it is straight. */
export function hullOf<Round extends Disc>(discs: readonly Round[]): Bend<Round>[] {
  const extent = (disc: Disc): number => disc.x * Math.cos(START) + disc.y * Math.sin(START) + disc.radius;
  let disc: Round | undefined = discs.reduce((best, other) => (extent(other) > extent(best) ? other : best));
  const bends: Bend<Round>[] = [];
  let from = START;
  while (disc && bends.length <= 2 * discs.length) {
    let next: Round | undefined;
    let to = START + TURN;
    for (const other of discs) {
      const gap = Math.sqrt((other.x - disc.x) ** 2 + (other.y - disc.y) ** 2);
      if (gap <= Math.abs(disc.radius - other.radius)) continue;
      const leaving =
        Math.atan2(other.y - disc.y, other.x - disc.x) - Math.acos((disc.radius - other.radius) / gap);
      const ahead = leaving + TURN * Math.ceil((from - leaving - 1e-9) / TURN);
      if (ahead < to) [next, to] = [other, ahead];
    }
    bends.push({ disc, from, to });
    [disc, from] = [next, to];
  }
  return bends;
}

/** SVG path data for discs in pixels. Every hull winds the same way, so several in one path fill as their union. */
export function hullPath(discs: readonly Disc[]): string {
  let path = '';
  for (const { disc, from, to } of hullOf(discs)) {
    const radius = tenths(disc.radius);
    const start = onRim(disc, from);
    path += `${path ? 'L' : 'M'}${tenths(start.x)} ${tenths(start.y)}`;
    // The ends of an arc near a half turn hardly fix its centre, so long arcs go in pieces.
    const pieces = Math.ceil((to - from) / 2.4);
    for (let piece = 1; piece <= pieces; piece++) {
      const { x, y } = onRim(disc, from + ((to - from) * piece) / pieces);
      path += `A${radius} ${radius} 0 0 1 ${tenths(x)} ${tenths(y)}`;
    }
  }
  return `${path}Z`;
}
