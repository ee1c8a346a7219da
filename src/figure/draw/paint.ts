import type { Tone } from '../tones.ts';
import { runsOf } from './lettering.ts';
import type { Drawing, Painted, Shape, Text } from './shapes.ts';

export type Palette = Readonly<Record<Tone, string>>;

/** What the reader is pointing at in the prose. */
export interface Highlight {
  tone: string;
  part?: string;
}

export function isHighlighted(item: Pick<Painted, 'tone' | 'part'>, highlight: Highlight | null): boolean {
  return highlight?.part ? item.part === highlight.part : item.tone === highlight?.tone;
}

export function paint(
  context: CanvasRenderingContext2D,
  { shapes, texts }: Drawing,
  palette: Palette,
  highlight: Highlight | null = null,
): void {
  const dimsOthers = shapes.some((shape) => isHighlighted(shape, highlight));
  const fade = <Item extends Painted>(item: Item): Item =>
    dimsOthers && item.tone !== 'grid' && !isHighlighted(item, highlight)
      ? { ...item, opacity: item.opacity * 0.3 }
      : item;

  context.lineCap = context.lineJoin = 'round';
  for (const shape of shapes) {
    if (isHighlighted(shape, highlight)) {
      const glow = { opacity: 0.22, weight: shape.weight + 7, dash: [], fill: shape.fill && 0.6 };
      paintShape(context, { ...shape, ...glow }, palette);
    }
    paintShape(context, fade(shape), palette);
  }
  context.setLineDash([]);
  // Setting a font is slow, even when it is the one in use.
  let current = '';
  const setFont = (font: string): void => {
    if (font !== current) context.font = current = font;
  };
  for (const text of texts) paintText(context, fade(text), palette, setFont);
}

function paintShape(context: CanvasRenderingContext2D, shape: Shape, palette: Palette): void {
  const path = new Path2D(shape.path);
  context.fillStyle = context.strokeStyle = palette[shape.tone];
  if (shape.fill > 0) {
    context.globalAlpha = shape.opacity * shape.fill;
    context.fill(path);
  }
  if (shape.weight > 0) {
    context.globalAlpha = shape.opacity;
    context.lineWidth = shape.weight;
    context.setLineDash(shape.dash);
    context.stroke(path);
  }
}

function paintText(
  context: CanvasRenderingContext2D,
  label: Text,
  palette: Palette,
  setFont: (font: string) => void,
): void {
  let width = 0;
  const runs = runsOf(label.text, label.font, label.size).map((run) => {
    setFont(run.font);
    const left = width;
    width += context.measureText(run.text).width;
    return { ...run, left };
  });
  context.fillStyle = palette[label.tone];
  // A halo in the paper's colour keeps a label readable over grid lines.
  context.strokeStyle = palette.paper;
  context.lineWidth = 3;
  for (const pass of ['strokeText', 'fillText'] as const) {
    context.globalAlpha = label.opacity * (pass === 'strokeText' ? 0.7 : 1);
    for (const { text, font, left, drop } of runs) {
      setFont(font);
      context[pass](text, label.center.x - width / 2 + left, label.center.y + label.size * 0.34 + drop);
    }
  }
}
