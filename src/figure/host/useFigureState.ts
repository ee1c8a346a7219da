import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { withinTimeline, type FigureDefinition } from '../definition.ts';

/** How long the state must rest before it is announced, so that a held key does not flood a screen reader. */
const QUIET_MS = 400;

interface FigureState<State> {
  state: State;
  /** The state as it was when the reader last paused; null until they have acted. */
  settled: State | null;
  isChanging: boolean;
  change(update: (state: State) => State): void;
  /** Says that a drag, a key press or a playback is over. */
  settle(): void;
}

export function useFigureState<State extends object>(
  definition: FigureDefinition<State>,
  initial: State,
  onChange?: (state: State) => void,
): FigureState<State> {
  const [state, setState] = useState(initial);
  const [settled, setSettled] = useState<State | null>(null);
  const [isChanging, setChanging] = useState(false);
  const timer = useRef(0);
  const latest = useRef(state);

  const report = useEffectEvent((changed: State) => changed !== latest.current && onChange?.(changed));
  useEffect(() => {
    report(state);
    latest.current = state;
  }, [state]);

  return {
    state,
    settled,
    isChanging,
    change(update) {
      clearTimeout(timer.current);
      setChanging(true);
      setState((previous) => withinTimeline(definition, update(previous)));
    },
    settle() {
      clearTimeout(timer.current);
      timer.current = window.setTimeout(() => {
        setChanging(false);
        setSettled(latest.current);
      }, QUIET_MS);
    },
  };
}
