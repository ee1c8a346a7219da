import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { createIsland } from './islands.ts';

/** Hands one island's prerendered HTML to React. */
export async function mount(island: HTMLElement): Promise<void> {
  const [root, props] = island.children;
  if (!root || !props) return;
  const element = await createIsland(island.dataset.island ?? '', JSON.parse(props.textContent));
  // As a transition, hydration yields to the reader's input.
  startTransition(() => void hydrateRoot(root, element, { identifierPrefix: island.dataset.prefix }));
  island.dataset.awake = '';
}
