// Usage: run-tests.ts chromium|firefox [Playwright's arguments]
import { spawnSync } from 'node:child_process';
import { findChromium, findFirefox } from './find.ts';

const [browser, ...args] = process.argv.slice(2);

try {
  // Found here, once, so that a missing browser is one clear message and not a failure of every test.
  const found = browser === 'firefox' ? { FIREFOX_PATH: findFirefox() } : { CHROME_PATH: findChromium() };
  const env = { ...process.env, ...found, TEST_BROWSER: browser };
  const command = ['node_modules/@playwright/test/cli.js', 'test', ...args];
  process.exitCode = spawnSync(process.execPath, command, { stdio: 'inherit', env }).status ?? 1;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
