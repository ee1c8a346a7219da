import { vec } from '../core/vec2.ts';
import { short } from '../text/numbers.ts';
import {
  clamp,
  flatCamera,
  span,
  zoomOutTo,
  type Bounds,
  type Camera,
  type Point,
  type Range,
} from './camera.ts';
import { flatten, label, line, type Mark, type Marks } from './marks.ts';
import { Recent } from './recent.ts';
import { strokes } from './strokes.ts';

/** One canvas of a figure. Its shape must be the same in every state, or the page would jump. */
export interface Panel {
  camera: Camera;
  marks: Mark[];
  /** How many of the first marks are the grid and the axes, which change only with the camera. */
  backdrop?: number;
  /** Width ÷ height. */
  aspect: number;
  /** The shape when panels stack on a phone, for a panel that may be stretched. */
  stackedAspect?: number;
  title?: string;
}

interface PlaneOptions {
  title?: string;
  yDown?: boolean;
  /** The distance between grid lines; 0 for none. */
  grid?: number;
  /** Numbered x and y axes. */
  axes?: boolean;
  /** Shows more than the bounds when an arrow would leave them. Handles stay within them. */
  zoomsOut?: boolean;
}

/** A piece of the plane, to the same scale both ways. */
export function plane(home: Bounds, marks: Marks, options: PlaneOptions = {}): Panel {
  const { title, yDown, grid = 1, axes, zoomsOut } = options;
  const drawn = flatten(marks);
  const bounds = zoomsOut ? zoomOutTo(arrowEnds(drawn), home) : home;
  const { camera, backdrop } = keptFrame([home, bounds, yDown, grid, axes], () => ({
    camera: { ...flatCamera(bounds, yDown), home },
    backdrop: gridMarks(bounds, home, grid, axes),
  }));
  return {
    camera,
    marks: [...backdrop, ...drawn],
    backdrop: backdrop.length,
    aspect: span(home.x) / span(home.y),
    title,
  };
}

function gridMarks(bounds: Bounds, home: Bounds, grid: number, hasAxes?: boolean): Mark[] {
  const { x, y } = bounds;
  const rulings = [
    ...multiples(grid, x).map((at) => [vec(at, y[0]), vec(at, y[1])]),
    ...multiples(grid, y).map((at) => [vec(x[0], at), vec(x[1], at)]),
  ];
  const tickStep = 2 * (grid || 1) * Math.round(span(x) / span(home.x));
  return flatten([
    strokes(rulings, 'grid', { weight: 1 }),
    hasAxes && axisMarks(bounds, { xTicks: evenTicks(tickStep, x), yTicks: evenTicks(tickStep, y) }),
  ]);
}

/** The ends of every arrow that must stay in the picture. */
export function arrowEnds(marks: readonly Mark[]): Point[] {
  return marks.flatMap((mark) => (mark.kind === 'arrow' && !mark.runsOff ? [mark.from, mark.to] : []));
}

/** A panel's marks as an earlier panel's camera sees them, so that nothing zooms under a finger. */
export function seenAs(panel: Panel, earlier: Panel): Panel {
  const marks = [...earlier.marks.slice(0, earlier.backdrop ?? 0), ...panel.marks.slice(panel.backdrop ?? 0)];
  return { ...panel, camera: earlier.camera, backdrop: earlier.backdrop, marks };
}

export interface Tick {
  at: number;
  label: string;
}

interface Axes {
  xName?: string;
  yName?: string;
  xTicks?: Tick[];
  yTicks?: Tick[];
}

interface Frame {
  camera: Camera;
  backdrop: Mark[];
}

/** A drag or a playback seldom changes a panel's camera, grid and axes, and the same ones need not be laid out again. */
const frames = new Recent<Frame>(6);

function keptFrame(description: unknown, make: () => Frame): Frame {
  const key = JSON.stringify(description);
  return frames.get(key) ?? frames.set(key, make());
}

/** A graph. Its ranges may change from state to state, and it leaves margins for the ticks and title. */
export function plot(options: Bounds & Axes & { title: string; aspect?: number }, marks: Marks): Panel {
  const { title, aspect = 0.85 } = options;
  const { camera, backdrop } = keptFrame(options, () => frameOf(options));
  return {
    camera,
    marks: [...backdrop, ...flatten(marks)],
    backdrop: backdrop.length,
    aspect,
    stackedAspect: Math.max(aspect, 1.8),
    title,
  };
}

function frameOf(options: Bounds & Axes): Frame {
  const { x, y } = options;
  const widen = (range: Range, before: number, after: number): Range => [
    range[0] - before * span(range),
    range[1] + after * span(range),
  ];
  const camera = flatCamera({ x: widen(x, 0.17, 0.09), y: widen(y, 0.13, 0.2) });
  const axes = axisMarks(
    { x, y },
    { xTicks: autoTicks(x), yTicks: autoTicks(y), xName: '', yName: '', ...options },
  );
  return { camera, backdrop: flatten(axes) };
}

function axisMarks({ x, y }: Bounds, { xName = 'x', yName = 'y', xTicks = [], yTicks = [] }: Axes): Marks {
  const origin = vec(clamp(0, x), clamp(0, y));
  const axis = { weight: 1, opacity: 0.7 };
  const name = { font: 'scalar', size: 16 } as const;
  return [
    line(vec(x[0], origin.y), vec(x[1], origin.y), 'muted', axis),
    line(vec(origin.x, y[0]), vec(origin.x, y[1]), 'muted', axis),
    xTicks.map((tick) => label(vec(tick.at, origin.y), tick.label, 'muted', { place: 'below', size: 11 })),
    yTicks.map((tick) => label(vec(origin.x, tick.at), tick.label, 'muted', { place: 'left', size: 11 })),
    label(vec(x[1], origin.y), xName, 'muted', { ...name, place: 'above' }),
    label(vec(origin.x, y[1]), yName, 'muted', { ...name, place: 'right' }),
  ];
}

/** About four ticks, at 1, 2 or 5 times a power of ten. */
function autoTicks(range: Range): Tick[] {
  const rough = span(range) / 6;
  const power = 10 ** Math.floor(Math.log10(rough));
  return evenTicks(power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10), range);
}

function evenTicks(step: number, range: Range): Tick[] {
  return multiples(step, range)
    .filter((at) => at !== 0)
    .map((at) => ({ at, label: short(at) }));
}

/** The multiples of `step` strictly inside a range. */
function multiples(step: number, [min, max]: Range): number[] {
  if (!(step > 0)) return [];
  const first = Math.floor(min / step) + 1;
  return Array.from({ length: Math.ceil(max / step) - first }, (_, index) => (first + index) * step);
}

/** A panel's shape when a figure fills the screen and its panels stack. A graph gives up height to the picture. */
export function fillingAspect({ aspect, stackedAspect }: Panel): number {
  return stackedAspect ? Math.max(stackedAspect, 2.3) : aspect;
}
