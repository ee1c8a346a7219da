import { paint, type Palette } from './paint.ts';
import type { Drawing, Painted } from './shapes.ts';

/** Enough for the panels of the one figure that is moving, and for a graph whose range goes to and fro. */
const MOST_KEPT = 6;

/** Copies by what they show. Most backdrops are painted only once, so the first sight of one leaves a null. */
const copies = new Map<string, HTMLCanvasElement | null>();

export const forgetBackdrops = (): void => copies.clear();

function partOf({ shapes, texts }: Drawing, isWanted: (item: Painted) => unknown): Drawing {
  return { shapes: shapes.filter(isWanted), texts: texts.filter(isWanted) };
}

/** Paints a drawing on a clear canvas, and copies its grid and axes if it has painted the same ones before. */
export function paintQuickly(context: CanvasRenderingContext2D, drawing: Drawing, palette: Palette): void {
  const { canvas } = context;
  const backdrop = partOf(drawing, ({ isBackdrop }) => isBackdrop);
  const key = [
    `${canvas.width} ${canvas.height}`,
    ...backdrop.shapes.map(({ path }) => path),
    ...backdrop.texts.map(({ text, center }) => `${text} ${center.x} ${center.y}`),
  ].join();
  const copy = copies.get(key);
  if (copy) {
    context.save();
    context.resetTransform();
    context.globalAlpha = 1;
    context.drawImage(copy, 0, 0);
    context.restore();
  } else {
    paint(context, backdrop, palette);
    copies.set(key, copy === null ? copyOf(canvas) : null);
    for (const oldest of [...copies.keys()].slice(0, -MOST_KEPT)) copies.delete(oldest);
  }
  paint(
    context,
    partOf(drawing, ({ isBackdrop }) => !isBackdrop),
    palette,
  );
}

function copyOf(canvas: HTMLCanvasElement): HTMLCanvasElement {
  const copy = Object.assign(document.createElement('canvas'), {
    width: canvas.width,
    height: canvas.height,
  });
  copy.getContext('2d')?.drawImage(canvas, 0, 0);
  return copy;
}
