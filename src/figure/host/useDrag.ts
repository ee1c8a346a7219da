import { useEffect, useEffectEvent, useRef, useState, type DOMAttributes, type PointerEvent } from 'react';
import { flushSync } from 'react-dom';
import type { Vec2 } from '../../core/types.ts';
import { add, distance, subtract, vec } from '../../core/vec2.ts';
import { restCanvasesOffScreen } from './rest-canvases.ts';

/** How far, in pixels, a press may wander and still be a tap. */
const TAP_SLOP = 3;

interface Grab {
  name: string;
  panel: HTMLElement;
  pointerId: number;
  /** On the screen, in pixels. */
  pressedAt: Vec2;
  /** From the pointer to the handle, so that the handle does not jump to the finger. */
  offset: Vec2;
  /** Where the handle was last sent. */
  last: Vec2;
  hasMoved: boolean;
  isOnBackdrop: boolean;
}

interface Options {
  /** Where each handle truly is, as a camera places it: from (0, 0) to (1, 1). */
  positions: Readonly<Record<string, Vec2>>;
  /** The handle that a mouse takes by pressing empty canvas. A finger there scrolls the page. */
  backdrop?: string;
  /** Told of each press on a handle, and with null of its release. */
  onHold?(name: string | null): void;
  onMove(name: string, to: Vec2, from: Vec2): void;
  onEnd(): void;
}

interface Drag {
  dragged: string | null;
  /** Where the handles were as the drag in progress began. */
  startedAt: Options['positions'];
  /** A tapped handle, which the next tap on the panel moves: a drag without dragging. */
  armed: string | null;
  disarm(): void;
  panelEvents: DOMAttributes<HTMLElement>;
}

const NO_DRAG: Pick<Drag, 'dragged' | 'startedAt'> = { dragged: null, startedAt: {} };

export function useDrag({ positions, backdrop, onHold, onMove, onEnd }: Options): Drag {
  const grab = useRef<Grab | null>(null);
  const placing = useRef<string | null>(null);
  const [drag, setDrag] = useState(NO_DRAG);
  const { dragged } = drag;
  const [armed, setArmed] = useState<string | null>(null);

  function release(): void {
    if (grab.current?.hasMoved) onEnd();
    grab.current = null;
    setDrag(NO_DRAG);
    onHold?.(null);
  }

  function abandon({ pointerId }: PointerEvent): void {
    if (grab.current?.pointerId === pointerId) release();
  }

  const follow = useEffectEvent((event: globalThis.PointerEvent) => {
    const held = grab.current;
    if (held?.pointerId !== event.pointerId) return;
    // Nothing else needs this move, and React would look for listeners to it.
    event.stopPropagation();
    held.hasMoved ||= distance(vec(event.clientX, event.clientY), held.pressedAt) > TAP_SLOP;
    if (!held.hasMoved) return;
    const to = add(onPanel(held.panel, event), held.offset);
    // Left to itself, React renders a move after the frame, and the picture trails the pointer.
    flushSync(() => {
      if (armed) setArmed(null);
      onMove(held.name, to, held.last);
    });
    held.last = to;
  });
  const endOnSecondFinger = useEffectEvent(({ pointerId }: globalThis.PointerEvent) => {
    if (pointerId !== grab.current?.pointerId) release();
  });
  useEffect(() => {
    if (!dragged) return;
    // Listening directly spares React building an event of its own for each move.
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener('pointermove', (event) => follow(event), options);
    document.addEventListener('pointerdown', (event) => endOnSecondFinger(event), options);
    listening.signal.onabort = restCanvasesOffScreen();
    return () => listening.abort();
  }, [dragged]);

  const panelEvents: Drag['panelEvents'] = {
    onPointerDown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      const element = nearestHandle(event);
      // Pressing the canvas takes the focus, which disarms the handle before the click arrives.
      placing.current = element ? null : armed;
      const isOnBackdrop = !element && !armed && event.pointerType === 'mouse';
      const name = (isOnBackdrop ? backdrop : element?.dataset.handle) ?? '';
      const position = positions[name];
      if (!position) return;
      event.preventDefault();
      (element ?? event.currentTarget).setPointerCapture(event.pointerId);
      element?.focus({ preventScroll: true });
      grab.current = {
        name,
        panel: event.currentTarget,
        pointerId: event.pointerId,
        pressedAt: vec(event.clientX, event.clientY),
        offset: subtract(position, onPanel(event.currentTarget, event)),
        last: position,
        hasMoved: false,
        isOnBackdrop,
      };
      setDrag({ dragged: name, startedAt: positions });
      onHold?.(name);
    },
    onPointerUp({ pointerId }) {
      const held = grab.current;
      if (held?.pointerId !== pointerId) return;
      if (!held.hasMoved && !held.isOnBackdrop) setArmed(armed === held.name ? null : held.name);
      release();
    },
    onPointerCancel: abandon,
    onLostPointerCapture: abandon,
    onClick(event) {
      if (!placing.current) return;
      const to = onPanel(event.currentTarget, event);
      onMove(placing.current, to, positions[placing.current] ?? to);
      placing.current = null;
      setArmed(null);
      onEnd();
    },
  };
  return { ...drag, armed, disarm: () => setArmed(null), panelEvents };
}

/** Measured at each event, so that it holds before the canvas knows its size, and under any scaling. */
function onPanel(panel: HTMLElement, { clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Vec2 {
  const { left, top, width, height } = panel.getBoundingClientRect();
  return vec((clientX - left) / width, (clientY - top) / height);
}

/** Handles are larger than they look, so they overlap. The reader means the nearest, not the topmost. */
function nearestHandle({
  target,
  currentTarget,
  clientX,
  clientY,
}: PointerEvent<HTMLElement>): HTMLElement | null {
  const pressed = (target as Element).closest<HTMLElement>('[data-handle]');
  if (!pressed) return null;
  const reach = (element: HTMLElement): number => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return distance(vec(x + width / 2, y + height / 2), vec(clientX, clientY));
  };
  const handles = [...currentTarget.querySelectorAll<HTMLElement>('[data-handle]')];
  return handles.reduce(
    (nearest, element) => (reach(element) < reach(nearest) - 1 ? element : nearest),
    pressed,
  );
}
