import { Recent } from '../recent.ts';
import { runsOf, type Run } from './lettering.ts';
import type { Text } from './shapes.ts';

/** A label's runs, each with where it starts. */
export interface Setting {
  runs: (Run & { left: number })[];
  width: number;
}

/** A drag makes new labels without end. */
const settings = new Recent<Setting>(2000);
/** One context for each font, because setting a font is slow. */
const rulers = new Map<string, CanvasRenderingContext2D | null>();

function widthOfRun({ text, font }: Run): number {
  if (!rulers.has(font)) {
    const ruler = document.createElement('canvas').getContext('2d');
    rulers.set(font, ruler && Object.assign(ruler, { font }));
  }
  return rulers.get(font)?.measureText(text).width ?? 0;
}

/** Measures a label in the browser's own glyphs. */
export function measure({ text, font, size }: Pick<Text, 'text' | 'font' | 'size'>): Setting {
  const key = `${font} ${size} ${text}`;
  const known = settings.get(key);
  if (known) return known;
  const setting: Setting = { runs: [], width: 0 };
  for (const run of runsOf(text, font, size)) {
    setting.runs.push({ ...run, left: setting.width });
    setting.width += widthOfRun(run);
  }
  return settings.set(key, setting);
}

/** For when a font has arrived. */
export function forgetWidths(): void {
  settings.clear();
  rulers.clear();
}
