import { gzipSync } from 'node:zlib';
import type { Response } from 'playwright-core';
import { printTable, printTarget } from '../report.ts';
import { newPage, type Site } from './site.ts';

const SCRIPT_BUDGET = 110;

async function kilobytes(responses: readonly Response[]): Promise<number> {
  const bodies = await Promise.all(responses.map((response) => response.body()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

export async function bytes(site: Site, paths: readonly string[]): Promise<void> {
  const rows = [];
  for (const path of paths) {
    const page = await newPage(site);
    const responses: Response[] = [];
    page.on('response', (response) => responses.push(response));
    await page.goto(site.url + path, { waitUntil: 'networkidle' });
    // The islands' scripts follow the first paint, which may come after the network has gone quiet.
    await page.waitForFunction(() => !document.querySelector('[data-island]:not([data-lazy], [data-awake])'));
    await page.waitForTimeout(500);
    const script = await kilobytes(responses.filter((response) => response.url().endsWith('.js')));
    rows.push({ path, script, total: await kilobytes(responses) });
    await page.close();
  }
  printTable(
    'Loaded before the reader acts, in kB of gzip',
    ['', 'script', 'total'],
    rows.map(({ path, script, total }) => [`/${path}`, script.toFixed(1), total.toFixed(0)]),
  );
  const most = Math.max(...rows.map(({ script }) => script));
  printTarget(`at most ${SCRIPT_BUDGET} kB of script`, `${most.toFixed(1)} kB`, most <= SCRIPT_BUDGET);
}
