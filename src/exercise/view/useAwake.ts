import { useSyncExternalStore } from 'react';

const never = () => (): void => undefined;

/** False in the prerendered page, and true once it has been hydrated. */
export function useAwake(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
