import { firstImpact } from '../../../src/core/impact.ts';
import { reflect } from '../../../src/core/reflect.ts';
import { routeOf } from '../../../src/core/route.ts';
import { add, advance, vec } from '../../../src/core/vec2.ts';
import { ballOf, bOf, centerAt, ghostMark, wallOf, whereabouts } from '../../../src/figure/ball-and-wall.ts';
import {
  arrow,
  circle,
  fill,
  fixed,
  line,
  plane,
  polygon,
  ray,
  type FigureDefinition,
} from '../../../src/figure/index.ts';
import { SHOT_HANDLES, type Shot } from '../../ball-vs-line/figures/shot.ts';
import type Text from './en.ts';

const PATH = { dash: 'dashed', weight: 1.5, opacity: 0.8 } as const;

export const opener: FigureDefinition<Shot & { time: number }, (typeof Text)['opener']> = {
  initial: { ball: vec(2, 7), velocity: vec(3, -2), tail: vec(4, 1), head: vec(14, 2), radius: 0.8, time: 0 },
  handles: SHOT_HANDLES,
  timeline: { duration: () => 4, speed: 1.3 },
  scene(state, text) {
    const { ball, velocity, radius, time, tail, head } = state;
    const hit = firstImpact(routeOf(ballOf(state)), wallOf(state));
    const after = hit ? reflect(velocity, hit.normal) : velocity;
    const center =
      hit && time > hit.time ? advance(hit.center, after, time - hit.time) : centerAt(state, time);
    const side = whereabouts(center, state);
    const marks = [
      polygon([tail, head, add(center, bOf(state)), center], 'result', { fill: 0.08 }),
      arrow(tail, center, 'a', { label: 'A' }),
      arrow(tail, head, 'b', { weight: 4, label: 'B' }),
      hit
        ? [
            line(ball, hit.center, 'velocity', PATH),
            ray(hit.center, add(hit.center, after), 'velocity', PATH),
            ghostMark(hit.center, radius, { label: `t = ${fixed(hit.time)}` }),
          ]
        : ray(ball, centerAt(state, 1), 'velocity', PATH),
      circle(center, radius, 'ink', { fill: 0.1, weight: 2 }),
      arrow(ball, centerAt(state, 1), 'velocity', { label: 'v' }),
    ];
    return {
      panels: [plane({ x: [0, 16], y: [0, 9] }, marks)],
      readouts: {
        time: { value: hit ? fill(text.seconds, { time: fixed(hit.time) }) : text.miss, tone: 'impact' },
        side: { value: text.sides[side], tone: 'result' },
      },
      note: text.invitation,
      summary: hit ? fill(text.hitSummary, { time: hit.time, after }) : text.missSummary,
    };
  },
};
