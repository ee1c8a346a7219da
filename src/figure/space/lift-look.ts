import type { Vec2 } from '../../core/types.ts';
import { vec } from '../../core/vec2.ts';
import { pathData } from '../draw/path.ts';
import type { Shape } from '../draw/shapes.ts';
import type { Tone } from '../tones.ts';

/** A lift as space.css draws it: a tinted pill, which swells while it is held, with an arrowhead each way. */
export function liftShapes({ x, y }: Vec2, tone: Tone, isHeld: boolean): Shape[] {
  const swell = isHeld ? 1.35 : 1;
  const spine = { points: [vec(x, y - 3 * swell), vec(x, y + 3 * swell)] };
  const pill = { path: spine, weight: 16 * swell, fill: 0, dash: [] };
  const head = (way: number): string =>
    pathData({
      points: [vec(x, y + 8 * way), vec(x + 5, y + 1.5 * way), vec(x - 5, y + 1.5 * way)],
      isClosed: true,
    });
  return [
    { ...pill, tone: 'paper', opacity: 0.9 },
    { ...pill, tone, opacity: 0.17 },
    { path: head(1) + head(-1), tone, opacity: 1, weight: 0, fill: 1, dash: [] },
  ];
}
