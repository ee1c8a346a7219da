// The wall is B = [8, 6] from (5, 1), so ‖B‖ = 10. With v = [2, −1], v × B = 20, and t = (∓10 − A × B) / 20.
//   Ball at (4, 6):  A × B = −46, t = 1.8 and 2.8.
//   Ball at (6, 6):  A × B = −34, t = 1.2 and 2.2.
//   Ball at (12, 2): A × B = +34, t = −2.2 and −1.2.
import { figureOn, fingersOn } from './support/figure.ts';
import { expect, nextFrames, open, test } from './support/site.ts';

let figure;

test.beforeEach(async ({ page }) => {
  await open(page, 'ball-vs-line/');
  figure = figureOn(page, 'impact', { x: [0, 16], y: [0, 12] });
  await figure.show();
});

async function expectShown(cross, side, time, contacts) {
  await expect(figure.readout('cross')).toHaveText(cross);
  await expect(figure.readout('side')).toHaveText(side);
  await expect(figure.readout('time')).toHaveText(time);
  for (const [index, slot] of ['left', 'right'].entries()) {
    await expect(figure.root.locator(`span[data-slot="${slot}"]`)).toHaveText(contacts[index]);
  }
}

const expectOpening = () => expectShown('−46.00 ⊗', 'left', '1.80 s', ['1.80', '2.80']);
const expectNearer = () => expectShown('−34.00 ⊗', 'left', '1.20 s', ['1.20', '2.20']);
const expectThrough = () => expectShown('+34.00 ⊙', 'right', 'never: moving away', ['−2.20', '−1.20']);

test('a move shows in the frame that brought it', async ({ page }) => {
  await figure.press('ball');
  await figure.moveTo(6, 6);
  await expectNearer();
  await page.evaluate(() => {
    const readout = document.querySelector('[data-figure="impact"] [data-readout="side"]');
    // A frame takes in its moves, then runs its callbacks, and then is drawn.
    const readBeforeDrawing = () =>
      requestAnimationFrame(() => (window.sideAtLastMove = readout.textContent));
    addEventListener('pointermove', readBeforeDrawing, { capture: true });
  });
  const { x, y, width, height } = await figure.root.locator('.panel').first().boundingBox();
  await page.mouse.move(x + (width * 12) / 16, y + (height * 10) / 12);
  await expectThrough();
  expect(await page.evaluate(() => window.sideAtLastMove)).toBe('right');
});

test('a mouse drags the ball through the wall, and the numbers follow during the drag', async ({ page }) => {
  await expectOpening();
  const before = await figure.picture();
  await figure.press('ball');
  await figure.moveTo(6, 6);
  await expectNearer();
  await figure.moveTo(12, 2);
  await expectThrough();
  await page.mouse.up();
  // A screen reader gets them when the drag ends.
  await expect(figure.root.locator('math [data-slot="left"]')).toHaveText('−2.20');
  expect(await figure.picture()).not.toBe(before);
  await figure.root.getByRole('button', { name: 'Reset' }).click();
  await expectOpening();
});

test('the keyboard takes the ball through the wall, and the result is announced', async ({ page }) => {
  await figure.handle('ball').focus();
  for (let press = 0; press < 4; press++) await page.keyboard.press('ArrowRight');
  await expectNearer();
  for (const key of ['Right', 'Right', 'Right', 'Down', 'Down'])
    await page.keyboard.press(`Shift+Arrow${key}`);
  await expectThrough();
  await expect(figure.handle('ball')).toHaveAttribute('aria-label', 'Ball: [12, 2]');
  await expect(figure.root.locator('[aria-live]')).toContainText('A cross B is 34');
});

test('a press makes room for the numbers, so that the first move shifts nothing', async ({ page }) => {
  const cell = figure.root.locator('[data-coordinates="ball"] [data-shape]');
  const width = async () => (await cell.boundingBox()).width;
  const atRest = await width();
  await figure.press('ball');
  await expect(cell).toHaveText('(4, 6)');
  const pressed = await width();
  expect(pressed).toBeGreaterThan(atRest);
  await page.mouse.up();
  expect(await width()).toBe(atRest);
  await page.keyboard.press('Escape');
  await figure.press('ball');
  await figure.moveTo(4.5, 6.5);
  await expect(cell).toHaveText('(4.5, 6.5)');
  expect(await width()).toBe(pressed);
});

test('two clicks move a handle without a drag', async ({ page }) => {
  await figure.handle('ball').click();
  const { x, y } = await figure.pixel(12, 2);
  await page.mouse.click(x, y);
  await expectThrough();
});

test('a held handle is drawn under the pointer, and its element is there when it is let go', async ({
  page,
}) => {
  const colourAt = (x, y) =>
    figure.canvas.evaluate(
      (canvas, [x, y]) => {
        const at = [(canvas.width * x) / 16, canvas.height * (1 - y / 12)];
        const [red, green, blue] = canvas.getContext('2d').getImageData(...at, 1, 1).data;
        return `rgb(${red}, ${green}, ${blue})`;
      },
      [x, y],
    );
  await figure.press('head');
  await figure.moveTo(14, 10);
  // Just past the wall's head, where only a handle's dot has solid ink.
  await expect(figure.handle('head')).toHaveCSS('color', await colourAt(14.08, 9.95));
  await page.mouse.up();
  await expect(figure.handle('head')).toHaveCSS('opacity', '1');
  const [center, wanted] = [await figure.centerOf('head'), await figure.pixel(14, 10)];
  expect(Math.hypot(center.x - wanted.x, center.y - wanted.y)).toBeLessThan(1);
});

test('a handle grabbed by its edge does not jump, and only the primary button grabs', async ({ page }) => {
  await figure.press('ball', { button: 'middle' });
  await figure.moveTo(8, 9);
  await page.mouse.up({ button: 'middle' });
  await expectOpening();
  await figure.moveTo(4, 6.4);
  await page.mouse.down();
  await figure.moveTo(6, 6.4);
  await expectNearer();
});

test('a drag that leaves the canvas keeps the handle in view, and ends outside', async ({ page }) => {
  await figure.press('ball');
  await page.mouse.move(2, 2, { steps: 4 });
  await expect(figure.handle('ball')).toHaveAttribute('data-state', 'dragged');
  await expect(figure.root.locator('[data-coordinates="ball"]')).toHaveText('Ball (0.6, 11.4)');
  await page.mouse.up();
  await figure.moveTo(8, 8);
  await expect(figure.handle('ball')).toHaveAttribute('aria-label', 'Ball: [0.6, 11.4]');
});

test('a wall of zero length is explained, and either end can be pulled free', async () => {
  for (const freed of ['tail', 'head']) {
    await figure.drag('head', 5, 1);
    await expect(figure.readout('time')).toHaveText('no line');
    await expect(figure.root).toContainText('The wall has no length');
    await expect(figure.root).not.toContainText('NaN');
    await figure.drag(freed, 12, 9);
    await expect(figure.handle(freed === 'tail' ? 'head' : 'tail')).toHaveAttribute('aria-label', /\[5, 1\]/);
    await expect(figure.readout('time')).not.toHaveText('no line');
    await figure.root.getByRole('button', { name: 'Reset' }).click();
    await figure.show();
  }
});

test('the radius, the presets and the clock', async () => {
  await figure.root.getByLabel('Radius').fill('2');
  await expect(figure.readout('time')).toHaveText('1.30 s');
  await figure.root.getByRole('button', { name: 'vertical wall' }).click();
  await expect(figure.readout('time')).toHaveText('2.50 s');
  await figure.root.getByLabel('Time', { exact: true }).fill('3');
  await expect(figure.readout('side')).toHaveText('on the line');
  await figure.root.getByRole('button', { name: 'Play' }).click();
  // At the end, t = 5, the ball is 4 past a wall of length 6.
  await expect(figure.readout('cross')).toHaveText('+24.00 ⊙');
  await expect(figure.root.getByRole('button', { name: 'Play' })).toBeVisible();
});

test('the clock runs as long as the shot that a drag leaves', async () => {
  const clock = figure.root.getByLabel('Time', { exact: true });
  await expect(clock).toHaveAttribute('max', '5');
  // From (1, 11), A × B = −104, so the ball leaves the line at t = 5.7.
  await figure.drag('ball', 1, 11);
  await expect(clock).toHaveAttribute('max', '7');
});

test('a drag that comes back leaves the picture as it was painted afresh', async () => {
  const afresh = await figure.picture();
  await figure.drag('ball', 12, 2);
  await figure.drag('ball', 4, 6);
  expect(await figure.picture()).toBe(afresh);
});

test('a drag puts the clock back, so that the numbers are about the ball under the finger', async () => {
  await figure.root.getByLabel('Time', { exact: true }).fill('5');
  await figure.show();
  await figure.drag('ball', 6, 6);
  await expectNearer();
});

test('a ball stops where the tip of its velocity meets the edge', async () => {
  await figure.drag('ball', 15, 1);
  await expect(figure.handle('ball')).toHaveAttribute('aria-label', 'Ball: [13.4, 1.6]');
  await expect(figure.handle('velocity')).toHaveAttribute('aria-label', 'Velocity: [2, −1]');
});

test('a drag follows the pointer in a figure that is scaled', async () => {
  await figure.root.evaluate((element) => (element.style.transform = 'scale(0.6)'));
  await figure.drag('ball', 12, 2);
  await expectThrough();
});

test('a drag follows the pointer before the canvas knows its size', async ({ page }) => {
  await page.addInitScript(() => (ResizeObserver.prototype.observe = () => {}));
  await page.reload();
  await figure.show();
  await expect(async () => {
    await figure.drag('ball', 6, 6);
    await expect(figure.readout('cross')).toHaveText('−34.00 ⊗', { timeout: 500 });
  }).toPass();
  await expect(figure.root.locator('[data-live]')).toHaveCount(0);
});

test('pointing at a name in the prose lights up its mark', async ({ page }) => {
  await page.mouse.move(1, 1);
  const before = await figure.picture();
  await page.locator('.ref[data-part="area"]').last().hover();
  await expect.poll(figure.picture).not.toBe(before);
});

test('after a resize the canvas is sharp and the handles are true', async ({ page }) => {
  await page.setViewportSize({ width: 560, height: 900 });
  await expect.poll(() => figure.canvas.evaluate(({ width, clientWidth }) => width - clientWidth)).toBe(0);
  await figure.show();
  await figure.drag('ball', 12, 2);
  await expectThrough();
});

test.describe('on a phone', { tag: '@chromium' }, () => {
  test.use({ viewport: { width: 375, height: 700 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });

  test('the canvas has two pixels for each, and handles are 44 px', async () => {
    expect(await figure.canvas.evaluate(({ width }) => width)).toBe(750);
    expect(await figure.handle('ball').boundingBox()).toMatchObject({
      width: expect.closeTo(44),
      height: expect.closeTo(44),
    });
  });

  test('a finger drags the ball through the wall, and the page holds still', async ({ page }) => {
    const fingers = await fingersOn(page);
    const scrolled = await page.evaluate(() => scrollY);
    await fingers.down(await figure.pixel(4, 6));
    await fingers.slide(await figure.pixel(4, 6), await figure.pixel(6, 6));
    await expectNearer();
    await fingers.slide(await figure.pixel(6, 6), await figure.pixel(12, 2));
    await fingers.up();
    await expectThrough();
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });

  test('a second finger ends the drag where it was', async ({ page }) => {
    const fingers = await fingersOn(page);
    const [start, held, head, away] = await Promise.all(
      [
        [4, 6],
        [6, 6],
        [13, 7],
        [12, 2],
      ].map(([x, y]) => figure.pixel(x, y)),
    );
    await fingers.down(start);
    await fingers.slide(start, held);
    await expectNearer();
    await fingers.down(held, head);
    await fingers.move(start, away);
    await fingers.up();
    await nextFrames(page);
    await expectNearer();
    await fingers.down(held);
    await fingers.slide(held, away);
    await fingers.cancel();
    await expectThrough();
    await expect(figure.handle('ball')).not.toHaveAttribute('data-state');
  });

  test('a swipe on empty canvas scrolls the page', async ({ page }) => {
    const fingers = await fingersOn(page);
    const scrolled = await page.evaluate(() => scrollY);
    const [from, to] = [await figure.pixel(14, 2), await figure.pixel(14, 10)];
    await fingers.down(from);
    await fingers.slide(from, to);
    await fingers.up();
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled + 50);
    await expectOpening();
  });
});

test('a canvas that rested during a drag takes up a theme that came meanwhile', async ({ page }) => {
  const far = page.locator('.panel > canvas').first();
  const picture = () => far.evaluate((canvas) => canvas.toDataURL());
  const setTheme = (theme) =>
    page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
  const pictures = {};
  for (const theme of ['dark', 'light']) {
    await setTheme(theme);
    await nextFrames(page);
    await nextFrames(page);
    pictures[theme] = await picture();
  }
  expect(pictures.dark).not.toBe(pictures.light);
  await figure.press('ball');
  await figure.moveTo(6, 6);
  await expect(far).toBeHidden();
  await setTheme('dark');
  await page.mouse.up();
  await expect(far).toBeVisible();
  await expect.poll(picture).toBe(pictures.dark);
});

test('canvases that rest during a drag show again at a scroll, and at its end', async ({ page }) => {
  const resting = page.locator('canvas[data-resting]');
  for (const end of [() => page.mouse.up(), () => page.evaluate(() => scrollBy(0, 50))]) {
    await figure.press('ball');
    await figure.moveTo(6, 6);
    await expect(resting.first()).toBeAttached();
    await expect(figure.root.locator(resting)).toHaveCount(0);
    await end();
    await expect(resting).toHaveCount(0);
  }
});
