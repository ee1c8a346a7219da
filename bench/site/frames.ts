import type { Locator, Page } from 'playwright-core';
import { printTable, printTarget, rounded } from '../report.ts';
import { median, percentile } from '../statistics.ts';
import { newPage, type Site } from './site.ts';
import { frameTimes } from './trace.ts';

const FRAME_BUDGET = 16;
const SLOWDOWN = Number(process.env.SLOW ?? 4);
/** How many of the heaviest figures of each kind are measured in full. */
const FINALISTS = 3;
const FIGURES = '[data-island="figure"] figure';
const DRAGGABLE = '[data-handle], input[type="range"]';

interface Measured {
  name: string;
  frames: number[];
}

async function visit(site: Site, path: string): Promise<Page> {
  const page = await newPage(site);
  await page.goto(site.url + path);
  // A reader's first act wakes the rest of the page.
  await page.keyboard.press('Shift');
  await page.waitForFunction(() => !document.querySelector('[data-island]:not([data-awake])'));
  await page.waitForLoadState('networkidle');
  return page;
}

/** Drags each handle and slider in turn along a figure of eight. Chromium takes one move a frame. */
async function dragFrames(site: Site, figure: Locator, moves: number): Promise<number[]> {
  const page = figure.page();
  const handles = await figure.locator(DRAGGABLE).all();
  const each = Math.ceil(moves / handles.length);
  const frames = [];
  for (const handle of handles) {
    await handle.hover({ force: true });
    const box = await handle.boundingBox();
    if (!box) continue;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await page.mouse.down();
    const times = await frameTimes(site, page, async () => {
      for (let move = 1; move <= each; move++) {
        await page.mouse.move(x + 80 * Math.sin(move / 5), y + 50 * Math.sin(move / 2.5));
      }
    });
    frames.push(...times);
    await page.mouse.up();
  }
  return frames;
}

/** A short drag of every figure at full speed, heaviest first. */
async function survey(
  site: Site,
  paths: readonly string[],
): Promise<{ path: string; id: string; is3d: boolean }[]> {
  const figures = [];
  for (const path of paths) {
    const page = await visit(site, path);
    for (const figure of await page.locator(FIGURES, { has: page.locator(DRAGGABLE) }).all()) {
      const id = (await figure.getAttribute('data-figure')) ?? '';
      const is3d = (await figure.locator('[data-steering="orbit"]').count()) > 0;
      figures.push({ path, id, is3d, cost: median(await dragFrames(site, figure, 24)) });
      if (process.env.CPU) console.log(figures.at(-1));
    }
    await page.close();
  }
  return figures.sort((a, b) => b.cost - a.cost);
}

export async function drags(site: Site, paths: readonly string[]): Promise<void> {
  const figures = await survey(site, paths);
  for (const kind of ['2D', '3D']) {
    const ofKind = figures.filter(({ is3d }) => is3d === (kind === '3D'));
    const measured: Measured[] = [];
    for (const { path, id } of ofKind.slice(0, FINALISTS)) {
      const page = await visit(site, path);
      const session = await page.context().newCDPSession(page);
      await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
      const frames = await dragFrames(site, page.locator(`${FIGURES}[data-figure="${id}"]`), 240);
      measured.push({ name: `/${path} ${id}`, frames });
      await page.close();
    }
    if (measured.length === 0) continue;
    printFrames(
      `Dragging the heaviest of ${ofKind.length} ${kind} figures, CPU slowed ${SLOWDOWN}×`,
      measured,
    );
  }
}

export async function thousandBalls(site: Site): Promise<void> {
  const page = await visit(site, 'playground/');
  await page.getByRole('button', { name: 'A thousand balls' }).click();
  await page.locator('canvas.balls').scrollIntoViewIfNeeded();
  const frames = await frameTimes(site, page, () => page.waitForTimeout(5000));
  await page.close();
  printFrames('Five seconds of the playground, at full speed', [{ name: 'A thousand balls', frames }]);
}

function printFrames(title: string, measured: readonly Measured[]): void {
  printTable(
    `${title}: ms of the main thread a frame`,
    ['', 'frames', 'median', '95th percentile'],
    measured.map(({ name, frames }) => [
      name,
      ...[frames.length, median(frames), percentile(frames, 0.95)].map(rounded),
    ]),
  );
  const worst = Math.max(...measured.map(({ frames }) => percentile(frames, 0.95)));
  printTarget(`95th percentile under ${FRAME_BUDGET} ms`, `${rounded(worst)} ms`, worst < FRAME_BUDGET);
}
