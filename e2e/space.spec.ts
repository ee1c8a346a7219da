import { figureOn, fingersOn } from './support/figure.ts';
import { expect, open, scriptsOf, test } from './support/site.ts';

// The figure opens with A = [2, −1, 0] and B = [1, 2, 1], seen with a yaw of 15° and a pitch of 28°.
const [YAW, PITCH] = [15, 28].map((degrees) => (degrees * Math.PI) / 180);

function inPicture(x, y, z) {
  const away = y * Math.cos(YAW) - x * Math.sin(YAW);
  return [x * Math.cos(YAW) + y * Math.sin(YAW), away * Math.sin(PITCH) + z * Math.cos(PITCH)];
}

async function openFigure(page, id = 'perpendicular') {
  await open(page, 'cross-product/');
  const figure = figureOn(page, id, { x: [-4.7, 4.7], y: [-3.5, 5.2] });
  await figure.show();
  const unit = (await figure.canvas.boundingBox()).width / 9.4;
  return { ...figure, unit, summary: figure.root.locator('[data-summary]') };
}

test('a mouse moves a tip in all three dimensions, and orbits by the empty canvas', async ({ page }) => {
  const figure = await openFigure(page);
  await figure.drag('a', ...inPicture(-2, -2, 0));
  const lift = await figure.centerOf('a-height');
  await figure.press('a-height');
  await page.mouse.move(lift.x, lift.y - 2 * Math.cos(PITCH) * figure.unit, { steps: 3 });
  await page.mouse.up();
  await expect(figure.summary).toContainText('A is [−2, −2, 2] and B is [1, 2, 1], so A × B is [−6, 4, −2]');

  const before = await figure.picture();
  await figure.moveTo(-3, -3);
  await page.mouse.down();
  await figure.moveTo(-4, -3);
  await page.mouse.up();
  await expect(figure.handle('view')).toHaveAccessibleName(/: 3[678]°, 28°/);
  expect(await figure.picture()).not.toBe(before);
  await expect(figure.summary).toContainText('A is [−2, −2, 2]');
});

test('keys move a tip in all three dimensions, and turn the hand round', async ({ page }) => {
  const figure = await openFigure(page, 'right-hand');
  await figure.handle('a').press('ArrowLeft');
  await page.keyboard.press('Shift+ArrowUp');
  await page.keyboard.press('Tab');
  await expect(figure.handle('a-height')).toHaveAccessibleDescription(/raise and lower/);
  await page.keyboard.press('ArrowDown');
  await expect(figure.handle('a')).toHaveAccessibleName('Tip of A: [3, 2, 0.5]');
  await expect(figure.summary).toContainText('You can see the palm');

  for (let press = 0; press < 6; press++) await figure.handle('view').press('Shift+ArrowLeft');
  await expect(figure.summary).toContainText('back of the hand');
  await figure.root.getByRole('button', { name: 'parallel' }).click();
  await expect(figure.root.locator('[aria-live]')).toContainText('A and B are parallel');
});

test.describe('on a phone', { tag: '@chromium' }, () => {
  test.use({ viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true });

  test('a finger moves tips and orbits by their handles, and scrolls by the empty canvas', async ({
    page,
  }) => {
    const figure = await openFigure(page);
    const fingers = await fingersOn(page);
    const slide = async (from, right, down) => {
      await fingers.down(from);
      await fingers.slide(from, { x: from.x + right * figure.unit, y: from.y + down * figure.unit });
      await fingers.up();
    };
    const scrolled = () => page.evaluate(() => scrollY);
    const top = await scrolled();

    const [right, up] = inPicture(-3, 0, 0);
    await slide(await figure.centerOf('b'), right, -up);
    await slide(await figure.centerOf('b-height'), 0, -Math.cos(PITCH));
    await expect(figure.handle('b')).toHaveAccessibleName('Tip of B: [−2, 2, 2]');
    await slide(await figure.centerOf('view'), -2, -1);
    await expect(figure.handle('view')).toHaveAccessibleName(/: 59°, 6°/);
    expect(await scrolled()).toBe(top);

    await slide(await figure.pixel(-4, -3), 0, -5);
    await expect.poll(scrolled).toBeGreaterThan(top + 50);
    await expect(figure.handle('view')).toHaveAccessibleName(/: 59°, 6°/);
  });
});

test('a 2D chapter loads no 3D code', async ({ page }) => {
  const loads3d = async (path) => /\.yaw\b/.test(await scriptsOf(page, path));
  expect(await loads3d('ball-vs-line/')).toBe(false);
  expect(await loads3d('cross-product/')).toBe(true);
});
