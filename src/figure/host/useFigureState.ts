import { useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { withinTimeline, type FigureDefinition } from '../definition.ts';

/** How long the state must rest before it is announced, so that a held key does not flood a screen reader. */
const QUIET_MS = 400;

type Update<State> = (state: State) => State;

export interface Store<State> {
  state: State;
  /** The state before the drag or playback in progress. A screen reader gets this one, which spares each move that work. */
  resting: State;
  /** The state as it was when the reader last paused; null until they have acted. */
  announced: State | null;
  isPlaying: boolean;
  /** The handle that is pressed. */
  held: string | null;
}

/** These never change, so a part that only acts need not render again. */
export interface Actions<State> {
  /** A press on a handle, or with null its release. */
  hold(name: string | null): void;
  /** One move of a drag. */
  move(update: Update<State>): void;
  /** One frame of a playback. */
  tick(update: Update<State>): void;
  /** A whole change, or with no update the end of a drag or playback. */
  finish(update?: Update<State>, isPlaying?: boolean): void;
  /** A whole change that lets a playback go on. */
  adjust(update: Update<State>): void;
  /** The state on show, for a part that does not render with it. */
  read(): State;
}

export function useFigureState<State extends object>(
  definition: FigureDefinition<State>,
  initial: State,
  onChange?: (state: State) => void,
): [Store<State>, Actions<State>] {
  const [store, setStore] = useState<Store<State>>({
    state: initial,
    resting: initial,
    announced: null,
    isPlaying: false,
    held: null,
  });
  const reported = useRef(initial);
  const report = useEffectEvent((changed: State) => onChange?.(changed));
  // An ordinary effect would cost each move of a drag a task of its own.
  useLayoutEffect(() => {
    if (store.state !== reported.current) report((reported.current = store.state));
  }, [store.state]);

  const actions = useMemo((): Actions<State> => {
    let timer = 0;
    function apply(update: Update<State>, isOver: boolean, isPlaying?: boolean): void {
      clearTimeout(timer);
      setStore((now) => {
        const state = withinTimeline(definition, update(now.state));
        const next = {
          ...now,
          state,
          resting: isOver ? state : now.resting,
          isPlaying: isPlaying ?? now.isPlaying,
        };
        if (isOver || next.isPlaying !== now.isPlaying) return next;
        // Handles land on tenths, so many moves of a slow drag change nothing.
        return JSON.stringify(state) === JSON.stringify(now.state) ? now : next;
      });
      if (isOver)
        timer = window.setTimeout(() => setStore((now) => ({ ...now, announced: now.state })), QUIET_MS);
    }
    return {
      hold: (held) => setStore((now) => ({ ...now, held })),
      move: (update) => apply(update, false, false),
      tick: (update) => apply(update, false),
      finish: (update = (state) => state, isPlaying = false) => apply(update, true, isPlaying),
      adjust: (update) => apply(update, true),
      read: () => reported.current,
    };
  }, [definition]);

  return [store, actions];
}
