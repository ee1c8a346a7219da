import type { Page } from 'playwright-core';
import type { Site } from './site.ts';

/** Times are in microseconds. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  args?: { name?: string };
}

/** The page's is the busiest of the renderers' main threads. */
function onPageThread(events: readonly TraceEvent[]): TraceEvent[] {
  const threads = events
    .filter(({ args }) => args?.name === 'CrRendererMain')
    .map(({ pid, tid }) => events.filter((event) => event.pid === pid && event.tid === tid));
  return threads.sort((a, b) => b.length - a.length)[0] ?? [];
}

/**
 * The milliseconds that the page's main thread worked for each frame during `act`: all its tasks since the
 * frame before, so input, script, style, layout, paint and garbage collection.
 */
export async function frameTimes({ browser }: Site, page: Page, act: () => Promise<void>): Promise<number[]> {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await act();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const events = onPageThread(traceEvents);
  const commits = events.filter(({ name }) => name === 'Commit');
  const tasks = events.filter(({ name }) => name === 'RunTask');

  const frames: number[] = [];
  let work = 0;
  for (const { ts, dur = 0 } of tasks.sort((a, b) => a.ts - b.ts)) {
    work += dur / 1000;
    if (!commits.some((commit) => commit.ts >= ts && commit.ts <= ts + dur)) continue;
    frames.push(work);
    work = 0;
  }
  // The first also holds the start of the trace.
  return frames.slice(1);
}
