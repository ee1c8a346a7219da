import { mkdirSync, writeFileSync } from 'node:fs';
import lighthouse, { type Result } from 'lighthouse';
import { printTable, printTarget, rounded } from '../report.ts';
import { median } from '../statistics.ts';
import type { Site } from './site.ts';

const REPORTS = '.cache/lighthouse';
/** On a shared machine, one page's performance score can swing by ten points from run to run. */
const RUNS = 3;
const OTHER_CATEGORIES = ['accessibility', 'best-practices', 'seo'];
const TIMINGS = ['first-contentful-paint', 'largest-contentful-paint', 'total-blocking-time'];

const scoreOf = (result: Result, category: string): number =>
  Math.round(100 * (result.categories[category]?.score ?? NaN));
const valueOf = (result: Result, audit: string): number => result.audits[audit]?.numericValue ?? NaN;

/** Lighthouse's defaults: a phone, a simulated slow 4G network and a CPU slowed 4×. */
async function audit({ url, debuggingPort }: Site, path: string): Promise<Result> {
  const run = await lighthouse(url + path, { port: debuggingPort, output: 'html' });
  if (!run || run.lhr.runtimeError)
    throw new Error(`Lighthouse failed on /${path}: ${run?.lhr.runtimeError?.message}`);
  mkdirSync(`${REPORTS}/${path}`, { recursive: true });
  writeFileSync(`${REPORTS}/${path}index.html`, String(run.report));
  return run.lhr;
}

export async function audits(site: Site, paths: readonly string[]): Promise<void> {
  const pages = paths.map((path) => ({ path, runs: [] as Result[] }));
  // Pages take turns, so that a slow minute does not fall on one of them alone.
  for (let run = 0; run < RUNS; run++) {
    for (const { path, runs } of pages) runs.push(await audit(site, path));
  }
  const rows = pages.map(({ path, runs }) => ({
    path,
    speeds: runs.map((run) => scoreOf(run, 'performance')).sort((a, b) => a - b),
    others: OTHER_CATEGORIES.map((category) => Math.min(...runs.map((run) => scoreOf(run, category)))),
    timings: TIMINGS.map((name) => median(runs.map((run) => valueOf(run, name)))),
    shift: Math.max(...runs.map((run) => valueOf(run, 'cumulative-layout-shift'))),
  }));
  const cpu = median(pages.flatMap(({ runs }) => runs.map(({ environment }) => environment.benchmarkIndex)));
  printTable(
    `Lighthouse on mobile, with a CPU index of ${rounded(cpu)} (the last reports are in ${REPORTS})`,
    ['', 'performance', ...OTHER_CATEGORIES, 'first paint', 'largest paint', 'blocking', 'layout shift'],
    rows.map(({ path, speeds, others, timings, shift }) => [
      `/${path}`,
      `${median(speeds)} (${speeds[0]} to ${speeds.at(-1)})`,
      ...others.map(String),
      ...timings.map((time) => `${rounded(Math.round(time))} ms`),
      shift.toFixed(3),
    ]),
  );
  const speed = Math.min(...rows.map(({ speeds }) => median(speeds)));
  const others = Math.min(...rows.flatMap((row) => row.others));
  const shift = Math.max(...rows.map((row) => row.shift));
  printTarget('performance of 95 or more', `lowest ${speed}`, speed >= 95);
  printTarget('100 for the other scores', `lowest ${others}`, others === 100);
  printTarget('layout shift under 0.02', `highest ${shift.toFixed(3)}`, shift < 0.02);
}
