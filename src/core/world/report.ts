import type { Ball, Impact, Vec2 } from '../types.ts';
import { advance, copy } from '../vec2.ts';
import type { Contact } from './contacts.ts';
import type { Bounce, Collision, Entry, StepReport } from './types.ts';

/** A ball as it arrived at a hit, and the velocity with which it left. */
export interface Party {
  id: number;
  arriving: Ball;
  leaving: Vec2;
}

/** A bounce is a row of this many numbers, and so is a collision. */
const BOUNCE_ROW = 12;
const COLLISION_ROW = 15;
const ROWS_A_PAGE = 64;

/** Rows of numbers, all of one width. They are kept in pages, because one very long list is slow to grow. */
class Rows {
  readonly #width: number;
  #pages: number[][] = [];

  constructor(width: number) {
    this.#width = width;
  }

  get isEmpty(): boolean {
    return this.#pages.length === 0;
  }

  /** The page that the next row is to be pushed onto. */
  get openPage(): number[] {
    let page = this.#pages.at(-1);
    if (!page || page.length === ROWS_A_PAGE * this.#width) this.#pages.push((page = []));
    return page;
  }

  /** `describe` reads a row's columns with `at`, or two of them as a vector with `pair`. */
  map<Item>(
    describe: (at: (column: number) => number, pair: (column: number) => Vec2, row: number) => Item,
  ): Item[] {
    const items: Item[] = [];
    for (const page of this.#pages) {
      for (let start = 0; start < page.length; start += this.#width) {
        const at = (column: number): number => page[start + column] as number;
        items.push(describe(at, (column) => ({ x: at(column), y: at(column + 1) }), items.length));
      }
    }
    return items;
  }
}

/** Where `id` is in a list of ascending ids, or −1. */
export function indexAmong(ids: readonly number[], id: number): number {
  let [low, high] = [0, ids.length - 1];
  while (low <= high) {
    const middle = (low + high) >> 1;
    if (ids[middle] === id) return middle;
    if ((ids[middle] as number) < id) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}

/**
 * What a step notes down as it goes. Describing and sorting hits is much of the work of a busy step, so it keeps only
 * their numbers, and does the rest when someone asks.
 */
export class Log {
  /** Seconds since the step began. */
  time = 0;
  readonly blocked = new Set<number>();
  readonly cappedIds: number[] = [];
  #bounces = new Rows(BOUNCE_ROW);
  #features: Impact['feature'][] = [];
  #collisions = new Rows(COLLISION_ROW);
  #entries: Omit<Entry, 'ball'>[] = [];

  get isEmpty(): boolean {
    return this.#bounces.isEmpty && this.#collisions.isEmpty && this.#entries.length === 0;
  }

  bounce({ id, arriving, leaving }: Party, { wall, normal, distance, feature }: Contact): void {
    const { position, velocity } = arriving;
    const page = this.#bounces.openPage;
    page.push(id, wall.id, this.time, distance - wall.radius, position.x, position.y);
    page.push(normal.x, normal.y, velocity.x, velocity.y, leaving.x, leaving.y);
    this.#features.push(feature);
  }

  /** `normal` points from `b` to `a`. */
  collision(a: Party, b: Party, normal: Vec2): void {
    if (a.id > b.id) return this.collision(b, a, { x: 0 - normal.x, y: 0 - normal.y });
    const point = advance(b.arriving.position, normal, b.arriving.radius);
    const page = this.#collisions.openPage;
    page.push(a.id, b.id, this.time, point.x, point.y, normal.x, normal.y);
    page.push(a.arriving.velocity.x, a.arriving.velocity.y, b.arriving.velocity.x, b.arriving.velocity.y);
    page.push(a.leaving.x, a.leaving.y, b.leaving.x, b.leaving.y);
  }

  entry(ballId: number, { position, velocity }: Ball, wall: number): void {
    this.#entries.push({ ballId, wall, time: this.time, center: copy(position), velocity: copy(velocity) });
  }

  /** `ids` are the balls' during the step, and must not change. */
  report(seconds: number, ids: readonly number[]): StepReport {
    let bounces: Bounce[] | undefined;
    let collisions: Collision[] | undefined;
    const describeBounces = (): Bounce[] => (bounces ??= this.#describeBounces(ids).sort(byTime));
    const describeCollisions = (): Collision[] => (collisions ??= this.#describeCollisions(ids));
    return {
      seconds,
      capped: this.cappedIds.map((id) => indexAmong(ids, id)).sort((a, b) => a - b),
      get bounces() {
        return describeBounces();
      },
      get collisions() {
        return describeCollisions();
      },
      entries: this.#entries.map((entry) => ({ ball: indexAmong(ids, entry.ballId), ...entry })).sort(byTime),
      blocked: [...this.blocked],
    };
  }

  #describeBounces(ids: readonly number[]): Bounce[] {
    return this.#bounces.map((at, pair, row) => {
      const feature = this.#features[row] as Impact['feature'];
      const [time, center, normal] = [at(2), pair(4), pair(6)];
      return {
        ball: indexAmong(ids, at(0)),
        ballId: at(0),
        wall: at(1),
        time,
        impact: { time, center, point: advance(center, normal, -at(3)), normal, feature },
        before: pair(8),
        after: pair(10),
      };
    });
  }

  #describeCollisions(ids: readonly number[]): Collision[] {
    return this.#collisions.map((at, pair) => ({
      balls: [indexAmong(ids, at(0)), indexAmong(ids, at(1))],
      ballIds: [at(0), at(1)],
      time: at(2),
      point: pair(3),
      normal: pair(5),
      before: [pair(7), pair(9)],
      after: [pair(11), pair(13)],
    }));
  }
}

const byTime = (a: Bounce | Entry, b: Bounce | Entry): number => a.time - b.time || a.ball - b.ball;
