/** Short enough that the page still answers a touch at once. */
const SLICE_MS = 6;

/**
 * Runs in the head. A phone takes seconds to lay out a chapter's formulas, so prose.css first skips what is
 * out of view there. A page that opens part-way down needs its true heights from the start.
 */
export const SKIPPING_SCRIPT = `if(matchMedia('(max-width:48rem)').matches&&!location.hash&&performance.getEntriesByType('navigation')[0]?.type==='navigate')document.documentElement.dataset.skipping=''`;

export function isSkipping(): boolean {
  return 'skipping' in document.documentElement.dataset;
}

/** Lays out the skipped blocks a few at a time, so that the page soon has its true length and all its text. */
export async function finishLayout(): Promise<void> {
  if (!isSkipping()) return;
  let sliceEnd = 0;
  for (const block of document.querySelectorAll<HTMLElement>('.prose > *')) {
    if (performance.now() > sliceEnd) {
      await new Promise((done) => setTimeout(done));
      sliceEnd = performance.now() + SLICE_MS;
    }
    block.style.contentVisibility = 'visible';
    // Asking for its size makes the browser do the work now, inside this slice.
    block.getBoundingClientRect();
  }
  delete document.documentElement.dataset.skipping;
}
