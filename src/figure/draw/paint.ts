import { Recent } from '../recent.ts';
import type { Tone } from '../tones.ts';
import { measure } from './measure.ts';
import type { Path } from './path.ts';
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

  context.lineJoin = 'round';
  for (const shape of shapes) {
    if (isHighlighted(shape, highlight)) {
      const glow = { opacity: 0.22, weight: shape.weight + 7, dash: [], fill: shape.fill && 0.6 };
      paintShape(context, { ...shape, ...glow, hasSquareEnds: false }, palette);
    }
    paintShape(context, fade(shape), palette);
  }
  context.setLineDash([]);
  paintTexts(context, texts.map(fade), palette);
}

/** Enough for the one figure that is moving. Most of its paths hold still, and reading one takes as long as drawing it. */
const parsed = new Recent<Path2D>(100);

/** Reads path data. Any other path becomes the context's current one, and gives null. */
function prepare(context: CanvasRenderingContext2D, path: Path): Path2D | null {
  if (typeof path === 'string') return parsed.get(path) ?? parsed.set(path, new Path2D(path));
  context.beginPath();
  if ('points' in path) {
    path.points.forEach(({ x, y }, index) => (index ? context.lineTo(x, y) : context.moveTo(x, y)));
    if (path.isClosed) context.closePath();
  } else context.arc(path.center.x, path.center.y, path.radius, -Math.PI, Math.PI);
  return null;
}

function paintShape(context: CanvasRenderingContext2D, shape: Shape, palette: Palette): void {
  const path = prepare(context, shape.path);
  if (shape.fill > 0) {
    context.fillStyle = palette[shape.tone];
    context.globalAlpha = shape.opacity * shape.fill;
    if (path) context.fill(path);
    else context.fill();
  }
  if (shape.weight > 0) {
    context.strokeStyle = palette[shape.tone];
    context.globalAlpha = shape.opacity;
    context.lineWidth = shape.weight;
    context.lineCap = shape.hasSquareEnds ? 'butt' : 'round';
    context.setLineDash(shape.dash);
    if (path) context.stroke(path);
    else context.stroke();
  }
}

function paintTexts(context: CanvasRenderingContext2D, labels: Text[], palette: Palette): void {
  const runs = labels.flatMap((label) => {
    const { runs, width } = measure(label);
    const [x, y] = [label.center.x - width / 2, label.center.y + label.size * 0.34];
    return runs.map(({ text, font, left, drop }) => ({ label, text, font, x: x + left, y: y + drop }));
  });
  // A halo in the paper's colour keeps a label readable over grid lines.
  context.strokeStyle = palette.paper;
  context.lineWidth = 3;
  // Setting a font is slow, even when it is the one in use.
  for (const font of new Set(runs.map((run) => run.font))) {
    context.font = font;
    for (const { label, text, x, y } of runs.filter((run) => run.font === font)) {
      context.globalAlpha = label.opacity * 0.7;
      context.strokeText(text, x, y);
      context.globalAlpha = label.opacity;
      context.fillStyle = palette[label.tone];
      context.fillText(text, x, y);
    }
  }
}
