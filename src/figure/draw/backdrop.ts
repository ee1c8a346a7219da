import { Recent } from '../recent.ts';
import { clearCanvas } from './canvas.ts';
import { paint, type Palette } from './paint.ts';
import { pathData } from './path.ts';
import type { Drawing, Painted } from './shapes.ts';

/** Copies by what they show: enough for the figure that is moving, and for a graph whose range goes to and fro. */
const copies = new Recent<HTMLCanvasElement>(6);
/** Most backdrops are painted only once, so one is copied when a canvas shows it twice running. */
const lastShown = new WeakMap<HTMLCanvasElement, string>();

export const forgetBackdrops = (): void => copies.clear();

function partOf({ shapes, texts }: Drawing, isWanted: (item: Painted) => unknown): Drawing {
  return { shapes: shapes.filter(isWanted), texts: texts.filter(isWanted) };
}

/** Replaces a canvas's picture with a drawing, and copies its grid and axes if it has painted the same ones before. */
export function paintQuickly(context: CanvasRenderingContext2D, drawing: Drawing, palette: Palette): void {
  const { canvas } = context;
  const backdrop = partOf(drawing, ({ isBackdrop }) => isBackdrop);
  const key = [
    `${canvas.width} ${canvas.height}`,
    ...backdrop.shapes.map(({ path }) => pathData(path)),
    ...backdrop.texts.map(({ text, center }) => `${text} ${center.x} ${center.y}`),
  ].join();
  const copy = copies.get(key);
  if (copy) replacePixels(context, copy);
  else {
    clearCanvas(context);
    paint(context, backdrop, palette);
    if (lastShown.get(canvas) === key) copies.set(key, copyOf(canvas));
  }
  lastShown.set(canvas, key);
  paint(
    context,
    partOf(drawing, ({ isBackdrop }) => !isBackdrop),
    palette,
  );
}

/** Quicker than clearing the canvas and then blending the source over it. */
function replacePixels(context: CanvasRenderingContext2D, source: HTMLCanvasElement): void {
  context.save();
  context.resetTransform();
  context.globalAlpha = 1;
  context.globalCompositeOperation = 'copy';
  context.drawImage(source, 0, 0);
  context.restore();
}

function copyOf(canvas: HTMLCanvasElement): HTMLCanvasElement {
  const copy = Object.assign(document.createElement('canvas'), {
    width: canvas.width,
    height: canvas.height,
  });
  copy.getContext('2d')?.drawImage(canvas, 0, 0);
  return copy;
}
