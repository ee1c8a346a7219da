import { STATE } from '../figure/share/address.ts';

/** Few enough that a slow phone lays them out in a frame or two, and so still answers a touch. */
const ELEMENTS_PER_FRAME = 200;
/** A block's text is about as much work as this many elements. */
const TEXT_COST = 10;
/** If the page's own script never arrives, the whole text must still show. */
const LONGEST_HIDING_MS = 5000;
/** Code, italics, Greek in a figure's words, and each size of tall bracket. */
const RARE_FONT_USERS = ['code', 'em', '.figure', ...[1, 2, 3, 4].map((size) => `.delimsizing.size${size}`)];

/**
 * Runs in the head. A phone takes seconds to lay out a chapter's formulas, so prose.css first hides all but
 * the top of the page there. A page that opens part-way down, at an anchor or a linked figure, needs its true
 * length from the start. `content-visibility` would not do: its guessed heights shift the page and its scrollbar.
 */
export const GRADUAL_SCRIPT = `if(matchMedia('(max-width:48rem)').matches&&!location.hash&&!location.search.includes('${STATE}=')&&performance.getEntriesByType('navigation')[0]?.type==='navigate'){document.documentElement.dataset.gradual='';setTimeout(()=>delete document.documentElement.dataset.gradual,${LONGEST_HIDING_MS})}`;

export function isGradual(): boolean {
  return 'gradual' in document.documentElement.dataset;
}

/** Shows the rest of the page at once. */
export function showAll(): void {
  delete document.documentElement.dataset.gradual;
}

/** The page can answer the reader between two tasks, and never during one. */
export const nextTask = (): Promise<void> => new Promise((done) => setTimeout(done));

/** Each font that arrives lays much of the page out again, so they should come while it is short. */
async function loadRareFonts(): Promise<void> {
  for (const selector of RARE_FONT_USERS) {
    const users = [...document.querySelectorAll(`.prose ${selector}`)];
    if (!users[0]) continue;
    await nextTask();
    const { fontStyle, fontFamily } = getComputedStyle(users[0]);
    const text = users.map(({ textContent }) => textContent).join('');
    document.fonts.load(`${fontStyle} 1em ${fontFamily.split(',')[0]}`, text).catch(() => {});
  }
}

/** Adds the hidden blocks from the top down, a few in each frame. */
export async function showGradually(): Promise<void> {
  if (!isGradual()) return;
  await loadRareFonts();
  let cost = 0;
  for (const block of document.querySelectorAll<HTMLElement>('.prose > *, .callout > *')) {
    if (!isGradual()) return;
    // A callout's blocks come one by one, after it.
    const blockCost = TEXT_COST + (block.matches('.callout') ? 0 : block.querySelectorAll('*').length);
    cost += blockCost;
    if (cost > ELEMENTS_PER_FRAME) {
      // Measuring lays these blocks out now, which leaves the frame only their painting.
      document.body.getBoundingClientRect();
      await new Promise(requestAnimationFrame);
      await nextTask();
      cost = blockCost;
    }
    block.dataset.shown = '';
  }
  showAll();
}
