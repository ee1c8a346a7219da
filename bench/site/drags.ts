import type { CDPSession, Locator, Page } from 'playwright-core';
import { median } from '../statistics.ts';
import { printFrames, type Measured } from './frames.ts';
import { newPage, visit, type Site } from './site.ts';

const SLOWDOWN = 4;
/** How many of the heaviest figures of each kind are measured in full. The survey ranks them only roughly. */
const FINALISTS = 4;
const MOVES = { survey: 60, full: 300 };
const FIGURES = '[data-island="figure"] figure';
const DRAGGABLE = '[data-handle], input[type="range"]';

interface Found {
  path: string;
  id: string;
  is3d: boolean;
}

/** The least that any figure could do. It shows how much of the budget the machine itself takes. */
const BARE_FIGURE = `<figure><canvas data-handle width="600" height="400"></canvas><p>0</p></figure><script>
  const [pen, number] = [document.querySelector('canvas').getContext('2d'), document.querySelector('p').firstChild];
  onpointermove = ({ x, y }) => {
    pen.clearRect(0, 0, 600, 400);
    pen.stroke(new Path2D('M0 0L' + x + ' ' + y));
    number.nodeValue = x;
  };
</script>`;

/** Runs in the page. It cuts a figure off from the mouse and only rewrites its numbers, which leaves the browser's share. */
function changeOnlyNumbers(figure: Element): void {
  const numbers = [...figure.querySelectorAll('span[data-slot], [data-readout]')];
  for (const type of ['pointermove', 'input'])
    figure.addEventListener(type, (event) => event.stopPropagation());
  figure.addEventListener('pointermove', (event) => {
    for (const [index, { firstChild }] of numbers.entries()) {
      if (firstChild) firstChild.nodeValue = ((event as PointerEvent).x / (100 + index)).toFixed(2);
    }
  });
}

/** The main thread's work so far, less what it did to answer us. A trace would add half as much again. */
async function busyMilliseconds(session: CDPSession): Promise<number> {
  // This waits its turn behind the frame in progress, which the request for metrics would interrupt.
  await session.send('Runtime.evaluate', { expression: '' });
  const { metrics } = await session.send('Performance.getMetrics');
  const seconds = (wanted: string): number => metrics.find(({ name }) => name === wanted)?.value ?? NaN;
  return 1000 * (seconds('TaskDuration') - seconds('DevToolsCommandDuration'));
}

async function watch(page: Page, slowdown: number): Promise<CDPSession> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return session;
}

/** Drags each handle and slider in turn along a figure of eight, one move to a frame. */
async function dragEach(session: CDPSession, figure: Locator, moves: number): Promise<number[]> {
  const { mouse } = figure.page();
  const handles = await figure.locator(DRAGGABLE).all();
  const frames = [];
  for (const handle of handles) {
    await handle.hover({ force: true });
    const box = await handle.boundingBox();
    if (!box) continue;
    await mouse.down();
    let before = await busyMilliseconds(session);
    for (let move = 1; move <= moves / handles.length; move++) {
      // Playwright's own mouse runs a script in the page for every move of a drag.
      await session.send('Input.dispatchMouseEvent', {
        type: 'mouseMoved',
        button: 'left',
        x: box.x + box.width / 2 + 80 * Math.sin(move / 10),
        y: box.y + box.height / 2 + 50 * Math.sin(move / 5),
      });
      const after = await busyMilliseconds(session);
      frames.push(after - before);
      before = after;
    }
    await mouse.up();
  }
  return frames;
}

/** A short drag of every figure at full speed, heaviest first. */
async function survey(site: Site, paths: readonly string[]): Promise<Found[]> {
  const figures = [];
  for (const path of paths) {
    const page = await visit(site, path);
    const session = await watch(page, 1);
    for (const figure of await page.locator(FIGURES, { has: page.locator(DRAGGABLE) }).all()) {
      const id = (await figure.getAttribute('data-figure')) ?? '';
      const is3d = (await figure.locator('[data-steering="orbit"]').count()) > 0;
      figures.push({ path, id, is3d, cost: median(await dragEach(session, figure, MOVES.survey)) });
    }
    await page.close();
  }
  return figures.sort((a, b) => b.cost - a.cost);
}

async function openFigure(site: Site, { path, id }: Found): Promise<Locator> {
  return (await visit(site, path)).locator(`${FIGURES}[data-figure="${id}"]`);
}

async function measure(name: string, figure: Locator, slowdown = SLOWDOWN): Promise<Measured> {
  const frames = await dragEach(await watch(figure.page(), slowdown), figure, MOVES.full);
  await figure.page().close();
  return { name, frames };
}

export async function drags(site: Site, paths: readonly string[]): Promise<void> {
  const figures = await survey(site, paths);
  const barePage = await newPage(site);
  await barePage.setContent(BARE_FIGURE);
  const bare = await measure('for scale: one line and one number', barePage.locator('figure'));
  for (const kind of ['2D', '3D']) {
    const ofKind = figures.filter(({ is3d }) => is3d === (kind === '3D'));
    const measured = [];
    for (const found of ofKind.slice(0, FINALISTS))
      measured.push({
        found,
        ...(await measure(`/${found.path} ${found.id}`, await openFigure(site, found))),
      });
    const heaviest = measured.sort((a, b) => median(b.frames) - median(a.frames))[0]?.found;
    if (!heaviest) continue;
    const unslowed = await measure(
      `for scale: ${heaviest.id}, not slowed`,
      await openFigure(site, heaviest),
      1,
    );
    const idle = await openFigure(site, heaviest);
    await idle.evaluate(changeOnlyNumbers);
    const numbers = await measure(`for scale: only the numbers of ${heaviest.id}`, idle);
    const title = `Dragging the heaviest of ${ofKind.length} ${kind} figures, CPU slowed ${SLOWDOWN}×`;
    printFrames(title, measured, [unslowed, numbers, bare]);
  }
}
