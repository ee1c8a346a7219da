import type { Ball } from '../../../src/core/types.ts';
import { vec } from '../../../src/core/vec2.ts';
import * as kit from '../../../src/figure/index.ts';
import { evenFrames, filmByPredicting, filmByTesting, remembering } from '../film.ts';
import type Text from './en.ts';
import { FLOOR, FLOOR_MARKS, heightHandle } from './table.ts';

const { circle, curve, fill, fixed, line, plane } = kit;
const [GRAVITY, RADIUS, SECONDS, START] = [8, 0.6, 6, 1.5];
/** A hidden tab gets no frames from 0.5 s to 2.5 s. */
const HIDDEN = { from: 0.5, seconds: 2 };

type Settings = { height: number; rate: number; hidden: boolean };

const run = remembering(({ height, rate, hidden }: Settings) => {
  const ball = { position: vec(START, height + RADIUS), velocity: vec(2.5, 0), radius: RADIUS };
  const scene = { walls: [FLOOR], balls: [ball], gravity: vec(0, -GRAVITY) };
  const frames = evenFrames(SECONDS, rate);
  if (hidden) frames.splice(Math.round(HIDDEN.from * rate), HIDDEN.seconds * rate, HIDDEN.seconds);
  return {
    ball,
    tested: filmByTesting(scene, frames).flat(),
    predicted: filmByPredicting(scene, frames).flat(),
  };
});

/** How high the ball can bounce: a measure of its energy that can be seen in the picture. */
const reachOf = ({ position, velocity }: Ball): number =>
  position.y - RADIUS + velocity.y ** 2 / (2 * GRAVITY);

export const frameRate: kit.FigureDefinition<Settings, (typeof Text)['frame-rate']> = {
  initial: { height: 4, rate: 20, hidden: false },
  showsBug: true,
  handles: { ball: heightHandle(START, [1, 6], RADIUS) },
  controls: { rate: { kind: 'slider', min: 10, max: 60, step: 5 }, hidden: { kind: 'toggle' } },
  scene(state, text) {
    const { ball, ...films } = run(state);
    const [tested, predicted] = [films.tested.at(-1) ?? ball, films.predicted.at(-1) ?? ball];
    const hasFallen = tested.position.y < 0;
    const top = ball.position.y;
    const marks = [
      FLOOR_MARKS,
      line(vec(0, top), vec(18, top), 'muted', { dash: 'dotted' }),
      curve(
        films.tested.map(({ position }) => position),
        'bug',
        { dash: 'dashed', weight: 2 },
      ),
      films.predicted.map(({ position }) => circle(position, 0.07, 'velocity', { fill: 1, weight: 0 })),
      circle(ball.position, RADIUS, 'ink', { opacity: 0.4 }),
      circle(predicted.position, RADIUS, 'ink', { fill: 0.2, weight: 1.75, label: text.predicted }),
      circle(tested.position, RADIUS, 'bug', { dash: 'dashed', weight: 2, label: text.tested }),
    ];
    const reaches = {
      tested: hasFallen ? text.gone : fixed(reachOf(tested)),
      predicted: fixed(reachOf(predicted)),
    };
    const note = fill(hasFallen ? text.fell : text.climbs, { height: state.height, ...reaches });
    return {
      panels: [plane({ x: [0, 18], y: [-1, 8] }, marks)],
      readouts: { tested: { value: reaches.tested, tone: 'bug' }, predicted: { value: reaches.predicted } },
      note,
      summary: note,
    };
  },
};
