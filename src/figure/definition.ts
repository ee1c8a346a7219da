import type { Vec2 } from '../core/types.ts';
import type { Values } from '../text/fill.ts';
import type { Handle } from './handles.ts';
import type { Panel } from './panels.ts';
import type { Tone } from './tones.ts';

type Names = Readonly<Record<string, string>>;

/** The part of a figure's string table that the host reads. The rest is for its `scene`. */
export interface FigureText {
  title: string;
  handles?: Names;
  controls?: Names;
  /** The options of every `choice` control. */
  options?: Names;
  presets?: Names;
  readouts?: Names;
}

export interface Readout {
  value: string;
  tone?: Tone;
}

export interface Scene {
  panels: Panel[];
  /** What the picture shows, for a reader who cannot see it. */
  summary: string;
  /** A sentence shown beside the picture: what to notice now, or a special case in words. */
  note?: string;
  /** The names of the formulas to show. All of them, if left out. */
  formulas?: readonly string[];
  /** What goes into the formulas' slots. */
  values?: Values;
  readouts?: Readonly<Record<string, Readout>>;
}

/** Edits the field of the state that it is named after. */
export type Control =
  | { kind: 'slider'; min: number; max: number; step: number; format?(value: number): string }
  | { kind: 'number'; min: number; max: number }
  | { kind: 'steps'; count: number }
  | { kind: 'toggle' }
  | { kind: 'choice'; options: readonly string[] };

/** Steps whose number depends on the rest of the state, such as the passes of a loop. */
interface CountedSteps<State> {
  kind: 'steps';
  countOf(state: State): number;
}

export interface Timeline<State> {
  /** Play and scrub set `state.time`, from 0 to this. */
  duration(state: State): number;
  /** Units of `time` for each second of playing. */
  speed?: number;
  /** Play speeds up to take no more seconds than this, for a duration that a drag can make very long. */
  longestPlay?: number;
  /** Hides "t = …", for an animation that is not about time. */
  unitless?: boolean;
}

export interface FigureDefinition<State extends object = object, Text extends FigureText = FigureText> {
  initial: State;
  /** Later handles lie on top. List one that rides on another, such as a velocity's tip, after it. */
  handles?: Readonly<Record<string, Handle<State>>>;
  /** Points of the first panel, such as the tip of a sum, that no handle may push out of it. Handles need no listing. */
  keepsInView?(state: State): Vec2[];
  controls?: { readonly [Field in keyof State]?: Control | CountedSteps<State> };
  /** Changes to the initial state, or a function of the present one, such as "swap". */
  presets?: Readonly<Record<string, Partial<State> | { from(state: State): State }['from']>>;
  timeline?: Timeline<State>;
  /** TeX with slots. Keep each under about 320 px, so that it fits a phone. */
  formulas?: Readonly<Record<string, string>>;
  /** Runs a faulty method on purpose, so its numbers may be NaN or Infinity. */
  showsBug?: boolean;
  scene(state: State, text: Text): Scene;
}

export function applyPreset<State extends object>(
  figure: FigureDefinition<State>,
  state: State,
  name: string,
): State {
  const preset = figure.presets?.[name];
  return typeof preset === 'function' ? preset(state) : { ...figure.initial, ...preset };
}

/** Each control as it stands in this state, with the name of its field. */
export function controlsOf<State extends object>(
  figure: FigureDefinition<State>,
  state: State,
): [string, Control][] {
  const controls = Object.entries(figure.controls ?? {}) as [string, Control | CountedSteps<State>][];
  return controls.map(([field, control]) => [
    field,
    'countOf' in control ? { kind: 'steps', count: control.countOf(state) } : control,
  ]);
}

export function playSpeed<State>(timeline: Timeline<State> | undefined, state: State): number {
  const { speed = 1, longestPlay = Infinity } = timeline ?? {};
  return Math.max(speed, (timeline?.duration(state) ?? 0) / longestPlay);
}

export function timeOf(state: object): number {
  return 'time' in state ? Number(state.time) : 0;
}

/** Any change may shorten the timeline, or a row of steps. */
export function withinTimeline<State extends object>(figure: FigureDefinition<State>, state: State): State {
  const ends = controlsOf(figure, state).flatMap(([field, control]) =>
    control.kind === 'steps' ? [[field, control.count - 1] as const] : [],
  );
  if (figure.timeline && timeOf(state) > 0) ends.push(['time', figure.timeline.duration(state)]);
  return ends.reduce(
    (now, [field, end]) => (Number(now[field as keyof State]) > end ? { ...now, [field]: end } : now),
    state,
  );
}
