import { useMemo, useState, useSyncExternalStore } from 'react';
import type { explain } from '../explain/explanation.ts';
import type { Scene } from '../model/scene.ts';
import { Session } from '../model/session.ts';
import { Easel } from '../simulation/easel.ts';
import { createRemoteRunner } from '../simulation/remote.ts';
import type { ViewProps } from './props.ts';

/** Renders again whenever `read` gives something new. */
export function useWatch<Value>(session: Session, read: () => Value): Value {
  return useSyncExternalStore(session.subscribe, read, read);
}

/** A session, its settled state, and the explanation of its impact, whose code is loaded on the way to the first. */
export function useSession(
  opening: () => Scene,
  text: ViewProps['text'],
): Pick<ViewProps, 'session' | 'state' | 'explanation'> & { easel: Easel } {
  const [explainer, setExplainer] = useState<{ explain: typeof explain }>();
  const [easel] = useState(() => new Easel());
  const [session] = useState(() => {
    const run = createRemoteRunner(easel);
    return new Session(opening(), async (order) => {
      if (order.go !== 'toImpact') return run(order);
      const loading = import('../explain/explanation.ts').catch(() => undefined);
      const [outcome, loaded] = await Promise.all([run(order), loading]);
      setExplainer(loaded);
      return loaded ? outcome : 'notLoaded';
    });
  });
  const state = useWatch(session, () => session.settled);
  const { stop } = state;
  const explanation = useMemo(
    () => (stop ? explainer?.explain(stop, text) : undefined),
    [stop, explainer, text],
  );
  return { session, state, explanation, easel };
}
