import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium, type Browser, type Page } from 'playwright-core';
import { chromiumOptions } from '../../tools/browser/launch.ts';

export { PAGES } from '../../tools/browser/pages.ts';

const PORT = Number(process.env.TEST_PORT ?? 4317);

export interface Site {
  url: string;
  browser: Browser;
  /** Where Lighthouse reaches the browser. */
  debuggingPort: number;
  close(): Promise<void>;
}

/** Starts the package's own server, and a browser. */
export async function openSite(): Promise<Site> {
  const debuggingPort = PORT + 1;
  const options = chromiumOptions();
  const args = [...(options.args ?? []), `--remote-debugging-port=${debuggingPort}`];
  const server = spawn(process.execPath, ['lib/serve/main.js', '--port', String(PORT)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.once('exit', () => server.kill());
  await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  if (server.exitCode !== null) throw new Error('The server did not start. TEST_PORT chooses another port.');
  const browser = await chromium.launch({ ...options, args });
  return {
    url: `http://127.0.0.1:${PORT}/`,
    browser,
    debuggingPort,
    async close() {
      server.kill();
      await browser.close();
    },
  };
}

/** A first visit, without the service worker's download of the whole course behind it. */
export function newPage({ browser }: Site): Promise<Page> {
  return browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });
}

/** Opens a page, and waits until all of it is awake. */
export async function visit(site: Site, path: string): Promise<Page> {
  const page = await newPage(site);
  await page.goto(site.url + path);
  // A reader's first act wakes the rest of the page.
  await page.keyboard.press('Shift');
  await page.waitForFunction(() => !document.querySelector('[data-island]:not([data-awake])'));
  await page.waitForLoadState('networkidle');
  return page;
}
