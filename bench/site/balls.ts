import { printFrames } from './frames.ts';
import { visit, type Site } from './site.ts';
import { frameTimes } from './trace.ts';

export async function thousandBalls(site: Site): Promise<void> {
  const page = await visit(site, 'playground/');
  await page.getByRole('button', { name: 'A thousand balls' }).click();
  await page.locator('canvas.balls').scrollIntoViewIfNeeded();
  const frames = await frameTimes(site, page, () => page.waitForTimeout(5000));
  await page.close();
  printFrames('Five seconds of the playground, at full speed', [{ name: 'A thousand balls', frames }]);
}
