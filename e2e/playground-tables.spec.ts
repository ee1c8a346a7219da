import { readFileSync } from 'node:fs';
import { violationsOn } from './support/axe.ts';
import { fixture, playgroundOn } from './support/playground.ts';
import { expect, open, test, wakeAll, beforeEachPage, retype } from './support/site.ts';

const LINK = fixture('link-v1.txt');

test('a table outlives a preset, a changed link and its own deletion', async ({ page }) => {
  const table = await playgroundOn(page);
  const expectShowing = async (name, contents) => {
    await expect(table.readout('table')).toHaveText(name);
    await expect(table.readout('selection')).toHaveText(contents);
  };
  await table.choose('Empty box', 'Add a wall', 'My tables (1)');
  await retype(table.field('Name'), '<b>Maze</b>');
  await table.choose('Billiards');
  await page.reload();
  await wakeAll(page);
  await expectShowing('<b>Maze</b>', 'Walls: 5 · Balls: 0');

  await page.evaluate((hash) => (location.hash = hash), `${LINK}).`);
  await expectShowing('From a link', 'Walls: 2 · Balls: 1');
  await table.root.getByLabel('Gravity').press('ArrowRight');
  expect(page.url()).not.toContain('#');
  await table.choose('My tables (2)', 'Delete: <b>Maze</b>');
  expect(await violationsOn(page, undefined, 'main')).toEqual([]);
  await page.reload();
  await wakeAll(page);
  await table.choose('My tables (1)', 'Restore: <b>Maze</b>', '<b>Maze</b>');
  await expectShowing('<b>Maze</b>', 'Walls: 5 · Balls: 0');
});

test('a bad link says so, and messages still show after another tab has saved', async ({ page, context }) => {
  const table = await playgroundOn(page, LINK.replace('=', '%3D'));
  await page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
  await table.choose('Copy link');
  await expect(table.notice).toContainText('Link copied');
  const copied = await page.evaluate(() => window.copied);

  const other = await context.newPage();
  const copy = await playgroundOn(other, new URL(copied).hash);
  await copy.choose('Next impact');
  await expect(copy.readout('time')).toHaveText('after 1.800 s');
  await copy.choose('Add a wall');
  await other.close();
  await expect(table.button('My tables (1)')).toBeVisible();

  for (const [fragment, message] of [
    [LINK.slice(0, -4), 'damaged'],
    ['#scene=9.A', 'newer version'],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), fragment);
    await expect(table.notice).toContainText(message);
    await expect(table.notice).toBeVisible();
    await expect(table.readout('selection')).toHaveText('Walls: 2 · Balls: 1');
  }
  await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error('denied'))));
  await table.choose('Copy link');
  await expect(table.field('Link to this table')).toHaveValue(copied);
});

test('the single table of version 1 is exported, and opens', { tag: '@chromium' }, async ({ page }) => {
  await page.goto('./');
  await page.evaluate(
    (text) => localStorage.setItem('tip-to-tail:playground', text),
    fixture('saved-v1.json'),
  );
  await open(page, 'review/');
  await expect(page.locator('.progress-manager dl')).toContainText(/playground tables\s*1/);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export to a file' }).click(),
  ]);
  expect(Object.keys(JSON.parse(readFileSync(await download.path(), 'utf8')).scenes)).toHaveLength(1);
  const table = await playgroundOn(page);
  await expect(table.readout('table')).toHaveText('My table');
  await table.expectSaved({ balls: [[4, 6, 2, -1, 1]], restitution: 0.5 });
});

test('with storage full it works, and says that it cannot save', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  const table = await playgroundOn(page);
  await table.choose('Empty box', 'Add a ball');
  await expect(table.notice).toContainText('not saved');
  await table.choose('Play');
  await expect.poll(table.seconds).toBeGreaterThan(0);
});

test('work asks once for lasting storage, and suggests an export until one is made', async ({ page }) => {
  await beforeEachPage(page, () => {
    navigator.storage.persisted = async () => false;
    navigator.storage.persist = async () => !(sessionStorage.asked = `${sessionStorage.asked ?? ''}x`);
  });
  const asked = () => page.evaluate(() => sessionStorage.asked);
  const reminder = page.locator('.export-reminder');
  const table = await playgroundOn(page);
  await table.choose('Empty box');
  expect(await asked()).toBeUndefined();
  await table.choose('Add a wall', 'My tables (1)', 'Make a copy');
  await expect(reminder).toBeHidden();
  await table.choose('Make a copy');
  expect(await asked()).toBe('x');
  await reminder.getByRole('link').click();
  await expect(reminder).toBeVisible();
  await page.getByRole('button', { name: 'Export to a file' }).click();
  await expect(reminder).toBeHidden();
});
