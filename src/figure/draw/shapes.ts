import type { Vec2 } from '../../core/types.ts';
import type { Bounds, Point } from '../camera.ts';
import type { Tone } from '../tones.ts';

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
  /** SVG path data, which a canvas can draw too. */
  path: string;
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

/** To a tenth of a pixel. Whole numbers turn into text several times faster than fractions do. */
export function tenths(value: number): string {
  const count = Math.round(Math.abs(value) * 10);
  return `${value < 0 && count ? '-' : ''}${Math.floor(count / 10)}${count % 10 ? `.${count % 10}` : ''}`;
}

const coordinates = ({ x, y }: Vec2): string => `${tenths(x)} ${tenths(y)}`;

export function pathThrough(points: readonly Vec2[]): string {
  return `M${points.map(coordinates).join('L')}`;
}

export function circlePath({ x, y }: Vec2, radius: number): string {
  const r = Math.round(radius * 10) / 10;
  return `M${coordinates({ x: x - r, y })}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
}
