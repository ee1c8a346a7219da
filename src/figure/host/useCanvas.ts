import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { paintQuickly } from '../draw/backdrop.ts';
import { clearCanvas, sizeCanvas } from '../draw/canvas.ts';
import { layOut } from '../draw/layout.ts';
import { measure } from '../draw/measure.ts';
import { isHighlighted, paint } from '../draw/paint.ts';
import type { Shape, Size } from '../draw/shapes.ts';
import type { Point } from '../marks.ts';
import type { Panel } from '../panels.ts';
import { currentHighlight, currentPalette, onSurroundingsChange } from './surroundings.ts';

/** Keeps a canvas painted with a panel, and sharp. It paints when something changes, and never otherwise. */
export function useCanvas(
  panel: Panel,
  handles: readonly Point[],
  onTop?: (size: Size) => Shape[],
): { canvasRef: RefObject<HTMLCanvasElement | null>; size: Size | null } {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const [size, setSize] = useState<(Size & { magnification: number }) | null>(null);

  // A new look may bring new fonts, and so new places for the labels, or a new scale for the whole figure.
  useEffect(() => {
    const canvas = canvasRef.current;
    if (!canvas) return;
    let known = '';
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      const magnification = Number((canvas.getBoundingClientRect().width / width).toFixed(3));
      const found = [width, height, magnification].join();
      // A canvas that rests has no size, and comes back with its picture.
      if (!width || found === known) return;
      known = found;
      setSize({ width, height, magnification });
    });
    observer.observe(canvas);
    const stopListening = onSurroundingsChange((change) => {
      if (change !== 'look') return;
      known = '';
      observer.unobserve(canvas);
      observer.observe(canvas);
    });
    return () => {
      observer.disconnect();
      stopListening();
    };
  }, []);

  useLayoutEffect(() => {
    const canvas = canvasRef.current;
    const context = size && canvas?.getContext('2d');
    if (!canvas || !context) return;
    const drawing = layOut(panel, size, handles, (label) => measure(label).width);
    const hasHighlight = (): boolean =>
      drawing.shapes.some((shape) => isHighlighted(shape, currentHighlight()));
    let wasHighlighted = false;
    const repaint = (): void => {
      sizeCanvas(canvas, {
        width: size.width * size.magnification,
        height: size.height * size.magnification,
      });
      context.setTransform(canvas.width / size.width, 0, 0, canvas.height / size.height, 0, 0);
      wasHighlighted = hasHighlight();
      if (wasHighlighted) {
        clearCanvas(context);
        paint(context, drawing, currentPalette(), currentHighlight());
      } else paintQuickly(context, drawing, currentPalette());
      if (onTop) paint(context, { shapes: onTop(size), texts: [] }, currentPalette());
    };
    // Setting a canvas's font lays the page out, so it waits until the formulas have their numbers.
    queueMicrotask(repaint);
    return onSurroundingsChange((change) => {
      if (change === 'look' || wasHighlighted || hasHighlight()) repaint();
    });
  }, [panel, size, handles, onTop]);

  return { canvasRef, size };
}
