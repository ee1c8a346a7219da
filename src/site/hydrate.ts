import { isGradual, nextTask, showGradually, showAll } from './gradual-layout.ts';

const FIRST_ACTS = ['pointerdown', 'keydown', 'scroll', 'focusin'];

/** A page that opens in the background paints nothing, and should not wait for ever. */
const LONGEST_WAIT_MS = 1000;

/** Wakes islands at once. Lazy ones, and all on a phone, wait until they near the screen or the reader acts. */
export function hydrateIslands(): void {
  const asleep = new Set(document.querySelectorAll<HTMLElement>('[data-island]'));
  const preloading = preloadScripts();
  const wake = (island: HTMLElement): void => {
    observer.unobserve(island);
    if (asleep.delete(island)) void preloading.then(() => hydrate(island));
  };
  const observer = new IntersectionObserver(
    (entries) =>
      entries.forEach(({ isIntersecting, target }) => isIntersecting && wake(target as HTMLElement)),
    { rootMargin: '200px' },
  );
  for (const island of asleep) {
    if (isGradual() || island.hasAttribute('data-lazy')) observer.observe(island);
    else wake(island);
  }
  void preloading.then(() => requestAnimationFrame(showGradually));
  // A link or a key may lead to any part of the page.
  for (const act of ['click', 'keydown']) addEventListener(act, showAll, { capture: true, once: true });
  for (const act of FIRST_ACTS)
    addEventListener(act, () => asleep.forEach(wake), { once: true, passive: true });
}

/** On a slow line the text and its fonts go first. Then the figures' scripts are all asked for at once. */
async function preloadScripts(): Promise<void> {
  await new Promise((done) => {
    new PerformanceObserver(done).observe({ type: 'paint', buffered: true });
    setTimeout(done, LONGEST_WAIT_MS);
  });
  document.head.append(document.querySelector<HTMLTemplateElement>('#preloads')?.content ?? '');
}

async function hydrate(island: HTMLElement): Promise<void> {
  const { mount } = await import('./mount.ts');
  await nextTask();
  await mount(island);
}
