import { pathData } from './draw/path.ts';
import type { Mark, Point, Style } from './marks.ts';
import type { Tone } from './tones.ts';

/** Many lines as one mark, which is quick to lay out because labels do not keep off it. */
export function strokes(lines: readonly (readonly Point[])[], tone: Tone, style: Style): Mark {
  return {
    kind: 'custom',
    tone,
    ...style,
    trace({ toPixels }) {
      const path = lines.map((points) => pathData({ points: points.map(toPixels) })).join('');
      return { paths: path ? [{ path }] : [], outline: [], spots: [] };
    },
  };
}

/** Cuts a list into its unbroken stretches that pass a test. */
export function stretches<Item>(items: readonly Item[], passes: (item: Item) => boolean): Item[][] {
  const found: Item[][] = [[]];
  for (const item of items) {
    if (passes(item)) found.at(-1)?.push(item);
    else if (found.at(-1)?.length) found.push([]);
  }
  return found.filter((stretch) => stretch.length > 1);
}
