import Flatbush from 'flatbush';
import type { Vec2 } from '../types.ts';
import type { Wall } from './wall.ts';

/** The walls that may come within `margin` of the box around three points. */
export type WallSearch = (a: Vec2, b: Vec2, c: Vec2, margin: number) => Wall[];

/** The margin, in radii, that finds every wall that a ball touches, whatever its skin. */
export const SEARCH_MARGIN = 1.01;

/** Children of each node of the tree. Small nodes suit small searches. */
const NODE_SIZE = 8;

/** Sorts the walls into a tree of boxes, so that a ball is tested against only those near its route. */
export function indexWalls(walls: readonly Wall[]): WallSearch {
  if (walls.length === 0) return () => [];
  const { min, max } = Math;
  const tree = new Flatbush(walls.length, NODE_SIZE);
  for (const { start, end, blur } of walls) {
    const [left, right] = [min(start.x, end.x), max(start.x, end.x)];
    const [bottom, top] = [min(start.y, end.y), max(start.y, end.y)];
    tree.add(left - blur, bottom - blur, right + blur, top + blur);
  }
  tree.finish();
  return (a, b, c, margin) =>
    tree
      .search(
        min(a.x, b.x, c.x) - margin,
        min(a.y, b.y, c.y) - margin,
        max(a.x, b.x, c.x) + margin,
        max(a.y, b.y, c.y) + margin,
      )
      .map((index) => walls[index] as Wall);
}
