import type { Vec2 } from '../core/types.ts';
import type { Point } from './camera.ts';
import type { Font, Place, Trace, View } from './draw/shapes.ts';
import type { Tone } from './tones.ts';

export type { Point };

export interface Style {
  /** A name for `<Ref part>` in the prose to single this mark out by. */
  part?: string;
  label?: string;
  /** Arrows default to `vector`, lines and angles to `scalar`, and the rest to `text`. */
  font?: Font;
  /** The line's width in pixels; 0 for no outline. */
  weight?: number;
  dash?: 'dashed' | 'dotted';
  /** The opacity of the inside, from 0 to 1. */
  fill?: number;
  opacity?: number;
  /** For an arrow that may leave the picture. It is then cut at the edge, with a sign that it goes on. */
  runsOff?: boolean;
}

type Geometry =
  | { kind: 'arrow'; from: Point; to: Point }
  | { kind: 'line'; from: Point; to: Point; extend: 'neither' | 'forward' | 'both' }
  | { kind: 'circle'; at: Point; radius: number }
  | { kind: 'dot'; at: Point; symbol: 'solid' | 'hollow' | 'out' | 'in' }
  | { kind: 'polygon' | 'curve'; points: readonly Point[] }
  | { kind: 'arc'; at: Vec2; from: Vec2; to: Vec2; pixels: number }
  // Brings its own geometry, so that only the pages that use it load the code.
  | { kind: 'custom'; trace(view: View): Trace }
  | { kind: 'label'; at: Point; place?: Place; size?: number };

export type Mark = Geometry & Style & { tone: Tone };

/** Nested lists and gaps are fine, so a scene can say `isHit && circle(…)`. */
export type Marks = Mark | false | null | undefined | readonly Marks[];

export function flatten(marks: Marks): Mark[] {
  const flat: Mark[] = [];
  const gather = (each: Marks): unknown => each && ('kind' in each ? flat.push(each) : each.forEach(gather));
  gather(marks);
  return flat;
}

export function arrow(from: Point, to: Point, tone: Tone, style?: Style): Mark {
  return { kind: 'arrow', from, to, tone, weight: 3, font: 'vector', runsOff: false, ...style };
}

export function line(from: Point, to: Point, tone: Tone, style?: Style): Mark {
  return { kind: 'line', from, to, extend: 'neither', tone, font: 'scalar', ...style };
}

/** Starts at `from` and goes on past `through` for ever. */
export function ray(from: Point, through: Point, tone: Tone, style?: Style): Mark {
  return { kind: 'line', from, to: through, extend: 'forward', tone, font: 'scalar', ...style };
}

export function endlessLine(from: Point, through: Point, tone: Tone, style?: Style): Mark {
  return { kind: 'line', from, to: through, extend: 'both', tone, font: 'scalar', ...style };
}

export function circle(at: Point, radius: number, tone: Tone, style?: Style): Mark {
  return { kind: 'circle', at, radius, tone, ...style };
}

/** A point, the same size at any zoom. */
export function spot(at: Point, tone: Tone, style?: Style & { hollow?: boolean }): Mark {
  return { kind: 'dot', at, symbol: style?.hollow ? 'hollow' : 'solid', tone, ...style };
}

/** ⊙ for a vector that points out of the page, ⊗ for one that points into it. */
export function throughPage(at: Point, symbol: 'out' | 'in', tone: Tone, style?: Style): Mark {
  return { kind: 'dot', at, symbol, tone, ...style };
}

export function polygon(points: readonly Point[], tone: Tone, style?: Style): Mark {
  return { kind: 'polygon', points, tone, fill: 0.12, weight: 0, ...style };
}

export function curve(points: readonly Point[], tone: Tone, style?: Style): Mark {
  return { kind: 'curve', points, tone, weight: 2.5, ...style };
}

/** The smaller angle at `at` between two directions. A right angle is drawn square. */
export function arc(at: Vec2, from: Vec2, to: Vec2, tone: Tone, style?: Style & { pixels?: number }): Mark {
  return { kind: 'arc', at, from, to, pixels: 32, tone, font: 'scalar', fill: 0.12, ...style };
}

export function label(
  at: Point,
  text: string,
  tone: Tone,
  style?: Style & { place?: Place; size?: number },
): Mark {
  return { kind: 'label', at, label: text, tone, ...style };
}

/** Points along a curve, for `curve` or `polygon`. */
export function sample<P extends Point>(
  from: number,
  to: number,
  pointAt: (t: number) => P,
  steps = 64,
): P[] {
  const points: P[] = [];
  for (let step = 0; step <= steps; step++) points.push(pointAt(from + ((to - from) * step) / steps));
  return points;
}
