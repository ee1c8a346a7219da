import type { Vec2 } from '../../core/types.ts';
import type { Bounds, Point } from '../camera.ts';
import type { Tone } from '../tones.ts';
import type { Path } from './path.ts';

// Everything in this folder is measured in CSS pixels from the panel's top left.

/** Letters are bold in `vector` and italic in `scalar`. In both, `_0` makes a subscript. */
export type Font = 'vector' | 'scalar' | 'text';

/** Where a label sits beside its point. A label with no place finds a free one. */
export type Place = 'center' | 'left' | 'right' | 'above' | 'below';

export interface Size {
  width: number;
  height: number;
}

export interface Painted {
  tone: Tone;
  part?: string;
  opacity: number;
  /** Part of the grid or the axes, which a drag leaves alone. */
  isBackdrop?: boolean;
}

export interface Shape extends Painted {
  path: Path;
  weight: number;
  dash: readonly number[];
  /** Ends are round unless this is set. */
  hasSquareEnds?: boolean;
  fill: number;
}

export interface Text extends Painted {
  text: string;
  font: Font;
  size: number;
  center: Vec2;
}

/** Where a label could go: `gap` pixels from `at`, towards the unit vector `away`. */
export interface Spot {
  at: Vec2;
  away: Vec2;
  gap: number;
}

/** A label that has yet to be placed. */
export interface LabelRequest extends Omit<Text, 'center'> {
  /** Best first. Most labels take an early one, so a long list may work out each when it is asked for. */
  spots: Pick<Spot[], 'at'>;
  /** Set if it has one spot and the other labels make way. */
  place?: Place;
}

/** A stretch of ink for labels to keep off. Crossing it costs `cost`. */
export interface Stroke {
  from: Vec2;
  to: Vec2;
  cost: number;
}

/** A mark in pixels: its paths, the lines that labels should avoid, and where its own label may go. */
export interface Trace {
  paths: (Pick<Shape, 'path'> & Partial<Shape>)[];
  outline: Vec2[];
  spots: LabelRequest['spots'];
}

export interface View {
  toPixels(point: Point): Vec2;
  box: Bounds;
}

export interface Drawing {
  shapes: Shape[];
  texts: Text[];
}
