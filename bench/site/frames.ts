import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Locator, Page } from 'playwright-core';
import type { Vec2 } from '../../src/core/types.ts';
import { printTable, printTarget, rounded } from '../report.ts';
import { median, percentile } from '../statistics.ts';
import { newPage, type Site } from './site.ts';
import { frameTimes } from './trace.ts';

const FRAME_BUDGET = 16;
const SLOWDOWN = 4;
/** How many of the heaviest figures of each kind are measured in full. */
const FINALISTS = 2;
const DRAG_SECONDS = 5;
/** A usual mouse reports this often. */
const MOUSE_MS = 8;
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

/** Takes hold of each handle and slider of a figure in turn, and gathers what `drag` measures. */
async function withEachHandle(
  figure: Locator,
  drag: (center: Vec2, count: number) => Promise<number[]>,
): Promise<number[]> {
  const { mouse } = figure.page();
  const handles = await figure.locator(DRAGGABLE).all();
  const times = [];
  for (const handle of handles) {
    await handle.hover({ force: true });
    const box = await handle.boundingBox();
    if (!box) continue;
    await mouse.down();
    times.push(...(await drag({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, handles.length)));
    await mouse.up();
  }
  return times;
}

/** Moves along a figure of eight. Like a real mouse it does not wait for the page, so every frame has a move to deal with. */
async function wave(page: Page, { x, y }: Vec2, seconds: number): Promise<void> {
  const moves = [];
  for (let move = 1; move <= (seconds * 1000) / MOUSE_MS; move++) {
    moves.push(page.mouse.move(x + 80 * Math.sin(move / 10), y + 50 * Math.sin(move / 5)));
    await sleep(MOUSE_MS);
  }
  await Promise.all(moves);
}

async function busySeconds(session: CDPSession): Promise<number> {
  const { metrics } = await session.send('Performance.getMetrics');
  return metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN;
}

/** A short drag of every figure at full speed, heaviest first. */
async function survey(
  site: Site,
  paths: readonly string[],
): Promise<{ path: string; id: string; is3d: boolean }[]> {
  const figures = [];
  for (const path of paths) {
    const page = await visit(site, path);
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    for (const figure of await page.locator(FIGURES, { has: page.locator(DRAGGABLE) }).all()) {
      const id = (await figure.getAttribute('data-figure')) ?? '';
      const is3d = (await figure.locator('[data-steering="orbit"]').count()) > 0;
      const costs = await withEachHandle(figure, async ({ x, y }) => {
        const before = await busySeconds(session);
        await page.mouse.move(x + 60, y + 40, { steps: 4 });
        return [(await busySeconds(session)) - before];
      });
      figures.push({ path, id, is3d, cost: median(costs) });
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
      const frames = await withEachHandle(page.locator(`${FIGURES}[data-figure="${id}"]`), (center, count) =>
        frameTimes(site, page, () => wave(page, center, DRAG_SECONDS / count)),
      );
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
