// What every figure promises about its layout, whichever figures there are.
import { expect, nextFrames } from './site.ts';

/** What a phone of 375 × 553 has left under the site's header. */
const ROOM = 480;

/** Runs in the page, and keeps the ink of each label as it is drawn. A drawing begins on a clear canvas, or on a copy. */
export function recordLabels() {
  const { clearRect, drawImage, fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (source, ...args) {
    this.canvas.inks = [...(source.inks ?? [])];
    drawImage.call(this, source, ...args);
  };
  CanvasRenderingContext2D.prototype.clearRect = function (...args) {
    this.canvas.inks = [];
    clearRect.apply(this, args);
  };
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const box = this.measureText(text);
    const [left, right] = [x - box.actualBoundingBoxLeft, x + box.actualBoundingBoxRight];
    const [top, bottom] = [y - box.actualBoundingBoxAscent, y + box.actualBoundingBoxDescent];
    if (text.trim()) this.canvas.inks?.push({ text, left, right, top, bottom, start: x, end: x + box.width });
    fillText.call(this, text, x, y);
  };
}

/** Runs in the page: the labels of each figure that touch another or leave the canvas, as it opens and in each preset. */
async function labelClashes(figures) {
  const clashes = [];
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  // The runs of one label follow each other exactly, and an italic may lean over the next.
  const areOneLabel = (a, b) => Math.abs(a.end - b.start) < 0.01 || Math.abs(b.end - a.start) < 0.01;
  for (const figure of figures) {
    for (const preset of [null, ...figure.querySelectorAll('.presets > button')]) {
      preset?.click();
      await new Promise((done) => setTimeout(done));
      const where = `${figure.dataset.figure}, ${preset?.textContent ?? 'as it opens'}`;
      for (const { inks, clientWidth, clientHeight } of figure.querySelectorAll('.panel > canvas')) {
        for (const [index, ink] of inks.entries()) {
          if (ink.left < 0 || ink.top < 0 || ink.right > clientWidth || ink.bottom > clientHeight)
            clashes.push(`${where}: "${ink.text}" is cut`);
          for (const other of inks.slice(0, index))
            if (overlap(ink, other) && !areOneLabel(ink, other))
              clashes.push(`${where}: "${ink.text}" on "${other.text}"`);
        }
      }
    }
  }
  return clashes;
}

/** Runs in the page: what should be seen together, and is not. */
function tooFarApart(figures, room) {
  const height = (...elements) => {
    const boxes = elements.map((element) => element.getBoundingClientRect());
    return Math.round(
      Math.max(...boxes.map(({ bottom }) => bottom)) - Math.min(...boxes.map(({ top }) => top)),
    );
  };
  // A table's cells come column by column, so the first in the document may be in its last row.
  const highest = (elements) =>
    [...elements].sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)[0];
  return figures.flatMap((figure) => {
    const picture = figure.querySelector('.panel:has([data-handle])') ?? figure.querySelector('.panel');
    const partners = {
      'first number': highest(figure.querySelectorAll('[data-readout], span[data-slot]')),
      Play: figure.querySelector('.player button'),
    };
    return Object.entries(partners)
      .filter(([, partner]) => partner && height(picture, partner) > room)
      .map(
        ([name, partner]) =>
          `${figure.dataset.figure}: picture and ${name} take ${height(picture, partner)} px`,
      );
  });
}

async function settle(page) {
  await nextFrames(page);
  await page.evaluate(() => document.fonts.ready);
  await nextFrames(page);
  await nextFrames(page);
}

/** Each figure fits a short phone, and no label touches another. The page must have opened with `recordLabels`. */
export async function expectFiguresLaidOutWell(page) {
  const figures = page.locator('[data-island="figure"] figure');
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  await page.setViewportSize({ width: 375, height: 553 });
  await settle(page);
  expect(await page.evaluate(() => matchMedia('(pointer: coarse)').matches)).toBe(true);
  expect(await figures.evaluateAll(tooFarApart, ROOM)).toEqual([]);
  expect(await figures.evaluateAll(labelClashes)).toEqual([]);
  await page.setViewportSize({ width: 1280, height: 800 });
  await settle(page);
  expect(await figures.evaluateAll(labelClashes)).toEqual([]);
}
