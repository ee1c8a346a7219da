import { toLink } from '../src/apps/playground/formats/link.ts';
import { sceneOf } from '../src/apps/playground/testing/sessions.ts';
import { ball, wall } from '../src/core/world/testing/tables.ts';
import { violationsOn } from './support/axe.ts';
import { fingersOn } from './support/figure.ts';
import { playgroundOn } from './support/playground.ts';
import { expect, test } from './support/site.ts';

test('a hit between two balls is explained, with the mass that was chosen', async ({ page }) => {
  const table = await playgroundOn(page, toLink(sceneOf([], [ball(3, 10, 4, 0), ball(9, 10)])));
  await table.root.getByLabel('Balls collide').check();
  await table.choose('Select next');
  for (let step = 0; step < 2; step++) await table.root.getByLabel('Mass').press('ArrowRight');
  await table.choose('Next impact');
  // j = 2 · 4 / (1/3 + 1/1)
  await expect(table.readout('impulse')).toHaveText('6.00');
  await expect(table.readout('time')).toHaveText('after 1.000 s');
  await expect(table.root.locator('[data-summary]')).toContainText('leave at [2, 0] and [6, 0]');

  await table.choose('Wall');
  await table.root.getByLabel('Draw').selectOption('Pocket');
  expect(await violationsOn(page, undefined, 'figure')).toEqual([]);
  await table.show();
  await table.stroke([13, 10]);
  await table.choose('Play');
  await expect(table.readout('clock')).toContainText('pocketed: 2');
});

test('the balls fade while a handle is dragged under them, or one of them is chosen', async ({ page }) => {
  const table = await playgroundOn(page, toLink(sceneOf([wall(2, 3, 6, 3)], [ball(10, 10, 0, 0, 2)])));
  const balls = table.root.locator('.balls');
  await table.choose('Dismiss');
  await table.show();
  await table.stroke([4, 3]);
  await table.moveTo(6, 3);
  await page.mouse.down();
  await table.moveTo(10, 10);
  await expect(balls).toHaveCSS('opacity', '0.3');
  await page.mouse.up();
  await expect(balls).toHaveCSS('opacity', '1');
  await table.choose('Select next');
  await expect(balls).toHaveCSS('opacity', '0.3');
});

test.describe('on a phone', { tag: '@chromium' }, () => {
  test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });

  test('two thumbs, or the arrow keys, work the flippers', async ({ page }) => {
    // Each flipper bats a ball, which starts just above it, off the table.
    const flippers = [
      { ...wall(4, 5, 8, 5), kind: 'flipper', amount: 45 },
      { ...wall(16, 5, 12, 5), kind: 'flipper', amount: -45 },
    ];
    const table = await playgroundOn(page, toLink(sceneOf(flippers, [ball(7, 6.5), ball(13, 6.5)])));
    await table.choose('Dismiss', 'Play');
    await table.show();
    await expect.poll(table.seconds).toBeGreaterThan(0);
    const fingers = await fingersOn(page);
    const [left, right] = await Promise.all(
      ['Left flipper', 'Right flipper'].map(async (name) => {
        const { x, y } = await table.button(name).boundingBox();
        return { x: x + 30, y: y + 30 };
      }),
    );
    await expect(table.readout('clock')).toContainText('impacts: 0');
    await fingers.down(left);
    await fingers.down(left, right);
    await expect(table.root.locator('[data-flipper][aria-pressed="true"]')).toHaveCount(2);
    await expect(table.readout('clock')).not.toContainText('impacts: 0');
    await fingers.up();
    await page.keyboard.down('ArrowRight');
    await expect(table.root.locator('[data-flipper][aria-pressed="true"]')).toHaveAccessibleName(
      'Right flipper',
    );
    await page.keyboard.up('ArrowRight');
    await expect(table.root.locator('[data-flipper][aria-pressed="true"]')).toHaveCount(0);
  });
});

test(
  'a table too heavy to run says so, and the page goes on working',
  { tag: '@chromium' },
  async ({ page }) => {
    const many = (make) => Array.from({ length: 2000 }, (_, index) => make(index));
    const thicket = sceneOf(
      many((index) => wall(index / 1000, 0, 20 - index / 1000, 20)),
      many((index) => ball(9 + index / 1000, 10, 1000, index - 1000, 2)),
      { ballsCollide: true },
    );
    await page.clock.install();
    const table = await playgroundOn(page, toLink(thicket));
    await table.choose('Play', 'Erase');
    await expect(table.button('Erase')).toHaveAttribute('aria-pressed', 'true');
    // A quick machine finishes each step within the page's patience, so the page's clock is put forward during one.
    await expect(async () => {
      await page.clock.fastForward(4000);
      await expect(table.notice).toContainText('too heavy', { timeout: 200 });
    }).toPass({ timeout: 15_000 });
    await table.choose('Billiards');
    await expect.poll(table.seconds).toBeGreaterThan(0);
  },
);

test('a crowd that crawls says why before its clock has moved', async ({ page }) => {
  // As if the worker managed a thousandth of the time asked of it.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function ([order, look]) {
      postMessage.call(this, [{ ...order, go: order.go / 1000 }, look]);
    };
  });
  const table = await playgroundOn(page);
  await table.choose('A thousand balls');
  await expect(table.root.locator('[data-readout="hint"]')).toContainText('runs at 1% of its speed', {
    timeout: 15_000,
  });
  await expect(table.root.locator('[data-readout="clock"]')).toContainText('0.0 s');
});

test(
  'the world is fetched only when time is to move, and a failure to fetch it is told',
  { tag: '@chromium' },
  async ({ page }) => {
    await page.route('**/assets/worker-*.js', (route) => route.abort(), { times: 1 });
    const table = await playgroundOn(page);
    expect(page.workers()).toEqual([]);
    await table.choose('Play');
    await expect(table.notice).toContainText('could not be loaded');
    await table.choose('Play');
    await expect.poll(table.seconds).toBeGreaterThan(0);
  },
);

test('the worker’s picture of a crowd is the page’s own, and gives way to a new theme', async ({ page }) => {
  const table = await playgroundOn(page);
  await page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
      window.isFromWorker ||= image instanceof ImageBitmap;
      drawImage.call(this, image, ...place);
    };
  });
  await table.choose('Gas');
  await table.show();
  await page.waitForFunction(() => window.isFromWorker);
  await table.choose('Pause');
  await page.waitForTimeout(500);

  const inkOf = () =>
    page.locator('canvas.balls').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const sums = [0, 0];
      for (let at = 0; at < data.length; at += 4) {
        sums[0] += data[at + 3] / 255 / canvas.width ** 2;
        sums[1] += (data[at + 3] / 255 / canvas.width ** 2) * data[at + 1];
      }
      return { share: sums[0], green: sums[1] / sums[0] };
    });
  const setTheme = (theme) => page.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
  const fromWorker = await inkOf();
  // A thousand balls of radius 0.12 and one of 1.5, on a table a little over 20 wide.
  const covered = (Math.PI * (1000 * 0.12 ** 2 + 1.5 ** 2)) / 20 ** 2;
  expect(fromWorker.share).toBeGreaterThan(0.75 * covered);
  expect(fromWorker.share).toBeLessThan(covered);
  await setTheme('dark');
  expect((await inkOf()).green).toBeGreaterThan(fromWorker.green + 10);
  await setTheme('light');
  expect(await inkOf()).toEqual({
    share: expect.closeTo(fromWorker.share, 3),
    green: expect.closeTo(fromWorker.green, 0),
  });
});
