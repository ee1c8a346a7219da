import { printTarget, rounded } from '../report.ts';
import { printFrames, type Measured } from './frames.ts';
import { visit, type Site } from './site.ts';
import { frameTimes } from './trace.ts';

const PRESETS = { 'A thousand balls': 'passing through each other', Gas: 'colliding' };
const LEAST_PACE = 0.95;
const LEAST_FRESH = 0.95;
const FRAMES_A_SECOND = 60;

/** Runs in the page. Each picture begins by clearing the canvas. */
function countPictures(canvas: HTMLCanvasElement): void {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const clear = context.clearRect.bind(context);
  context.clearRect = (...box) => {
    performance.mark('picture');
    clear(...box);
  };
}

/** A worker moves and paints the balls, so short frames count only if its clock and its pictures keep up too. */
export async function thousandBalls(site: Site): Promise<void> {
  const measured: (Measured & { pace: number; fresh: number })[] = [];
  for (const [preset, how] of Object.entries(PRESETS)) {
    const page = await visit(site, 'playground/');
    await page.getByRole('button', { name: preset }).click();
    await page.locator('canvas.balls').scrollIntoViewIfNeeded();
    await page.locator('canvas.balls').evaluate(countPictures);
    const clock = page.locator('[data-readout="clock"]');
    await clock.filter({ hasNotText: /^0\.0/ }).waitFor();
    const readClocks = (): Promise<{ scene: number; real: number; pictures: number }> =>
      clock.evaluate(({ textContent }) => ({
        scene: parseFloat(textContent),
        real: performance.now() / 1000,
        pictures: performance.getEntriesByName('picture').length,
      }));
    let [pace, fresh] = [0, 0];
    const frames = await frameTimes(site, page, async () => {
      const before = await readClocks();
      await page.waitForTimeout(5000);
      const after = await readClocks();
      pace = (after.scene - before.scene) / (after.real - before.real);
      fresh = (after.pictures - before.pictures) / (after.real - before.real) / FRAMES_A_SECOND;
    });
    await page.close();
    measured.push({ name: `A thousand balls, ${how}`, frames, pace, fresh });
  }
  printFrames('Five seconds of the playground, at full speed', measured);
  for (const { name, pace, fresh } of measured) {
    printTarget(`${name}, at least ${LEAST_PACE} of real time`, rounded(pace), pace >= LEAST_PACE);
    printTarget(`${name}, a new picture in ${LEAST_FRESH} of frames`, rounded(fresh), fresh >= LEAST_FRESH);
  }
}
