import { closestPointOnLine } from '../core/line.ts';
import type { Vec2 } from '../core/types.ts';
import { add, distance, isParallel, isZero, subtract, turnLeft, vec, ZERO } from '../core/vec2.ts';
import { plain, type Value } from '../text/fill.ts';
import { shortPoint } from '../text/numbers.ts';
import { clamp, RIM, span, type Camera, type Range } from './camera.ts';
import type { HandleLook } from './draw/grips.ts';
import type { Tone } from './tones.ts';

/** A line that a dragged handle is drawn to. */
export interface Guide {
  through: Vec2;
  direction: Vec2;
}

/** An arrow key: its direction on the screen, where y points down, and how far it goes. */
export interface KeyPress {
  direction: Vec2;
  stride: Stride;
}

/** How a dial, or a handle in a 3D scene, moves. It takes the place of the plane's grid and guides. */
export interface Steering<State> {
  kind: 'dial' | 'level' | 'lift' | 'orbit';
  /** `movement` is how far the pointer has come since the last call. */
  drag(state: State, to: Vec2, movement: Vec2): Partial<State>;
  nudge(state: State, key: KeyPress): Partial<State>;
  /** How the canvas draws it during a drag, if it is not round. */
  look?: HandleLook;
}

/** How a handle takes typed numbers, if they are not simply the x and y of its `value`. */
export interface Typed<State> {
  numbers(state: State): number[];
  set(state: State, numbers: readonly number[]): Partial<State>;
  /** In degrees, so numbers 360 apart mean the same. */
  isAngle?: boolean;
}

export interface Handle<State> {
  tone: Tone;
  /** The index of its panel; 0 if left out. */
  panel?: number;
  at(state: State): Vec2;
  /** The fields that change. */
  move(state: State, to: Vec2): Partial<State>;
  guides?(state: State): Guide[];
  /** The numbers that are shown and spoken for it; its position if left out. */
  value?(state: State): Value;
  /** Its value is written [3, 4], and not as the point (3, 4). */
  isVector?: boolean;
  typed?: Typed<State>;
  steering?: Steering<State>;
}

type VectorField<State> = { [Field in keyof State]: State[Field] extends Vec2 ? Field : never }[keyof State];
type Extras<State> = Partial<Handle<State>>;

/** A handle on a point in the state. */
export function pointHandle<State>(
  field: VectorField<State>,
  tone: Tone,
  extras?: Extras<State>,
): Handle<State> {
  return tipHandle(field, () => ZERO, tone, { isVector: false, ...extras });
}

/** A handle on the tip of a vector in the state, which is drawn from `tail`. */
export function tipHandle<State>(
  field: VectorField<State>,
  tail: (state: State) => Vec2,
  tone: Tone,
  extras?: Extras<State>,
): Handle<State> {
  return {
    tone,
    at: (state) => add(tail(state), state[field] as Vec2),
    move: (state, to) => ({ [field]: tidy(subtract(to, tail(state))) }) as Partial<State>,
    value: (state) => state[field] as Vec2,
    isVector: true,
    ...extras,
  };
}

/** Guides that make exactly parallel and exactly 90° easy to reach. */
export function alongAndAcross(through: Vec2, direction: Vec2): Guide[] {
  return [direction, turnLeft(direction)].map((guide) => ({ through, direction: guide }));
}

/** Handles land on tenths, so the numbers on show are the real ones and a reader can check them by hand. */
export const FINE_STEP = 0.1;
const KEY_STEPS = { fine: FINE_STEP, normal: 0.5, long: 2 };
/** How near a grid line or a guide pulls a handle onto it. */
const PULL = 0.12;

export type Stride = keyof typeof KEY_STEPS;

const roundTo = (value: number, step: number): number => Math.round(value / step) * step;

/** Clears the dust that 0.1 + 0.2 leaves, so that two points that look the same are the same. */
export function tidy({ x, y }: Vec2): Vec2 {
  const clean = (value: number): number =>
    Math.abs(value - roundTo(value, 0.01)) < 1e-9 ? Math.round(value * 100) / 100 + 0 : value;
  return vec(clean(x), clean(y));
}

/** The nearest tenth, or the whole number that is close enough to pull. */
export function snap(value: number): number {
  return (
    Math.round(roundTo(value, Math.abs(value - Math.round(value)) <= PULL ? 1 : FINE_STEP) * 10) / 10 + 0
  );
}

/** One key press along one axis. Landing on halves lets the keys reach whole numbers from wherever a drag ended. */
export function stepFrom(start: number, way: number, stride: Stride): number {
  const lattice = Math.min(KEY_STEPS[stride], KEY_STEPS.normal);
  return way ? Math.round(roundTo(start + way * KEY_STEPS[stride], lattice) * 10) / 10 + 0 : start;
}

/** The nearest place at which a handle is wholly on its panel. */
export function keepInView(point: Vec2, camera: Camera): Vec2 {
  const bounds = camera.home ?? camera.bounds;
  const margin = roundTo(span(bounds.x) * RIM, FINE_STEP);
  const inset = ([min, max]: Range): Range => [min + margin, max - margin];
  return tidy(vec(clamp(point.x, inset(bounds.x)), clamp(point.y, inset(bounds.y))));
}

/** Moves a handle to where a pointer is, with gentle snapping. */
export function dragHandle<State>(
  handle: Handle<State>,
  state: State,
  pointer: Vec2,
  camera: Camera,
  movement = subtract(pointer, handle.at(state)),
): State {
  const target = keepInView(pointer, camera);
  if (handle.steering) return { ...state, ...handle.steering.drag(state, target, movement) };
  const onGrid = tidy(vec(snap(target.x), snap(target.y)));
  const isCrossing = Number.isInteger(onGrid.x) && Number.isInteger(onGrid.y);
  const guided = isCrossing ? undefined : snapToGuide(target, onGrid, handle.guides?.(state) ?? []);
  const isInView = guided && isZero(subtract(keepInView(guided, camera), tidy(guided)));
  return { ...state, ...handle.move(state, keepInView(isInView ? guided : onGrid, camera)) };
}

function snapToGuide(target: Vec2, onGrid: Vec2, guides: Guide[]): Vec2 | undefined {
  for (const { through, direction } of guides.filter((guide) => !isZero(guide.direction))) {
    if (isParallel(subtract(onGrid, through), direction)) return onGrid;
    const foot = closestPointOnLine(target, { start: through, end: add(through, direction) });
    // An arrow too short to see would have a direction, and a length of 0.00.
    if (distance(foot, target) <= PULL) return distance(foot, through) < FINE_STEP / 2 ? through : foot;
  }
  return undefined;
}

/** Moves a handle one step in a direction on the screen, where y points down. */
export function nudgeHandle<State>(
  handle: Handle<State>,
  state: State,
  { direction, stride }: KeyPress,
  camera: Camera,
): State {
  if (handle.steering) return { ...state, ...handle.steering.nudge(state, { direction, stride }) };
  const isYDown = camera.unproject(vec(0, 1)).y > camera.unproject(ZERO).y;
  const from = keepInView(handle.at(state), camera);
  const to = vec(
    stepFrom(from.x, direction.x, stride),
    stepFrom(from.y, isYDown ? direction.y : -direction.y, stride),
  );
  return { ...state, ...handle.move(state, keepInView(to, camera)) };
}

/** A handle's value as the page writes it. */
export function written<State>(handle: Handle<State>, state: State): string {
  const value = handle.value?.(state) ?? handle.at(state);
  return typeof value === 'object' && !handle.isVector ? shortPoint(value) : plain(value);
}
