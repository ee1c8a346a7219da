import { positionAt, velocityAt } from '../../../src/core/route.ts';
import { advance, vec } from '../../../src/core/vec2.ts';
import { AIM_HANDLES } from '../../../src/figure/ball-and-wall.ts';
import * as kit from '../../../src/figure/index.ts';
import { FIELD } from '../../ball-vs-line/figures/shot.ts';
import type Text from './en.ts';
import * as flight from './flight.ts';

const { arrow, circle, fill, line, plane, plot, polygon, ray, short, spot } = kit;
const tex = String.raw;
const DURATION = 3;

export const falling: kit.FigureDefinition<flight.Launch & { time: number }, (typeof Text)['falling']> = {
  initial: { ball: vec(2, 3), velocity: vec(4, 4), radius: 0.6, gravity: 3, time: 2 },
  handles: AIM_HANDLES,
  controls: { gravity: flight.GRAVITY_SLIDER },
  timeline: { duration: () => DURATION },
  formulas: {
    drop: tex`\tfrac12 \cdot \val{gravity} \cdot \val{time}^2 = \tone{result}{\val{drop}}`,
    route: tex`\begin{aligned} x(t) &= \val{x0} \tone{velocity}{{}\term{vx}}\,t \\ y(t) &= \val{y0} \tone{velocity}{{}\term{vy}}\,t \tone{result}{{}- \val{half}}\,t^2 \end{aligned}`,
  },
  scene(state, text) {
    const { ball, velocity, radius, gravity, time } = state;
    const route = flight.routeOfThrow(state);
    const [weightless, center] = [advance(ball, velocity, time), positionAt(route, time)];
    const [drop, gained] = [weightless.y - center.y, velocity.y - velocityAt(route, time).y];
    const marks = [
      ray(ball, advance(ball, velocity, 1), 'muted', { dash: 'dotted' }),
      circle(weightless, radius, 'muted', { dash: 'dotted', label: text.noGravity, part: 'weightless' }),
      flight.pathMark(route, [0, DURATION]),
      flight.throwMarks(state, time),
      arrow(weightless, center, 'result', { label: text.readouts.drop, font: 'text' }),
    ];
    const top = DURATION * Math.max(gravity, 4);
    const speeds = [
      polygon([vec(0, 0), vec(time, 0), vec(time, gained)], 'result', {
        fill: 0.2,
        label: fill(text.area, { drop: kit.fixed(drop) }),
      }),
      line(vec(0, 0), vec(DURATION, gravity * DURATION), 'velocity', { weight: 2.5 }),
      spot(vec(time, gained), 'velocity', { label: 'gt', font: 'scalar' }),
    ];
    const numbers = { gravity, x0: ball.x, y0: ball.y, vx: velocity.x, vy: velocity.y, half: gravity / 2 };
    return {
      panels: [
        plane(FIELD, marks, { axes: true }),
        plot({ title: text.plotTitle, x: [0, DURATION], y: [0, top], xName: 't' }, speeds),
      ],
      readouts: { drop: { value: kit.fixed(drop), tone: 'result' } },
      values: { ...flight.shortened(numbers), time, drop },
      summary: fill(text.summary, { time: short(time), center, drop }),
    };
  },
};
