// What every page promises, whichever pages there are.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { violationsOn } from './support/axe.ts';
import { expectFiguresLaidOutWell, recordLabels } from './support/figure-layout.ts';
import { expect, nextFrames, SWEPT_PAGES, SWEPT_THEMES, test, wakeAll } from './support/site.ts';

const SCRIPT_BUDGET = 110_000;

/** The figures' scripts have been asked for, and every island near the screen is awake. */
function hasLoadedUnprompted() {
  const sleepers = [...document.querySelectorAll('[data-island]:not([data-awake])')];
  return (
    !document.querySelector('#preloads')?.content.firstChild &&
    sleepers.every((island) => island.getBoundingClientRect().top > innerHeight + 190)
  );
}

async function loadsWithinBudget(page, path) {
  const scripts = new Set();
  const failed = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
  page.on('response', (response) => response.status() >= 400 && failed.push(response.url()));
  await page.addInitScript(() => {
    window.work = 0;
    for (const [owner, name] of [
      [window, 'requestAnimationFrame'],
      [CanvasRenderingContext2D.prototype, 'clearRect'],
      [CanvasRenderingContext2D.prototype, 'drawImage'],
    ]) {
      const original = owner[name];
      owner[name] = function (...args) {
        window.work++;
        return original.apply(this, args);
      };
    }
  });
  await page.goto(path || './');
  await page.waitForFunction(hasLoadedUnprompted);
  await page.waitForTimeout(500);
  const bytes = [...scripts].reduce(
    (sum, url) => sum + gzipSync(readFileSync(url.replace(/.*\/course\//, 'dist/'))).length,
    0,
  );
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(SCRIPT_BUDGET);
  expect(failed).toEqual([]);
}

async function restsWhileIdle(page) {
  await wakeAll(page);
  // A canvas asks for its fonts once it is live, and repaints when they come.
  await nextFrames(page);
  await page.evaluate(() => document.fonts.ready);
  await nextFrames(page);
  const before = await page.evaluate(() => window.work);
  await page.waitForTimeout(400);
  expect(await page.evaluate(() => window.work)).toBe(before);
}

async function fitsPhone(page) {
  await page.setViewportSize({ width: 360, height: 700 });
  await nextFrames(page);
  await page.evaluate(() => document.fonts.ready);
  const tooWide = await page.$$eval('html, .katex-display, .formulas', (elements) =>
    elements
      .filter((element) => element.scrollWidth > element.clientWidth + 2)
      .map(({ textContent }) => textContent.slice(0, 60)),
  );
  expect(tooWide).toEqual([]);

  // The theme changes only colours, and the width only what fits.
  const rules = ['target-size', 'scrollable-region-focusable'];
  if (SWEPT_THEMES.includes('dark')) {
    await page.emulateMedia({ colorScheme: 'dark' });
    rules.push('color-contrast', 'link-in-text-block');
  }
  expect(await violationsOn(page, rules)).toEqual([]);
}

async function answersToKeys(page) {
  const stuck = await page.$$eval('[data-island="figure"] [data-handle]', async (handles) => {
    const names = [];
    for (const handle of handles) {
      const before = handle.ariaLabel;
      for (const key of ['ArrowRight', 'ArrowUp', 'ArrowLeft', 'ArrowDown']) {
        if (handle.ariaLabel !== before) break;
        handle.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
        await new Promise((done) => setTimeout(done));
      }
      if (handle.ariaLabel === before || handle.tabIndex !== 0) names.push(before);
    }
    return names;
  });
  expect(stuck).toEqual([]);
  await expect(page.locator('.figure-failed')).toHaveCount(0);
}

/** Returns how many there are. */
function resetFigures(page) {
  return page.$$eval('[data-island="figure"] figure', (figures) => {
    for (const figure of figures) figure.querySelector('.reset')?.click();
    return figures.length;
  });
}

// One load serves every check.
for (const path of SWEPT_PAGES) {
  test.describe(() => {
    // Read in its own language. Otherwise the offer of another covers whatever is at the foot of the screen.
    test.use({ locale: path.startsWith('zh-hant/') ? 'zh-TW' : 'en-US' });

    test(`/${path} is light, idle, accessible and fits a phone`, { tag: '@chromium' }, async ({ page }) => {
      test.slow();
      await page.addInitScript(recordLabels);
      await loadsWithinBudget(page, path);
      await restsWhileIdle(page);
      expect(await violationsOn(page)).toEqual([]);
      await fitsPhone(page);
      await answersToKeys(page);
      if ((await resetFigures(page)) > 0) await expectFiguresLaidOutWell(page);
    });
  });
}
