import { cross, dot, length, subtract } from '../../../src/core/vec2.ts';
import * as kit from '../../../src/figure/index.ts';
import type Text from './en.ts';
import * as flyby from './flyby.ts';
import { timeOrNever } from './wall.ts';

const { arc, fill, fixed, line, plane, polygon, signed, spot } = kit;
const tex = String.raw;

export const chord: kit.FigureDefinition<flyby.Flyby, (typeof Text)['chord']> = {
  initial: flyby.OPENING_FLYBY,
  handles: flyby.FLYBY_HANDLES,
  controls: { radius: { kind: 'slider', min: 0.5, max: 3.5, step: 0.1 } },
  presets: flyby.FLYBY_PRESETS,
  formulas: {
    h: tex`\tone{result}{h} = \frac{\lvert \A_0 \times \v \rvert}{\norm{\v}} = \frac{\val{area}}{\tone{velocity}{\val{speed}}} = \tone{result}{\val{h}}`,
    discriminant: tex`\begin{aligned} D &= \val{radius}^2 \cdot \tone{velocity}{\val{speed}}^2 - \val{area}^2 \\ &= \val{discriminant} \end{aligned}`,
    times: tex`t = \frac{\val{minusB} \pm \sqrt{\val{discriminant}}}{\val{a}}`,
  },
  scene(state, text) {
    const { ball, velocity, point, radius } = state;
    const pass = flyby.passOfFlyby(state);
    const { kind, h, discriminant } = pass;
    const a0 = subtract(ball, point);
    const middle = flyby.centerAt(state, pass.nearest);
    const [entry, exit] = pass.times.map((time) => flyby.centerAt(state, time));
    const marks = [
      flyby.reachMarks(state),
      flyby.flybyMarks(state),
      kit.arrow(point, ball, 'a', { label: 'A_0', weight: 1.5, opacity: 0.6 }),
      entry &&
        exit && [
          polygon([point, middle, entry], 'result', { part: 'triangle' }),
          line(entry, point, 'ink', { label: 'r', weight: 2, part: 'triangle' }),
          line(middle, exit, 'impact', { weight: 4, opacity: 0.35 }),
          line(entry, middle, 'impact', { label: 'k', weight: 4, part: 'half' }),
          spot(exit, 'muted', { hollow: true }),
        ],
      kind !== 'still' && [
        arc(middle, subtract(point, middle), subtract(ball, middle), 'muted'),
        line(point, middle, 'result', { label: 'h', weight: 3, part: 'h' }),
      ],
      entry && spot(entry, pass.impact === null ? 'muted' : 'impact'),
    ];
    const note = flyby.explanation(pass, text);
    return {
      panels: [plane(flyby.FIELD, marks)],
      readouts: {
        discriminant: { value: signed(discriminant) },
        time: { value: timeOrNever(pass.impact, text), tone: 'impact' },
      },
      formulas: kind === 'still' ? [] : kind === 'miss' ? ['h', 'discriminant'] : undefined,
      values: {
        h,
        discriminant,
        radius: fixed(radius, 1),
        speed: length(velocity),
        area: Math.abs(cross(a0, velocity)),
        minusB: -dot(a0, velocity),
        a: dot(velocity, velocity),
      },
      note,
      summary: fill(text.summary, { radius, h, discriminant, note }),
    };
  },
};
