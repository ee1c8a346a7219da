import { useMemo, useState, type CSSProperties, type KeyboardEvent, type ReactElement } from 'react';
import type { Vec2 } from '../../core/types.ts';
import { subtract, vec, ZERO } from '../../core/vec2.ts';
import { gripShapes, type HandleLook } from '../draw/grips.ts';
import type { Shape, Size } from '../draw/shapes.ts';
import type { KeyPress, Steering } from '../handles.ts';
import { fillingAspect, type Panel } from '../panels.ts';
import type KitText from '../text/en.ts';
import type { Tone } from '../tones.ts';
import { spread } from './spread.ts';
import { useCanvas } from './useCanvas.ts';
import { useDrag } from './useDrag.ts';

export interface PanelHandle {
  name: string;
  label: string;
  tone: Tone;
  at: Vec2;
  /** Where on the panel it was before the drag in progress. Its element then waits there, and the canvas draws it. */
  restsAt?: Vec2;
  look?: HandleLook;
  kind?: Steering<object>['kind'];
}

interface Props {
  panel: Panel;
  handles: readonly PanelHandle[];
  /** Prerendered SVG. The browser keeps what the server sent, so it need not be given this. */
  still?: string;
  /** The id of the sentence that explains the keys. */
  helpId: string;
  kit: typeof KitText;
  onDrag(name: string, to: Vec2, movement: Vec2): void;
  onNudge(name: string, key: KeyPress): void;
  onEnd(): void;
}

const ARROW_KEYS: Record<string, Vec2> = {
  ArrowLeft: vec(-1, 0),
  ArrowRight: vec(1, 0),
  ArrowUp: vec(0, -1),
  ArrowDown: vec(0, 1),
};

/** One canvas, with its handles over it. */
export function PanelView({
  panel,
  handles,
  still = '',
  helpId,
  kit,
  onDrag,
  onNudge,
  onEnd,
}: Props): ReactElement {
  const { camera } = panel;
  const points = useMemo(() => handles.map(({ at }) => at), [handles]);
  const [stillHtml] = useState({ __html: still });
  const [lastUsed, setLastUsed] = useState('');

  const { dragged, armed, disarm, panelEvents } = useDrag({
    positions: Object.fromEntries(handles.map((handle) => [handle.name, camera.project(handle.at)])),
    backdrop: handles.find(({ kind }) => kind === 'orbit')?.name,
    onMove(name, to, from) {
      setLastUsed(name);
      onDrag(name, camera.unproject(to), subtract(camera.unproject(to), camera.unproject(from)));
    },
    onEnd,
  });
  // Moving an element makes the browser sort the page's layers again, so during a drag the canvas draws the handles.
  const areDrawn = dragged !== null && handles.some(({ restsAt }) => restsAt);
  const drawHandles = ({ width, height }: Size): Shape[] =>
    handles.flatMap(({ name, at, tone, restsAt, look = gripShapes }) => {
      const { x, y } = camera.project(at);
      return restsAt ? look(vec(x * width, y * height), tone, name === dragged) : [];
    });
  const { canvasRef, size } = useCanvas(panel, points, areDrawn ? drawHandles : undefined);
  const isHidden = areDrawn && size !== null;
  const topFirst = handles
    .toReversed()
    .sort((a, b) => Number(b.name === lastUsed) - Number(a.name === lastUsed));
  const shifts =
    size && !isHidden && dragged !== lastUsed
      ? spread(
          topFirst.map(({ at }) => camera.project(at)),
          size,
        )
      : [];

  function pressKey(event: KeyboardEvent, name: string): void {
    if (event.key === 'Escape') disarm();
    const direction = ARROW_KEYS[event.key];
    if (!direction || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    setLastUsed(name);
    onNudge(name, { direction, stride: event.shiftKey ? 'long' : event.altKey ? 'fine' : 'normal' });
    onEnd();
  }

  const shape = {
    '--aspect': panel.aspect,
    '--stacked-aspect': panel.stackedAspect ?? panel.aspect,
    '--filling-aspect': fillingAspect(panel),
  };
  return (
    <div
      className="panel"
      style={shape as CSSProperties}
      data-live={size ? '' : undefined}
      data-drawn={isHidden ? '' : undefined}
      {...panelEvents}
    >
      <canvas ref={canvasRef} aria-hidden="true" />
      {!size && (
        <div
          className="still"
          aria-hidden="true"
          dangerouslySetInnerHTML={stillHtml}
          suppressHydrationWarning
        />
      )}
      {handles.map((handle) => {
        const { x, y } = (isHidden && handle.restsAt) || camera.project(handle.at);
        const shift = shifts[topFirst.indexOf(handle)] ?? ZERO;
        return (
          // "application" makes a screen reader pass the arrow keys on. No other role moves in two directions.
          // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions
          <div
            key={handle.name}
            className={`handle tone-${handle.tone}`}
            data-handle={handle.name}
            data-steering={handle.kind}
            data-state={handle.name === dragged ? 'dragged' : handle.name === armed ? 'armed' : undefined}
            role="application"
            // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex
            tabIndex={0}
            aria-label={handle.label}
            aria-roledescription={kit.handleRole}
            aria-describedby={helpId + (handle.kind ?? '')}
            style={{
              // Percentages hold at any size, as in print.
              left: `${(x * 100).toFixed(3)}%`,
              top: `${(y * 100).toFixed(3)}%`,
              translate: `${shift.x}px ${shift.y}px`,
              zIndex: handle.name === lastUsed ? 2 : 1,
            }}
            onKeyDown={(event) => pressKey(event, handle.name)}
            onBlur={() => handle.name === armed && disarm()}
          />
        );
      })}
      {armed && <p className="place-hint">{kit.placeHint}</p>}
    </div>
  );
}
