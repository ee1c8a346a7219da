import type { Vec2 } from '../../core/types.ts';
import type { Tone } from '../tones.ts';
import type { Shape } from './shapes.ts';

export type HandleLook = (center: Vec2, tone: Tone, isHeld: boolean) => Shape[];

/** A handle as figure.css draws it: a halo, which swells while it is held, and a dot with a rim of paper. */
export function gripShapes(center: Vec2, tone: Tone, isHeld: boolean): Shape[] {
  const disc = (radius: number, ink: Tone, fill = 1): Shape => ({
    path: { center, radius },
    tone: ink,
    fill,
    opacity: 1,
    weight: 0,
    dash: [],
  });
  return [disc(isHeld ? 18.9 : 14, tone, 0.18), disc(7, 'paper'), disc(5.5, tone)];
}
