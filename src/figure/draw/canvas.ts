import type { Size } from './shapes.ts';

/** Gives a canvas that shows at `size`, in CSS pixels, one pixel for each of the screen's. A change clears it. */
export function sizeCanvas(canvas: HTMLCanvasElement, size: Size): void {
  const width = Math.max(1, Math.round(size.width * devicePixelRatio));
  const height = Math.max(1, Math.round(size.height * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

export function clearCanvas(context: CanvasRenderingContext2D): void {
  context.save();
  context.resetTransform();
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  context.restore();
}
