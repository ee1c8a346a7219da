// Offline use and upgrades, with two real builds on a host that can be switched between them, or off.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { LINE_IMPACT, openCode } from './support/code.ts';
import { expect, open, PAGES, test as base } from './support/site.ts';
import { staticHost } from './support/static-host.ts';

const SECOND = '.cache/second-release';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, run) => {
    const host = { folder: 'dist' };
    const server = staticHost(() => host.folder).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const unplug = () => server.close().closeAllConnections();
    await run(Object.assign(host, { url: `http://127.0.0.1:${server.address().port}/course/`, unplug }));
    unplug();
  },
  baseURL: ({ host }, run) => run(host.url),
});

test.use({ serviceWorkers: 'allow' });
test.describe.configure({ mode: 'default', timeout: 400_000 });

const untilStored = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });

test(
  'after one visit, every page, the editor, the review and search work with no network',
  { tag: '@chromium' },
  async ({ page, host }) => {
    await open(page, '');
    await untilStored(page);
    host.unplug();
    for (const path of PAGES) await open(page, `${path}?from=elsewhere`);
    await open(page, 'bounce');
    await expect(page).toHaveURL(/bounce\/$/);

    const { run, exercise } = await openCode(page, 'code-line-impact');
    await run(LINE_IMPACT);
    await expect(exercise.locator('[data-result="right"]')).toBeVisible();
    expect(await page.evaluate(async () => (await fetch('questions.json')).status)).toBe(200);
    await page.getByRole('button', { name: 'Search' }).click();
    await page.keyboard.type('capsule');
    await expect(page.locator('dialog a').first()).toHaveAttribute('href', /#capsule$/);
  },
);

test.describe('a second release', { tag: '@chromium' }, () => {
  test.beforeAll(() => {
    test.setTimeout(400_000);
    // Not minifying changes every script's content, and so its name.
    const args = ['node_modules/vite/bin/vite.js', 'build', '--outDir', SECOND, '--minify', 'false'];
    execFileSync(process.execPath, args, { env: { ...process.env, SITE_URL: 'https://example.org/learn' } });
  });

  test('replaces the first without breaking an open page or losing its draft', async ({ page, host }) => {
    const scripts = (folder) =>
      readdirSync(`${folder}/assets`).filter((file) => /^(index|results)-.*\.js$/.test(file));
    expect(scripts(SECOND).filter((file) => scripts('dist').includes(file))).toEqual([]);

    const { write, exercise } = await openCode(page, 'code-line-impact');
    await write(LINE_IMPACT);
    await untilStored(page);
    host.folder = SECOND;
    await page.evaluate(async () => {
      const changed = new Promise((done) =>
        navigator.serviceWorker.addEventListener('controllerchange', done),
      );
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
    host.unplug();

    // The open page is still the first release, and has yet to load the code that runs an exercise.
    await exercise.getByRole('button', { name: 'Run' }).click();
    await expect(exercise.locator('[data-result="right"]')).toBeVisible();
    await expect(page.locator('link[rel="canonical"]')).toHaveCount(0);

    const { editor } = await openCode(page, 'code-line-impact');
    await expect(page.locator('link[rel="canonical"]')).toHaveAttribute(
      'href',
      'https://example.org/learn/ball-vs-line/',
    );
    await expect(editor).toContainText('const closing');
  });

  test("that is told the site's address has hreflang links and a sitemap", () => {
    const address = 'https://example.org/learn/';
    expect(readFileSync(`${SECOND}/bounce/index.html`, 'utf8').split('</head>')[0]).toMatch(
      /hreflang="zh-Hant" href="https:\/\/example.org\/learn\/zh-hant\/bounce\/"/i,
    );
    const listed = [...readFileSync(`${SECOND}/sitemap.xml`, 'utf8').matchAll(/<loc>(.*?)<\/loc>/g)].map(
      ([, url]) => url,
    );
    expect(listed.sort()).toEqual(PAGES.map((path) => address + path));
  });
});
