// The other tests lay each page out whole. These meet it as a reader does, while it is still loading.
import { expect, nextFrames, PAGES, test, wakeAll } from './support/site.ts';

test('on a phone, all of the text is soon laid out without the reader doing anything', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto('ball-vs-line/');
  await expect.poll(() => page.locator('main').innerText()).toContain('where it goes afterwards');
  await expect(page.locator('html')).not.toHaveAttribute('data-skipping');
});

test('on a phone, a figure far down a chapter comes alive when the reader gets there', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto('ball-vs-line/');
  const figure = page.locator('figure[data-figure="impact"]');
  await figure.evaluate((element) => element.scrollIntoView());
  await expect(figure.locator('.panel').first()).toHaveAttribute('data-live');
  const before = await figure.locator('[data-readout="cross"]').textContent();
  await figure.locator('[data-handle="ball"]').press('ArrowLeft');
  await expect(figure.locator('[data-readout="cross"]')).not.toHaveText(before);
});

test('a jump far down lands on its heading, and a reload stays there', async ({ page }) => {
  await page.goto('curved-routes/');
  const link = page.locator('.contents a[href^="#"]').nth(-3);
  await link.click();
  const heading = page.locator(await link.getAttribute('href'));
  await expect(page.locator('[data-island]:not([data-awake])')).toHaveCount(0);
  const offTop = async () => {
    await nextFrames(page);
    return heading.evaluate((element) => {
      const padding = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
      return Math.abs(element.getBoundingClientRect().top - padding);
    });
  };
  await expect.poll(offTop).toBeLessThan(20);
  await page.reload();
  await expect.poll(offTop).toBeLessThan(20);
});

test(
  'a chapter printed before it is read has a picture for every panel',
  { tag: '@chromium' },
  async ({ page }) => {
    await page.goto('ball-vs-line/');
    await page.emulateMedia({ media: 'print' });
    const last = page.locator('[data-island="figure"]').last();
    await expect(last).toHaveCSS('content-visibility', 'visible');
    await expect(page.locator('.panel:not([data-live], :has(.still svg))')).toHaveCount(0);
  },
);

test(
  'skipping changes the size of no block, and cuts nothing off',
  { tag: '@chromium' },
  async ({ page }) => {
    const boxes = () =>
      page.$$eval('.prose > *', (blocks) =>
        blocks.map((block) =>
          [block.className, block.offsetTop, block.offsetWidth, block.offsetHeight].join(),
        ),
      );
    for (const path of PAGES.filter((path) => !path.startsWith('zh-hant/'))) {
      await page.goto(path || './');
      await wakeAll(page);
      await page.evaluate(() => document.fonts.ready);
      const whole = await boxes();
      const spilling = await page.$$eval('.prose > :not(h2, h3, table)', (blocks) => {
        // What content-visibility does to a block that is in view.
        for (const block of blocks) block.style.contain = 'content';
        return blocks
          .filter(
            (block) =>
              block.scrollWidth > block.clientWidth + 12 || block.scrollHeight > block.clientHeight + 12,
          )
          .map(({ textContent }) => textContent.slice(0, 60));
      });
      expect(await boxes(), path).toEqual(whole);
      expect(spilling, path).toEqual([]);
    }
  },
);
