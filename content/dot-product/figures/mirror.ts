import type { Vec2 } from '../../../src/core/types.ts';
import { add, dot, isZero, normalize, project, scale, vec, ZERO } from '../../../src/core/vec2.ts';
import * as kit from '../../../src/figure/index.ts';
import { withComponents } from '../../vectors/figures/sheet.ts';
import type Text from './en.ts';
import { shadowMarks } from './pair.ts';

const { arrow, circle, endlessLine, fill, plane, short } = kit;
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
    const values = { axis, ofU: dot(u, axis), ofStep: dot(project(axis, u), u) };
    const marks = [
      circle(ZERO, ZOOM, 'muted', { dash: 'dotted' }),
      endlessLine(ZERO, add(stepTip, uTip), 'ink', { dash: 'dotted', part: 'mirror' }),
      shadowMarks({ a: uTip, b: axis }, short(values.ofU)),
      shadowMarks({ a: stepTip, b: u }, short(values.ofStep)),
      arrow(ZERO, stepTip, 'ink', { label: text.options[step], font: 'text' }),
      arrow(ZERO, uTip, 'normal', { label: 'u' }),
    ];
    const note = fill(text.notes[step], values);
    return {
      panels: [plane({ x: [-6, 6], y: [-2, 6.5] }, marks, { grid: 0 })],
      values: withComponents({ u }),
      note,
      summary: note,
    };
  },
};
