import { closestPointOnLine } from '../../../src/core/line.ts';
import { distance, length, vec } from '../../../src/core/vec2.ts';
import * as kit from '../../../src/figure/index.ts';
import { slopeMethod, type SlopeWorking } from '../slope-method.ts';
import type Text from './en.ts';
import {
  ballMarks,
  ballOf,
  FIELD,
  OPENING_SHOT,
  SHOT_HANDLES,
  wallMarks,
  wallOf,
  type Shot,
} from './shot.ts';

const { arc, circle, degrees, line, plane, spot } = kit;
const tex = String.raw;
const FORMULAS_BY_STEP = [['path', 'wall', 'crossing'], ['angle'], ['back'], ['split', 'center'], ['time']];

export const slopeSteps: kit.FigureDefinition<Shot & { step: number }, (typeof Text)['slope-steps']> = {
  initial: { ...OPENING_SHOT, step: 0 },
  showsBug: true,
  handles: SHOT_HANDLES,
  controls: { step: { kind: 'steps', count: FORMULAS_BY_STEP.length } },
  formulas: {
    path: tex`\tone{velocity}{y = \val{pathSlope}\,x \term{pathIntercept}}`,
    wall: tex`\tone{b}{y = \val{wallSlope}\,x \term{wallIntercept}}`,
    crossing: tex`P = (\val{px},\ \val{py})`,
    angle: tex`\begin{aligned} \theta &= \lvert \arctan(\tone{b}{\val{wallSlope}}) \\ &\quad - \arctan(\tone{velocity}{\val{pathSlope}}) \rvert \\ &= \val{angle} \end{aligned}`,
    back: tex`\frac{r}{\sin\theta} = \frac{\val{radius}}{\sin \val{angle}} = \tone{result}{\val{back}}`,
    split: tex`\frac{\tone{result}{\val{back}}}{\sqrt{1 + \factor{pathSlope}^2}} = \val{backX}`,
    center: tex`\tone{impact}{C = (\val{cx},\ \val{cy})}`,
    time: tex`t = \frac{\val{travel}}{\tone{velocity}{\val{speed}}} = \tone{impact}{\val{time}}`,
  },
  scene(state, text) {
    const working = slopeMethod(ballOf(state), wallOf(state));
    const { crossing, center, angle, time } = working;
    const hasFailed = !Number.isFinite(time);
    const note = hasFailed ? text.failed : (text.steps[state.step] ?? '');
    const marks = [wallMarks(state), ballMarks(state), !hasFailed && stepMarks(state, working, state.step)];
    return {
      panels: [plane(FIELD, marks, { axes: true })],
      formulas: FORMULAS_BY_STEP[state.step],
      values: {
        ...working,
        ...{
          px: crossing.x,
          py: crossing.y,
          cx: center.x,
          cy: center.y,
          backX: Math.abs(center.x - crossing.x),
        },
        ...{
          angle: degrees(angle, 1),
          radius: state.radius,
          travel: distance(state.ball, center),
          speed: length(state.velocity),
        },
      },
      note,
      summary: hasFailed ? note : `${note} ${kit.fill(text.summary, { crossing, center, time })}`,
    };
  },
};

function stepMarks(
  shot: Shot,
  { crossing, center, pathSlope, wallSlope }: SlopeWorking,
  step: number,
): kit.Marks {
  const towardsBall = Math.sign(shot.ball.x - crossing.x);
  const corner = vec(crossing.x, center.y);
  const foot = closestPointOnLine(center, wallOf(shot));
  return [
    step >= 2 && circle(center, shot.radius, 'impact', { fill: step >= 3 ? 0.2 : 0.08 }),
    (step === 1 || step === 2) &&
      arc(
        crossing,
        vec(towardsBall, towardsBall * pathSlope),
        vec(towardsBall, towardsBall * wallSlope),
        'ink',
        { label: step === 1 ? 'θ' : '', pixels: step === 1 ? 40 : 14 },
      ),
    step === 2 && [
      line(center, foot, 'ink', { label: 'r', weight: 2 }),
      line(crossing, center, 'result', { weight: 3.5 }),
    ],
    step === 3 && [
      line(crossing, center, 'result', { weight: 3.5 }),
      kit.curve([crossing, corner, center], 'ink', { weight: 1.5 }),
    ],
    step === 4 && line(shot.ball, center, 'impact', { weight: 7, opacity: 0.35 }),
    step >= 3 && spot(center, 'impact', { label: 'C', font: 'scalar' }),
    spot(crossing, 'ink', { label: 'P', font: 'scalar' }),
  ];
}
