import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { createIsland } from './islands.ts';

const FIRST_ACTS = ['pointerdown', 'keydown', 'scroll', 'focusin'];

/** Wakes each island at once, or, if it is lazy, when it nears the screen or the reader first acts. */
export function hydrateIslands(): void {
  const asleep = new Set(document.querySelectorAll<HTMLElement>('[data-island]'));
  const wake = (island: HTMLElement): void => {
    observer.unobserve(island);
    if (asleep.delete(island)) void hydrate(island);
  };
  const observer = new IntersectionObserver(
    (entries) =>
      entries.forEach(({ isIntersecting, target }) => isIntersecting && wake(target as HTMLElement)),
    { rootMargin: '200px' },
  );
  for (const island of asleep) {
    if (island.hasAttribute('data-lazy')) observer.observe(island);
    else wake(island);
  }
  for (const act of FIRST_ACTS)
    addEventListener(act, () => asleep.forEach(wake), { once: true, passive: true });
}

async function hydrate(island: HTMLElement): Promise<void> {
  const [root, props] = island.children;
  if (!root || !props) return;
  const element = await createIsland(island.dataset.island ?? '', JSON.parse(props.textContent));
  // As a transition, hydration yields to the reader's input.
  startTransition(() => void hydrateRoot(root, element, { identifierPrefix: island.dataset.prefix }));
  island.dataset.awake = '';
}
