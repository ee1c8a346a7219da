// What the page and the simulation's worker say to each other.
import type { Moment, Stop } from '../model/moment.ts';
import type { Scene } from '../model/scene.ts';
import type { Look } from './easel.ts';

/** Which flipper buttons are down. */
export type Held = { left: boolean; right: boolean };

export interface Order {
  /** So many seconds, or to the next impact. */
  go: number | 'toImpact';
  held: Held;
  /** Given when the table is no longer as the last order left it. */
  from?: { scene: Scene; moment: Moment };
}

export interface Outcome {
  moment: Moment;
  stop: Stop | null;
}

/** An order as it is sent to the worker, with how to paint a crowd. */
export type Errand = [order: Order, look?: Look];

/** An outcome on its way from the worker, with the moment's balls taken out and packed. */
export type Reply = [Outcome, Float64Array, picture?: ImageBitmap];

export type Failure = 'tooHeavy' | 'notLoaded' | 'failed';

/** Takes one order at a time. */
export type Runner = (order: Order) => Promise<Outcome | Failure>;
