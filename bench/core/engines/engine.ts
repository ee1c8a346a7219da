import type { Ball } from '../../../lib/core/index.js';
import type { Scene, Shot } from '../scenes.ts';

export const FRAME = 1 / 60;

export type State = Pick<Ball, 'position' | 'velocity'>;

export interface Simulation {
  /** Goes on by one frame. */
  step(): void;
  /** Every ball's position and velocity, as plain objects. */
  read(): readonly State[];
  /** Gives back WebAssembly memory. */
  free?(): void;
}

export interface Engine {
  name: string;
  start(scene: Scene): Simulation;
}

/** Prepares a list of shots, and returns the work to time: it writes each time of impact, or NaN for a miss. */
export type Caster = (shots: readonly Shot[]) => (times: Float64Array) => void;

export function run(simulation: Simulation, steps: number): void {
  for (let step = 0; step < steps; step++) simulation.step();
}
