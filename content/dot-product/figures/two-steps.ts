import type { Vec2 } from '../../../src/core/types.ts';
import { add, dot, isZero, normalize, project, vec, ZERO } from '../../../src/core/vec2.ts';
import * as kit from '../../../src/figure/index.ts';
import { shortVector } from '../../../src/text/numbers.ts';
import { sheet, withComponents } from '../../vectors/figures/sheet.ts';
import type Text from './en.ts';
import { PAIR_HANDLES, type Pair } from './pair.ts';

const { arrow, endlessLine, fill, label, line, polygon, short } = kit;

/** One step of the way along A, and its shadow on the line along `u`. */
function stepMarks(from: Vec2, step: Vec2, u: Vec2, tone: kit.Tone): kit.Marks {
  const to = add(from, step);
  const [start, end] = [project(from, u), project(to, u)];
  return (
    !isZero(step) && [
      polygon([from, to, end, start], tone, { fill: 0.1 }),
      line(to, end, 'muted', { dash: 'dashed' }),
      line(start, end, tone, { weight: 10, opacity: 0.55, label: short(dot(step, u)), font: 'text' }),
      arrow(from, to, tone, { weight: 2, label: shortVector(step), font: 'text' }),
    ]
  );
}

export const twoSteps: kit.FigureDefinition<Pair, (typeof Text)['two-steps']> = {
  initial: { a: vec(3, 6), b: vec(8, 6) },
  handles: PAIR_HANDLES,
  formulas: {
    u: String.raw`\tone{normal}{\mathbf{u}} = \B / \norm{\B} = \tone{normal}{\val{u}}`,
    sum: String.raw`\begin{aligned} &\tone{result}{a_1 u_1} + \tone{velocity}{a_2 u_2} \\ &= \tone{result}{\factor{a1} \cdot \factor{u1}} + \tone{velocity}{\factor{a2} \cdot \factor{u2}} \\ &= \tone{result}{\val{first}} + \tone{velocity}{\factor{second}} = \val{total} \end{aligned}`,
  },
  scene({ a, b }, text) {
    const u = isZero(b) ? null : normalize(b);
    const [across, up] = [vec(a.x, 0), vec(0, a.y)];
    const marks = [
      endlessLine(ZERO, b, 'b', { weight: 1, opacity: 0.6 }),
      u && [stepMarks(ZERO, up, u, 'velocity'), stepMarks(up, across, u, 'result')],
      arrow(ZERO, b, 'b', { weight: 2 }),
      label(b, 'B', 'b', { font: 'vector' }),
      arrow(ZERO, a, 'a', { label: 'A', weight: 2 }),
    ];
    const panels = sheet(marks, { x: [-2.5, 9.5], y: [-1.5, 7.5] });
    if (!u) return { panels, formulas: [], note: text.noLine, summary: text.noLine };
    const shadows = { first: short(dot(across, u)), second: short(dot(up, u)), total: short(dot(a, u)) };
    const note = fill(text.summary, shadows);
    return { panels, values: { ...withComponents({ a, u }), ...shadows }, note, summary: note };
  },
};
