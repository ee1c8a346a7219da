import type { Vec2 } from '../../../src/core/types.ts';
import {
  angleBetween,
  dot,
  isZero,
  normalize,
  project,
  rotate,
  scale,
  vec,
  ZERO,
} from '../../../src/core/vec2.ts';
import * as kit from '../../../src/figure/index.ts';
import { withComponents } from '../../vectors/figures/sheet.ts';
import type Text from './en.ts';
import { shadowMarks } from './pair.ts';

const { arrow, curve, fill, label, line, plane, sample, short } = kit;
const AXES = { across: vec(1, 0), up: vec(0, 1) };
/** Handles move in steps that suit whole units, so a unit vector is drawn this many units long. */
const ZOOM = 5;

type State = { u: Vec2; step: keyof typeof AXES };

export const mirror: kit.FigureDefinition<State, (typeof Text)['mirror']> = {
  initial: { u: vec(0.8, 0.6), step: 'across' },
  handles: {
    u: {
      tone: 'normal',
      at: ({ u }) => scale(u, ZOOM),
      move(_, { x, y }) {
        const inView = vec(x, Math.max(y, 0));
        return isZero(inView) ? {} : { u: normalize(inView) };
      },
      value: ({ u }) => u,
    },
  },
  controls: { step: { kind: 'choice', options: Object.keys(AXES) } },
  formulas: { u: String.raw`\tone{normal}{\mathbf{u}} = \tone{normal}{\val{u}}` },
  scene({ u, step }, text) {
    const axis = AXES[step];
    const [stepTip, uTip] = [scale(axis, ZOOM), scale(u, ZOOM)];
    const mirrorEnd = rotate(
      vec(1.2 * ZOOM, 0),
      (angleBetween(axis, AXES.across) + angleBetween(u, AXES.across)) / 2,
    );
    const values = { axis, ofU: dot(u, axis), ofStep: dot(project(axis, u), u) };
    const marks = [
      curve(
        sample(0, Math.PI, (angle) => rotate(vec(ZOOM, 0), angle)),
        'muted',
        { weight: 1, opacity: 0.5 },
      ),
      line(ZERO, mirrorEnd, 'ink', { dash: 'dotted', weight: 2, part: 'mirror' }),
      label(mirrorEnd, text.mirror, 'ink', { part: 'mirror' }),
      shadowMarks({ a: uTip, b: axis }, short(values.ofU)),
      shadowMarks({ a: stepTip, b: u }, short(values.ofStep)),
      arrow(ZERO, stepTip, 'ink'),
      label(scale(stepTip, 1.13), text.options[step], 'ink'),
      arrow(ZERO, uTip, 'normal'),
      label(scale(uTip, 1.13), 'u', 'normal', { font: 'vector' }),
    ];
    const note = fill(text.notes[step], values);
    return {
      panels: [plane({ x: [-5.5, 7], y: [-1.5, 6.5] }, marks, { grid: 0 })],
      values: withComponents({ u }),
      note,
      summary: note,
    };
  },
};
