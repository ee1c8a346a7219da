import { useSyncExternalStore } from 'react';
import { progress } from './progress/index.ts';
import { NO_PROGRESS, type Snapshot } from './progress/store.ts';

/** Empty on the server and during hydration; after that it follows this tab and every other. */
export function useProgress(): Snapshot {
  return useSyncExternalStore(progress.subscribe, progress.snapshot, () => NO_PROGRESS);
}
