import { useMemo, useState, type ReactElement } from 'react';
import { fill } from '../../text/fill.ts';
import { cornerOf } from '../camera.ts';
import { keepInView, type Handle } from '../handles.ts';
import { drag, nudge, type Grip } from '../moves.ts';
import { seenAs, type Panel } from '../panels.ts';
import { PanelView, type PanelHandle } from './PanelView.tsx';
import type { PartProps } from './part.ts';

interface Props<State extends object> extends PartProps<State> {
  panel: Panel;
  index: number;
  state: State;
  resting: State;
  still?: string;
  helpId: string;
}

/** One panel of a figure, with its handles joined to the figure's state. */
export function FigurePanel<State extends object>(props: Props<State>): ReactElement {
  const { definition, text, kit, actions, index, state, resting, still, helpId } = props;
  const [grabbed, setGrabbed] = useState<{ panel: Panel; isTurning: boolean } | null>(null);
  const panel = grabbed && !grabbed.isTurning ? seenAs(props.panel, grabbed.panel) : props.panel;
  const { camera } = panel;
  const named = useMemo(
    () =>
      Object.entries(definition.handles ?? {})
        .filter(([, handle]) => (handle.panel ?? 0) === index)
        .map(([name, handle]) => {
          const position = (handle.value ?? handle.at)(resting);
          return {
            name,
            handle,
            label: fill(kit.handleName, { name: text.handles?.[name] ?? name, position }),
          };
        }),
    [definition, index, kit, text, resting],
  );
  const handles = named.map(({ name, label, handle: { tone, at, steering } }): PanelHandle => ({
    name,
    label,
    tone,
    kind: steering?.kind,
    at: steering?.kind === 'orbit' ? cornerOf(camera.bounds) : keepInView(at(state), camera),
    look: steering?.look,
  }));
  const grip = (name: string): Grip<State> => ({
    figure: definition,
    handle: definition.handles?.[name] as Handle<State>,
    camera,
  });

  return (
    <PanelView
      {...{ panel, handles, still, helpId, kit }}
      onHold={actions.hold}
      onDrag={(name, to, movement) => {
        if (!grabbed) setGrabbed({ panel, isTurning: grip(name).handle.steering?.kind === 'orbit' });
        actions.move((now) => drag(grip(name), now, to, movement));
      }}
      onNudge={(name, key) => actions.move((now) => nudge(grip(name), now, key))}
      onEnd={() => {
        setGrabbed(null);
        actions.finish();
      }}
    />
  );
}
