import { useId, useMemo, useRef, type CSSProperties, type ReactElement } from 'react';
import { playSpeed, timeOf, type FigureDefinition, type FigureText } from './definition.ts';
import { Controls } from './host/Controls.tsx';
import { Fallback } from './host/Fallback.tsx';
import { Coordinates } from './host/Coordinates.tsx';
import { FigurePanel } from './host/FigurePanel.tsx';
import { Numbers } from './host/Numbers.tsx';
import type { Standing } from './host/part.ts';
import { Spoken } from './host/Spoken.tsx';
import { useAnimation } from './host/useAnimation.ts';
import { useFigureState } from './host/useFigureState.ts';
import { fillingAspect, type Panel } from './panels.ts';
import { anchorOf } from './share/address.ts';
import { MenuButton } from './share/MenuButton.tsx';
import { useLinkedState } from './share/useLinkedState.ts';
import type KitText from './text/en.ts';

export interface FigureProps<State extends object = object> {
  id: string;
  definition: FigureDefinition<State>;
  text: FigureText;
  kit: typeof KitText;
  /** From `typesetFormulas`. */
  formulas?: Readonly<Record<string, string>>;
  /** From `drawStill`, one for each panel. Only the server needs them. */
  stills?: readonly string[];
  /** Replaces the definition's. Give the element a new key to start again from another. */
  initial?: State;
  /** Gives it an anchor, coordinates and the menu. */
  standing?: Standing;
  onChange?(state: State): void;
}

/** A lone panel narrower than this shape leaves room for its numbers beside it. */
const WIDE_ASPECT = 1.8;

/** The one host of every figure. */
export function Figure<State extends object>(props: FigureProps<State>): ReactElement {
  const { id, definition, text, kit, standing } = props;
  return (
    <figure
      id={standing && anchorOf(id)}
      className="figure"
      data-figure={id}
      data-shows-bug={definition.showsBug ? '' : undefined}
      aria-label={text.title}
    >
      <Fallback kit={kit}>
        <FigureBody {...props} />
      </Fallback>
    </figure>
  );
}

const total = (panels: Panel[], measure: (panel: Panel) => number): number =>
  panels.reduce((sum, panel) => sum + measure(panel), 0);

function FigureBody<State extends object>(props: FigureProps<State>): ReactElement {
  const { id, definition, text, kit, formulas = {}, stills, standing, initial = definition.initial } = props;
  const { timeline } = definition;
  const [{ state, resting, announced, isPlaying, held }, actions] = useFigureState(
    definition,
    initial,
    props.onChange,
  );
  const part = { definition, text, kit, actions };
  const scene = useMemo(() => definition.scene(state, text), [definition, state, text]);
  const summary = useMemo(() => definition.scene(resting, text).summary, [definition, resting, text]);
  const linkProblem = useLinkedState(standing && id, part);
  const helpId = useId();
  const bodyRef = useRef<HTMLDivElement>(null);
  // The numbers get ready at the press, so that the first move is as quick as the rest.
  const isChanging = held !== null || state !== resting;

  useAnimation(bodyRef, isPlaying, (seconds) => {
    if (timeOf(state) >= (timeline?.duration(state) ?? 0)) actions.finish();
    else actions.tick((now) => ({ ...now, time: timeOf(now) + seconds * playSpeed(timeline, now) }));
  });

  const menu = useMemo(
    () => standing && <MenuButton {...{ id, kit, standing, actions }} title={text.title} />,
    [id, kit, standing, actions, text],
  );
  const stackHeight = {
    '--stack-height': total(scene.panels, (panel) => 1 / fillingAspect(panel)).toFixed(4),
  };

  return (
    <div
      className="figure-body"
      data-numbers={total(scene.panels, ({ aspect }) => aspect) < WIDE_ASPECT ? 'beside' : 'below'}
      data-changing={isChanging ? '' : undefined}
      ref={bodyRef}
    >
      {linkProblem && !announced && (
        <p className="link-problem" role="alert">
          {kit.linkProblems[linkProblem]}
        </p>
      )}
      <div className="stage" style={stackHeight as CSSProperties}>
        {scene.panels.map((panel, index) => (
          <FigurePanel
            key={index}
            {...part}
            {...{ panel, index, state, resting, helpId }}
            still={stills?.[index]}
          />
        ))}
      </div>
      <p className="visually-hidden" data-summary="">
        {summary}
      </p>
      <Numbers {...{ scene, text, formulas, isChanging }} />
      {standing && (
        <Coordinates {...part} {...{ state, isChanging, held }} readNumbers={standing.readNumbers} />
      )}
      <Controls {...part} {...{ state, resting, initial, isPlaying, menu }} />
      <Spoken {...{ definition, text, kit, announced, helpId }} />
    </div>
  );
}
