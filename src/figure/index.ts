// What a chapter needs to define a figure.
export { fill } from '../text/fill.ts';
export { degrees, fixed, fixedVector, short, signed } from '../text/numbers.ts';
export { clamp, type Bounds } from './camera.ts';
export type { FigureDefinition, Scene } from './definition.ts';
export { alongAndAcross, pointHandle, tipHandle, type Handle } from './handles.ts';
export * from './marks.ts';
export { plane, plot, type Panel } from './panels.ts';
export type { Tone } from './tones.ts';
