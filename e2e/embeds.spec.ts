// What every figure’s own page promises, whichever figures there are.
import { EMBEDS, expect, SWEPT_PAGES, SWEPT_THEMES, test } from './support/site.ts';

const embedsOf = (path) =>
  EMBEDS.filter((embed) => embed.replace('embed/', '').replace(/(home\/)?[^/]+\/$/, '') === path);

/** Runs in the page: the states, of the opening one and the presets, in which a reader would have to scroll. */
async function scrollingStates(figure) {
  const found = [];
  for (const preset of [null, ...figure.querySelectorAll('.presets > button')]) {
    preset?.click();
    await new Promise((done) => setTimeout(done));
    figure.getBoundingClientRect();
    await document.fonts.ready;
    const scrolls = [...document.querySelectorAll('html, .figure, .figure-body, .numbers')].some(
      (each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1,
    );
    if (scrolls) found.push(`${figure.dataset.figure}, ${preset?.textContent ?? 'as it opens'}`);
  }
  return found;
}

for (const path of SWEPT_PAGES.filter((each) => embedsOf(each).length > 0)) {
  test(`/${path}: each figure’s own page fits 800 × 500`, { tag: '@chromium' }, async ({ page }) => {
    await page.setViewportSize({ width: 800, height: 500 });
    const found = [];
    for (const embed of embedsOf(path)) {
      await page.goto(embed);
      await page.waitForSelector('[data-fills] [data-live]');
      for (const colorScheme of SWEPT_THEMES) {
        await page.emulateMedia({ colorScheme });
        found.push(...(await page.locator('figure').evaluate(scrollingStates)));
      }
    }
    expect(found).toEqual([]);
  });
}
