import { centerAt } from '../../../src/figure/ball-and-wall.ts';
import * as kit from '../../../src/figure/index.ts';
import type { FigureText } from '../../../src/figure/definition.ts';
import * as shot from '../figures/shot.ts';
import type { OutcomeText } from '../figures/en.ts';

type State = shot.Shot & { showsOutcome: boolean };
type Text = FigureText & OutcomeText & { summary: string };

export const SHOWN = { showsOutcome: true };

/** A shot whose outcome stays hidden until the reader has answered. */
export function sketch(...movable: (keyof typeof shot.SHOT_HANDLES)[]): kit.FigureDefinition<State, Text> {
  return {
    initial: { ...shot.OPENING_SHOT, showsOutcome: false },
    handles: Object.fromEntries(movable.map((name) => [name, shot.SHOT_HANDLES[name] as kit.Handle<State>])),
    scene(state, text) {
      const { ball, velocity, tail, head, showsOutcome } = state;
      const outcome = shot.outcomeOfShot(state);
      const marks = [
        shot.wallMarks(state, 'B'),
        showsOutcome &&
          'first' in outcome &&
          (outcome.kind !== 'past' || movable.length === 0) &&
          [outcome.first, outcome.second].map((time, order) =>
            kit.circle(centerAt(state, time), state.radius, order === 0 && time >= 0 ? 'impact' : 'muted', {
              label: `t = ${kit.fixed(time)}`,
              ...(order === 0 && time >= 0 ? { fill: 0.2 } : { dash: 'dotted' }),
            }),
          ),
        shot.ballMarks(state),
        movable.includes('velocity') && kit.label(centerAt(state, 1), kit.fixedVector(velocity), 'velocity'),
      ];
      const given = kit.fill(text.summary, { ball, velocity, tail, head });
      return {
        panels: [kit.plane(shot.FIELD, marks, { axes: true })],
        summary: showsOutcome ? `${given} ${shot.explanation(outcome, text)}` : given,
      };
    },
  };
}
