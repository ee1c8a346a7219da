import type { Vec2 } from '../../core/types.ts';
import { advance, distance, normalize, subtract, vec } from '../../core/vec2.ts';
import type { Camera } from '../camera.ts';
import type { Mark, Point } from '../marks.ts';
import type { Panel } from '../panels.ts';
import { boxAround, estimate, placeLabels } from './labels.ts';
import type { Drawing, LabelRequest, Shape, Size, Stroke, View } from './shapes.ts';
import { trace } from './trace.ts';

const DASHES = { dashed: [6, 6], dotted: [0.5, 5] };
const THIN = 2;
const HANDLE = { width: 26, height: 26 };
const HANDLE_DOT_RADIUS = 6;
const TITLE_SIZE = 13;
/** Under this width, in pixels, labels shrink a little. */
const NARROW = 420;

/** What some marks come to, before their labels are placed. */
interface Sketch {
  shapes: Shape[];
  strokes: Stroke[];
  requests: LabelRequest[];
}

/** A drag keeps its camera, and with it the grid and axes. */
const backdrops = new WeakMap<Camera, Sketch & { marks: Mark[]; size: Size }>();

/** Turns a panel's marks into shapes and placed labels. `handles` are the points that handles cover. */
export function layOut(panel: Panel, size: Size, handles: readonly Point[] = [], ruler = estimate): Drawing {
  const { camera, marks, title, backdrop = 0 } = panel;
  const toPixels = (point: Point): Vec2 => {
    const { x, y } = camera.project(point);
    return vec(x * size.width, y * size.height);
  };
  const view: View = { toPixels, box: { x: [0, size.width], y: [0, size.height] } };
  const covered = handles.map(toPixels);
  const back = sketchBackdrop(panel, size, view);
  const front = sketch(marks.slice(backdrop), view, covered, false);
  const requests = [...(title ? [titleRequest(title)] : []), ...back.requests, ...front.requests];
  const blocked = covered.map((center) => boxAround(center, HANDLE));
  return {
    shapes: [...back.shapes, ...front.shapes],
    texts: placeLabels(requests, [...back.strokes, ...front.strokes], blocked, size, ruler),
  };
}

function sketchBackdrop({ camera, marks: all, backdrop = 0 }: Panel, size: Size, view: View): Sketch {
  const marks = all.slice(0, backdrop);
  const kept = backdrops.get(camera);
  if (
    kept?.size === size &&
    kept.marks.length === backdrop &&
    kept.marks.every((mark, index) => mark === marks[index])
  )
    return kept;
  const made = { ...sketch(marks, view, [], true), marks, size };
  backdrops.set(camera, made);
  return made;
}

function sketch(marks: readonly Mark[], view: View, covered: Vec2[], isBackdrop: boolean): Sketch {
  const { shapes, strokes, requests }: Sketch = { shapes: [], strokes: [], requests: [] };
  for (const mark of marks) {
    const { paths, outline, spots } = trace(
      mark,
      mark.kind === 'arrow' ? shortOfHandles(mark, view, covered) : view,
    );
    const { tone, part, opacity = 1, weight = 1.5, fill = 0 } = mark;
    const dash = mark.dash ? DASHES[mark.dash] : [];
    for (const path of paths)
      shapes.push(withThinDashesSquare({ tone, part, opacity, weight, fill, dash, isBackdrop, ...path }));

    const cost = tone === 'grid' ? 0 : weight * weight * opacity * (mark.dash ? 0.5 : 1);
    if (cost > 0)
      outline.slice(1).forEach((to, index) => strokes.push({ from: outline[index] ?? to, to, cost }));
    if (!mark.label) continue;
    const font = mark.font ?? 'text';
    const usualSize = (font === 'text' ? 13 : 19) * (view.box.x[1] < NARROW ? 0.92 : 1);
    const { place, size: textSize = usualSize } = mark.kind === 'label' ? mark : {};
    requests.push({
      text: mark.label,
      font,
      size: textSize,
      tone,
      part,
      opacity: 1,
      isBackdrop,
      spots,
      place,
    });
  }
  return { shapes, strokes, requests };
}

/** Rounding the ends of each thin dash would double its cost, so it is only lengthened by as much ink. */
function withThinDashesSquare(shape: Shape): Shape {
  const [ink, gap] = shape.dash;
  if (ink === undefined || gap === undefined || shape.weight > THIN) return shape;
  const ends = 0.8 * shape.weight;
  return { ...shape, dash: [ink + ends, gap - ends], hasSquareEnds: true };
}

function titleRequest(text: string): LabelRequest {
  const spots = [{ at: vec(14, 19), away: vec(1, 0), gap: 0 }];
  return { text, font: 'text', size: TITLE_SIZE, tone: 'ink', opacity: 1, spots, place: 'right' };
}

/** An arrow that ends under a handle stops at the handle's rim, so that its head still shows. */
function shortOfHandles(arrow: Extract<Mark, { kind: 'arrow' }>, view: View, handles: Vec2[]): View {
  const [from, tip] = [view.toPixels(arrow.from), view.toPixels(arrow.to)];
  if (!(distance(from, tip) > 3 * HANDLE_DOT_RADIUS) || !handles.some((handle) => distance(handle, tip) < 1))
    return view;
  const rim = advance(tip, normalize(subtract(from, tip)), HANDLE_DOT_RADIUS);
  return { ...view, toPixels: (point) => (point === arrow.to ? rim : from) };
}
