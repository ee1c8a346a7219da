// Draws a rounded, shaded body with no mesh: the outlines of its lumps, filled as one.
import type { Vec3 } from '../../core/types.ts';
import { distance, vec } from '../../core/vec2.ts';
import type { Mark } from '../marks.ts';
import type { Sphere, Front, Lump } from './depth.ts';
import { hullOf, hullPath, onRim, type Disc } from './hull.ts';
import { stretches, strokes } from '../strokes.ts';

/** Each coat of light covers this share of a ball's width, pushed towards the lamp. */
const COATS = [0.82, 0.54];
const LAMP = vec(-0.45, 0.6);
const OUTLINE_PIXELS = 1.5;
/** A fold shallower than this gets no line, so that lumps melt into each other. */
const SHALLOW = 0.05;
const SAMPLE_GAP = 0.12;

/** Points round a lump's outline, each as near the viewer as the skin is there. */
function rimOf(lump: Lump): Vec3[] {
  const rim: Vec3[] = [];
  for (const { disc, from, to } of hullOf(lump)) {
    const last = rim.at(-1);
    const start = onRim(disc, from);
    const gaps = last ? Math.ceil(distance(last, start) / SAMPLE_GAP) : 0;
    for (let step = 1; last && step < gaps; step++) {
      const between = (a: number, b: number): number => a + ((b - a) * step) / gaps;
      rim.push({ x: between(last.x, start.x), y: between(last.y, start.y), z: between(last.z, disc.z) });
    }
    const turns = Math.ceil((to - from) / 0.5) || 1;
    for (let step = 0; step <= turns; step++) {
      const { x, y } = onRim(disc, from + ((to - from) * step) / turns);
      rim.push({ x, y, z: disc.z });
    }
  }
  return rim;
}

function shading(lumps: readonly Lump[]): Mark {
  return {
    kind: 'custom',
    tone: 'skin',
    weight: 0,
    fill: 1,
    trace({ toPixels }) {
      const origin = toPixels(vec(0, 0));
      const unit = distance(origin, toPixels(vec(1, 0)));
      const coat = (share: number, rim = 0): string => {
        const disc = ({ x, y, radius }: Sphere): Disc => ({
          x: origin.x + unit * (x + LAMP.x * radius * (1 - share)),
          y: origin.y - unit * (y + LAMP.y * radius * (1 - share)),
          radius: unit * radius * share + rim,
        });
        return lumps.map((lump) => hullPath(lump.map(disc))).join('');
      };
      const paths = [
        { path: coat(1, OUTLINE_PIXELS), tone: 'crease' as const },
        { path: coat(1) },
        ...COATS.map((share) => ({ path: coat(share), tone: 'gleam' as const, fill: 0.42 })),
      ];
      return { paths, outline: [], spots: [] };
    },
  };
}

/** The outline, the shading, and a line wherever one lump passes in front of another. */
export function shadedBodyMarks(lumps: readonly Lump[], front: Front): Mark[] {
  const folds = lumps.flatMap((lump) =>
    stretches(rimOf(lump), (point) => {
      const behind = front(point, point.z - SHALLOW, lump);
      return behind > -Infinity && behind <= point.z - SHALLOW;
    }),
  );
  const lines = folds.filter((fold) => fold.length > 2).map((fold) => fold.map(({ x, y }) => vec(x, y)));
  return [shading(lumps), strokes(lines, 'crease', { weight: 1.25 })];
}
