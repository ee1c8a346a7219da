import type { Page } from 'playwright-core';
import type { Site } from './site.ts';

/** Times are in microseconds. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
}

/**
 * The milliseconds that the page's main thread worked for each frame during `act`: all its tasks since the
 * frame before, so input, script, style, layout, paint and garbage collection.
 */
export async function frameTimes({ browser }: Site, page: Page, act: () => Promise<void>): Promise<number[]> {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await act();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const commits = traceEvents.filter(({ name }) => name === 'Commit');
  const isPage = ({ pid, tid }: TraceEvent): boolean => pid === commits[0]?.pid && tid === commits[0].tid;
  if (!commits.every(isPage)) throw new Error('Another page was drawing during the measurement');
  const tasks = traceEvents.filter((event) => event.name === 'RunTask' && isPage(event));

  const frames: number[] = [];
  let work = 0;
  for (const { ts, dur = 0, tdur = 0 } of tasks.sort((a, b) => a.ts - b.ts)) {
    work += (process.env.CPU ? tdur : dur) / 1000;
    if (!commits.some((commit) => commit.ts >= ts && commit.ts <= ts + dur)) continue;
    frames.push(work);
    work = 0;
  }
  // The first also holds the start of the trace.
  return frames.slice(1);
}
