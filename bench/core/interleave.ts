import { median } from '../statistics.ts';

/**
 * Gives each job a turn in every round, so that a busy moment on the machine slows them all alike.
 * Returns each job's median time in milliseconds. The first quarter of the rounds only warms up.
 */
export function interleave(jobs: readonly (() => unknown)[], rounds: number): number[] {
  const timed = jobs.map((job) => ({ job, times: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { job, times } of timed) {
      const start = performance.now();
      job();
      times.push(performance.now() - start);
    }
  }
  return timed.map(({ times }) => median(times.slice(Math.ceil(rounds / 4))));
}
