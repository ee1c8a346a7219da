import Flatbush from 'flatbush';
import { SMALLEST_BALL } from '../tolerances.ts';
import type { Vec2 } from '../types.ts';
import { cross, dot } from '../vec2.ts';
import { boxAround, overlap, type Box } from './box.ts';
import type { Collider } from './collider.ts';

/** The walls that may come within `margin` of the triangle of three points. */
export type WallSearch = (a: Vec2, b: Vec2, c: Vec2, margin: number) => Collider[];

/** The margin, in radii, that finds everything that a ball touches, whatever its skin. */
export const SEARCH_MARGIN = 1.01;

// These set only how fast the world runs.
/** Children of each node of a tree. Small nodes suit small searches. */
const NODE_SIZE = 8;
/** So few walls are tried one by one as quickly as a tree finds them. */
const FEW = 16;
/** Slanting walls are sorted into this many directions. */
const DIRECTIONS = 32;

const thicknessOf = ({ radius, blur }: Collider): number => radius + (SMALLEST_BALL + 1) * blur;

export const boxOfWall = (wall: Collider): Box =>
  boxAround(wall.start, wall.end, wall.end, thicknessOf(wall));

/** The still walls of a world. An edit leaves the trees as they are, until there have been enough to pay for new ones. */
export class WallIndex {
  #walls = new Set<Collider>();
  #search: WallSearch | undefined;
  /** Since the trees were built. */
  #added = new Map<Collider, Box>();
  #removed = new Set<Collider>();

  get size(): number {
    return this.#walls.size;
  }

  add(wall: Collider): void {
    this.#walls.add(wall);
    if (this.#search) this.#added.set(wall, boxOfWall(wall));
    if (this.#added.size > FEW + Math.sqrt(this.size)) this.#forgetTrees();
  }

  remove(wall: Collider): void {
    this.#walls.delete(wall);
    if (this.#search && !this.#added.delete(wall)) this.#removed.add(wall);
    if (this.#removed.size > FEW + this.size) this.#forgetTrees();
  }

  readonly near: WallSearch = (a, b, c, margin) => {
    let found = (this.#search ??= indexWalls([...this.#walls]))(a, b, c, margin);
    if (this.#removed.size > 0) found = found.filter((wall) => !this.#removed.has(wall));
    if (this.#added.size === 0) return found;
    const wanted = boxAround(a, b, c, margin);
    this.#added.forEach((box, wall) => overlap(box, wanted) && found.push(wall));
    return found;
  };

  #forgetTrees(): void {
    this.#search = undefined;
    this.#added.clear();
    this.#removed.clear();
  }
}

/** Sorts walls into trees of boxes, so that a ball is tested against only those near its route. */
export function indexWalls(walls: readonly Collider[]): WallSearch {
  if (walls.length < 4 * FEW || !areBoxesHeaped(walls)) return treeOf(walls, walls.map(boxOfWall));
  const groups = new Map<number, Collider[]>();
  for (const wall of walls) {
    const turns = Math.atan2(wall.direction.y, wall.direction.x) / Math.PI;
    const heading = Math.round(DIRECTIONS * (turns + 1)) % DIRECTIONS;
    if (!groups.get(heading)?.push(wall)) groups.set(heading, [wall]);
  }
  const trees = [...groups.values()].map(turnedTreeOf);
  return (a, b, c, margin) => trees.flatMap((search) => search(a, b, c, margin));
}

/** The upright box of a long slanting wall is mostly empty, and a heap of those tells a search nothing. */
function areBoxesHeaped(walls: readonly Collider[]): boolean {
  let [left, bottom, right, top, area] = [Infinity, Infinity, -Infinity, -Infinity, 0];
  for (const { start, end } of walls) {
    left = Math.min(left, start.x, end.x);
    bottom = Math.min(bottom, start.y, end.y);
    right = Math.max(right, start.x, end.x);
    top = Math.max(top, start.y, end.y);
    area += Math.abs((end.x - start.x) * (end.y - start.y));
  }
  return area > 4 * (right - left) * (top - bottom);
}

/** A tree whose boxes lie along the longest of its walls. */
function turnedTreeOf(walls: Collider[]): WallSearch {
  const { direction } = walls.reduce((longest, wall) => (wall.length > longest.length ? wall : longest));
  const turned = (point: Vec2): Vec2 => ({ x: dot(direction, point), y: cross(direction, point) });
  const boxes = walls.map((wall) => boxOfWall({ ...wall, start: turned(wall.start), end: turned(wall.end) }));
  const search = treeOf(walls, boxes);
  return (a, b, c, margin) => search(turned(a), turned(b), turned(c), margin);
}

function treeOf(walls: readonly Collider[], boxes: readonly Box[]): WallSearch {
  if (walls.length <= NODE_SIZE) return listOf(walls, boxes);
  const tree = new Flatbush(walls.length, NODE_SIZE);
  for (const { left, bottom, right, top } of boxes) tree.add(left, bottom, right, top);
  tree.finish();
  return (a, b, c, margin) => {
    const { left, bottom, right, top } = boxAround(a, b, c, margin);
    return tree.search(left, bottom, right, top).map((index) => walls[index] as Collider);
  };
}

/** A tree of one node would only try each box in turn, and take longer to start. */
function listOf(walls: readonly Collider[], boxes: readonly Box[]): WallSearch {
  return (a, b, c, margin) => {
    const wanted = boxAround(a, b, c, margin);
    return walls.filter((_, index) => overlap(boxes[index] as Box, wanted));
  };
}
