import { distance, length } from '../../src/core/vec2.ts';
import { printTable, printTarget, rounded } from '../report.ts';
import { box2d } from './engines/box2d.ts';
import { FRAME, run, type Engine, type Simulation, type State } from './engines/engine.ts';
import { ENGINES } from './engines/index.ts';
import { ours } from './engines/ours.ts';
import { interleave } from './interleave.ts';
import { field, RADIUS, type Scene } from './scenes.ts';

/** Bounces magnify every difference, so paths are compared after this many radii. */
const COMPARE_AFTER = 8;
/** Peers that move in whole frames meet a wall's end at another angle, so none agrees on every bounce. */
const LEAST_AGREEMENT = 0.75;
const STEPS_A_ROUND = 5;

export function crowd(): void {
  race(ENGINES, 40, 12);
  race([ours, box2d], 240, 40);
}

/**
 * Of the balls that have bounced in ours, the share that a simulation has near the same place and heading
 * the same way. A peer may bounce a frame late, so it is given one more.
 */
function agreement(scene: Scene, expected: readonly State[], simulation: Simulation): number {
  const now = simulation.read();
  simulation.step();
  const next = simulation.read();
  const verdicts = expected.flatMap(({ position, velocity }, ball) => {
    if (distance(velocity, scene.balls[ball]?.velocity ?? velocity) === 0) return [];
    return [now[ball], next[ball]].some(
      (other) =>
        other &&
        distance(position, other.position) < RADIUS + 2 * FRAME * length(velocity) &&
        distance(velocity, other.velocity) < length(velocity) / 4,
    );
  });
  return verdicts.filter(Boolean).length / verdicts.length;
}

/** Ours comes first, and box2d3-wasm second. */
function race(engines: readonly Engine[], speed: number, rounds: number): void {
  const scene = field(10_000, 1000, speed);
  const simulations = engines.map((engine) => engine.start(scene));
  for (const simulation of simulations) run(simulation, Math.round((60 * COMPARE_AFTER) / speed));
  const expected = (simulations[0] as Simulation).read();
  const shares = simulations.map((each) => agreement(scene, expected, each));
  const stray = engines.find((_, index) => !((shares[index] ?? 0) >= LEAST_AGREEMENT));
  if (stray) throw new Error(`${stray.name} does not simulate the same scene`);

  const times = interleave(
    simulations.flatMap((simulation) => [() => run(simulation, STEPS_A_ROUND), () => simulation.read()]),
    rounds,
  );
  const stepOf = (index: number): number => (times[2 * index] ?? NaN) / STEPS_A_ROUND;
  const readOf = (index: number): number => times[2 * index + 1] ?? NaN;
  printTable(
    `10,000 balls among 1,000 walls, at ${speed} radii a second`,
    ['', 'ms a step', 'ms to read every ball', 'bounces like ours'],
    engines.map(({ name }, index) => [
      name,
      rounded(stepOf(index)),
      rounded(readOf(index)),
      `${rounded(100 * (shares[index] ?? 0))}%`,
    ]),
  );
  const ratio = stepOf(1) / stepOf(0);
  printTarget('a step, 3× as fast as box2d3-wasm', `${rounded(ratio)}×`, ratio >= 3);
  for (const simulation of simulations) simulation.free?.();
}
