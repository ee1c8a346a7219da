import { length } from '../../src/core/vec2.ts';
import { printTable, printTarget, rounded } from '../report.ts';
import { median } from '../statistics.ts';
import type { Engine } from './engines/engine.ts';
import { ENGINES } from './engines/index.ts';
import { ours } from './engines/ours.ts';
import { isInWedgeBox, RADIUS, wedgeBox } from './scenes.ts';

const BALLS = 200;
const SECONDS = 5;

interface Outcome {
  escapes: number;
  /** Each ball's last speed, as a share of its first. */
  kept: number[];
}

function play(engine: Engine, speed: number): Outcome {
  const simulation = engine.start(wedgeBox(BALLS, speed));
  const escaped = new Set<number>();
  for (let frame = 0; frame < 60 * SECONDS; frame++) {
    simulation.step();
    simulation.read().forEach(({ position }, ball) => isInWedgeBox(position) || escaped.add(ball));
  }
  const kept = simulation.read().map(({ velocity }) => length(velocity) / (speed * RADIUS));
  simulation.free?.();
  return { escapes: escaped.size, kept };
}

const worstError = ({ kept }: Outcome): number => Math.max(...kept.map((share) => Math.abs(share - 1)));

export function wedge(): void {
  for (const speed of [10, 1e3, 1e5]) {
    const outcomes = ENGINES.map((engine) => ({ engine, ...play(engine, speed) }));
    printTable(
      `${BALLS} balls in a box with a 10° wedge, for ${SECONDS} s at ${rounded(speed)} radii a second`,
      ['', 'escapes', 'median speed kept', 'worst change of speed'],
      outcomes.map((outcome) => [
        outcome.engine.name,
        String(outcome.escapes),
        `${rounded(100 * median(outcome.kept))}%`,
        worstError(outcome).toExponential(1),
      ]),
    );
    const our = outcomes.find(({ engine }) => engine === ours) as Outcome;
    printTarget(
      'no escapes, and speed kept to 1e-9',
      `${our.escapes} escapes, ${worstError(our).toExponential(1)}`,
      our.escapes === 0 && worstError(our) <= 1e-9,
    );
  }
}
