import { mkdirSync, writeFileSync } from 'node:fs';
import lighthouse, { type Result } from 'lighthouse';
import { printTable, printTarget, rounded } from '../report.ts';
import type { Site } from './site.ts';

const REPORTS = '.cache/lighthouse';
const OTHER_CATEGORIES = ['accessibility', 'best-practices', 'seo'];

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
  const results: Result[] = [];
  for (const path of paths) results.push(await audit(site, path));
  printTable(
    `Lighthouse on mobile (full reports are in ${REPORTS})`,
    ['', 'performance', ...OTHER_CATEGORIES, 'first paint', 'largest paint', 'blocking', 'layout shift'],
    results.map((result, index) => [
      `/${paths[index]}`,
      ...['performance', ...OTHER_CATEGORIES].map((category) => String(scoreOf(result, category))),
      ...['first-contentful-paint', 'largest-contentful-paint', 'total-blocking-time'].map(
        (name) => `${rounded(Math.round(valueOf(result, name)))} ms`,
      ),
      valueOf(result, 'cumulative-layout-shift').toFixed(3),
    ]),
  );
  const lowest = (categories: string[]): number =>
    Math.min(...results.flatMap((result) => categories.map((category) => scoreOf(result, category))));
  const [speed, others] = [lowest(['performance']), lowest(OTHER_CATEGORIES)];
  const shift = Math.max(...results.map((result) => valueOf(result, 'cumulative-layout-shift')));
  printTarget('performance of 95 or more', `lowest ${speed}`, speed >= 95);
  printTarget('100 for the other scores', `lowest ${others}`, others === 100);
  printTarget('layout shift under 0.02', `highest ${shift.toFixed(3)}`, shift < 0.02);
}
