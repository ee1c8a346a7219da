import { memo, type ReactElement, type ReactNode } from 'react';
import { applyPreset, controlsOf, timeOf } from '../definition.ts';
import { ControlView } from './ControlView.tsx';
import type { PartProps } from './part.ts';
import { Player } from './Player.tsx';

interface Props<State extends object> extends PartProps<State> {
  state: State;
  /** Not shown. It changes as a drag ends, which brings the slider's length up to date. */
  resting: State;
  initial: State;
  isPlaying: boolean;
  /** Follows Reset. */
  menu: ReactNode;
}

function ControlsView<State extends object>(props: Props<State>): ReactElement | null {
  const { definition, text, kit, actions, state, initial, isPlaying, menu } = props;
  const { timeline, handles = {} } = definition;
  const presets = Object.keys(definition.presets ?? {});
  const controls = controlsOf(definition, state);
  const canChange = Boolean(timeline) || Object.keys(handles).length + controls.length + presets.length > 0;
  if (!canChange && !menu) return null;
  const duration = timeline?.duration(state) ?? 0;
  const lead = timeline ? undefined : controls.find(([, { kind }]) => kind === 'slider' || kind === 'steps');

  return (
    <div className="controls">
      {timeline && (
        <Player
          {...{ duration, isPlaying, kit }}
          time={timeOf(state)}
          unitless={timeline.unitless}
          onScrub={(time) => actions.finish((now) => ({ ...now, time }))}
          onToggle={() =>
            actions.finish(
              (now) => (isPlaying || timeOf(now) < duration ? now : { ...now, time: 0 }),
              !isPlaying,
            )
          }
        />
      )}
      {controls.map(([field, control]) => (
        <ControlView
          key={field}
          control={control}
          name={text.controls?.[field] ?? field}
          value={state[field as keyof State]}
          options={text.options}
          kit={kit}
          leads={field === lead?.[0]}
          onChange={(value) => actions.adjust((now) => ({ ...now, [field]: value }))}
        />
      ))}
      <div className="control presets">
        {presets.length > 0 && <span>{kit.tryThese}</span>}
        {presets.map((name) => (
          <button
            key={name}
            type="button"
            onClick={() => actions.finish((now) => applyPreset(definition, now, name))}
          >
            {text.presets?.[name]}
          </button>
        ))}
        <div className="last-controls">
          {canChange && (
            <button type="button" className="reset" onClick={() => actions.finish(() => initial)}>
              <svg viewBox="0 0 12 12" aria-hidden="true">
                <path
                  d="M1.6 4.4A4.7 4.7 0 1 1 1.5 7.6M1.2 1.2v3.4h3.4"
                  fill="none"
                  stroke="currentColor"
                  strokeWidth="1.4"
                />
              </svg>
              {kit.reset}
            </button>
          )}
          {menu}
        </div>
      </div>
    </div>
  );
}

/** All that the controls show of a state. */
function shownBy({ definition, state, isPlaying }: Props<object>): string {
  const controls = controlsOf(definition, state).map(([field, control]) => [
    control,
    state[field as keyof object],
  ]);
  // The slider looks the same at 0 whatever its length, which can therefore wait for the drag to end.
  const duration = timeOf(state) && definition.timeline?.duration(state);
  return JSON.stringify([controls, timeOf(state), duration, isPlaying]);
}

/** A figure's player, controls, presets and Reset. Most moves of a drag change none of them. */
export const Controls = memo(
  ControlsView,
  (before, after) =>
    before.menu === after.menu && before.resting === after.resting && shownBy(before) === shownBy(after),
) as typeof ControlsView;
