import type { Vec2 } from '../../core/types.ts';

/** A canvas draws the first two straight from their numbers. Anything else is SVG path data, which it must read. */
export type Path =
  { points: readonly Vec2[]; isClosed?: boolean } | { center: Vec2; radius: number } | string;

/** To a tenth of a pixel. Whole numbers turn into text several times faster than fractions do. */
export function tenths(value: number): string {
  const count = Math.round(Math.abs(value) * 10);
  return `${value < 0 && count ? '-' : ''}${Math.floor(count / 10)}${count % 10 ? `.${count % 10}` : ''}`;
}

const coordinates = ({ x, y }: Vec2): string => `${tenths(x)} ${tenths(y)}`;

/** As SVG writes it. Join several of these to make one path. */
export function pathData(path: Path): string {
  if (typeof path === 'string') return path;
  if ('points' in path) return `M${path.points.map(coordinates).join('L')}${path.isClosed ? 'Z' : ''}`;
  const { x, y } = path.center;
  const r = Math.round(path.radius * 10) / 10;
  return `M${coordinates({ x: x - r, y })}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
}
