import { memo, type ReactElement } from 'react';
import type { Steering } from '../handles.ts';
import type { Tone } from '../tones.ts';

interface Props {
  name: string;
  label: string;
  tone: Tone;
  kind?: Steering<object>['kind'];
  /** Its place on the panel, from 0 to 1. */
  x: number;
  y: number;
  /** How far it steps aside from another, as CSS writes a translation. */
  shift: string;
  state?: 'dragged' | 'armed';
  isOnTop: boolean;
  /** Set while the canvas shows it. */
  isDrawn: boolean;
  helpId: string;
  roleName: string;
}

/** What a reader takes hold of. Its panel listens for the pointer and the keys. */
export const HandleView = memo(function HandleView(props: Props): ReactElement {
  const { name, kind, x, y } = props;
  return (
    <div
      className={`handle tone-${props.tone}`}
      data-handle={name}
      data-steering={kind}
      data-state={props.state}
      data-drawn={props.isDrawn ? '' : undefined}
      // "application" makes a screen reader pass the arrow keys on. No other role moves in two directions.
      role="application"
      // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex
      tabIndex={0}
      aria-label={props.label}
      aria-roledescription={props.roleName}
      aria-describedby={props.helpId + (kind ?? '')}
      style={{
        // Percentages hold at any size, as in print.
        left: `${(x * 100).toFixed(3)}%`,
        top: `${(y * 100).toFixed(3)}%`,
        translate: props.shift,
        zIndex: props.isOnTop ? 2 : 1,
      }}
    />
  );
});
