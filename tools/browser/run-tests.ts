// Gets a browser, then runs Playwright with this command's arguments.
import { spawnSync } from 'node:child_process';
import { findChromium } from './find.ts';

try {
  const env = { ...process.env, CHROME_PATH: findChromium() };
  const args = ['node_modules/@playwright/test/cli.js', 'test', ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit', env }).status ?? 1;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
