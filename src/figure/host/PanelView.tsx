import {
  useMemo,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
  type SyntheticEvent,
} from 'react';
import type { Vec2 } from '../../core/types.ts';
import { distance, subtract, vec, ZERO } from '../../core/vec2.ts';
import { gripShapes, type HandleLook } from '../draw/grips.ts';
import type { Shape, Size } from '../draw/shapes.ts';
import type { KeyPress, Steering } from '../handles.ts';
import { fillingAspect, type Panel } from '../panels.ts';
import type KitText from '../text/en.ts';
import type { Tone } from '../tones.ts';
import { HandleView } from './HandleView.tsx';
import { spread } from './spread.ts';
import { useCanvas } from './useCanvas.ts';
import { useDrag } from './useDrag.ts';

export interface PanelHandle {
  name: string;
  label: string;
  tone: Tone;
  at: Vec2;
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
  onHold?(name: string | null): void;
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

const handleOf = ({ target }: SyntheticEvent): string | undefined => (target as HTMLElement).dataset.handle;

/** One canvas, with its handles over it. */
export function PanelView({
  panel,
  handles,
  still = '',
  helpId,
  kit,
  onHold,
  onDrag,
  onNudge,
  onEnd,
}: Props): ReactElement {
  const { camera } = panel;
  const points = useMemo(() => handles.map(({ at }) => at), [handles]);
  const [stillHtml] = useState({ __html: still });
  const [lastUsed, setLastUsed] = useState('');

  const { dragged, startedAt, armed, disarm, panelEvents } = useDrag({
    positions: Object.fromEntries(handles.map((handle) => [handle.name, camera.project(handle.at)])),
    backdrop: handles.find(({ kind }) => kind === 'orbit')?.name,
    onHold,
    onMove(name, to, from) {
      setLastUsed(name);
      onDrag(name, camera.unproject(to), subtract(camera.unproject(to), camera.unproject(from)));
    },
    onEnd,
  });
  // Moving an element makes the browser sort the page's layers again, so during a drag the elements wait where they
  // were, and the canvas draws those that move.
  const drawn = handles.filter(({ name, at, kind }) => {
    const start = kind !== 'orbit' && startedAt[name];
    return start && (name === dragged || distance(start, camera.project(at)) > 0);
  });
  const drawHandles = ({ width, height }: Size): Shape[] =>
    drawn.flatMap(({ name, at, tone, look = gripShapes }) => {
      const { x, y } = camera.project(at);
      return look(vec(x * width, y * height), tone, name === dragged);
    });
  const { canvasRef, size } = useCanvas(panel, points, drawn.length > 0 ? drawHandles : undefined);
  const topFirst = handles
    .toReversed()
    .sort((a, b) => Number(b.name === lastUsed) - Number(a.name === lastUsed));
  const shifts =
    size && drawn.length === 0 && dragged !== lastUsed
      ? spread(
          topFirst.map(({ at }) => camera.project(at)),
          size,
        )
      : [];

  function pressKey(event: KeyboardEvent): void {
    const name = handleOf(event);
    if (event.key === 'Escape') disarm();
    const direction = ARROW_KEYS[event.key];
    if (!name || !direction || event.ctrlKey || event.metaKey) return;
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
    // eslint-disable-next-line jsx-a11y/no-static-element-interactions -- The keys come from its handles.
    <div
      className="panel"
      style={shape as CSSProperties}
      data-live={size ? '' : undefined}
      onKeyDown={pressKey}
      onBlur={(event) => handleOf(event) === armed && disarm()}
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
        const { name, label, tone, kind, at } = handle;
        const isDrawn = size !== null && drawn.includes(handle);
        const shift = shifts[topFirst.indexOf(handle)] ?? ZERO;
        return (
          <HandleView
            key={name}
            {...{ name, label, tone, kind, isDrawn, helpId }}
            {...((isDrawn && startedAt[name]) || camera.project(at))}
            shift={`${shift.x}px ${shift.y}px`}
            state={name === dragged ? 'dragged' : name === armed ? 'armed' : undefined}
            isOnTop={name === (dragged ?? lastUsed)}
            roleName={kit.handleRole}
          />
        );
      })}
      {armed && <p className="place-hint">{kit.placeHint}</p>}
    </div>
  );
}
