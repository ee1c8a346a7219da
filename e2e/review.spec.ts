import { readFileSync } from 'node:fs';
import { violationsOn } from './support/axe.ts';
import { partsOf, RIGHT, solveFloor } from './support/exercises.ts';
import { expect, test, beforeEachPage } from './support/site.ts';

const PREFIX = 'tip-to-tail:progress:reviews:ball-vs-line/';

/** The ids in one of a chapter's Markdown files. */
const idsIn = (chapter, file) =>
  readFileSync(`content/${chapter}/en/${file}.md`, 'utf8').match(/(?<=^# ).*/gm);

/** Opens the review with nothing of chapter 5 due but `due`. */
async function openReview(page, due) {
  const keys = [
    ...idsIn('ball-vs-line', 'exercises'),
    ...idsIn('ball-vs-line', 'cards').map((id) => `cards/${id}`),
  ];
  const later = JSON.stringify({ version: 1, at: 0, streak: 6, due: '2999-01-01' });
  const items = Object.fromEntries(
    keys.filter((key) => !due.includes(key)).map((key) => [PREFIX + key, later]),
  );
  await page.goto('./');
  await page.evaluate((stored) => void Object.assign(localStorage, stored), items);
  await page.goto('review/');
  await expect(page.getByRole('checkbox', { name: /Ball versus line/ })).toBeChecked();
  return partsOf(page.locator('[data-review]'));
}

test('a miss comes back until it is right, and is due again sooner', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2030, 0, 31, 12));
  const review = await openReview(page, ['floor', 'cards/slopes']);
  await review.button('Start').click();
  const asked = [];
  for (let turn = 0; turn < 4; turn++) {
    await expect(review.prompt).toBeFocused();
    const kind = await review.root.locator('[data-kind]').getAttribute('data-kind');
    asked.push(kind);
    const isMissed = kind === 'choice' && asked.filter((other) => other === kind).length <= 2;
    if (kind === 'number') await solveFloor(review);
    else {
      await page.getByRole('radio', { name: isMissed ? /radius/ : /same slope/ }).check();
      await review.button('Check').click();
      await expect(review.root.locator('[data-solution]')).toContainText('Opposite velocities');
    }
    await expect(page.getByText('will come round again')).toHaveCount(Number(isMissed));
    if (turn === 1) expect(await violationsOn(page, undefined, 'main')).toEqual([]);
    await review.button('Next').press('Enter');
  }
  expect(asked.sort()).toEqual(['choice', 'choice', 'choice', 'number']);
  await expect(page.locator(':focus')).toContainText(/Remembered.*1 of 2.*due again tomorrow/);
  const dueDay = (key) => page.evaluate((name) => JSON.parse(localStorage[name]).due, PREFIX + key);
  expect([await dueDay('cards/slopes'), await dueDay('floor')]).toEqual(['2030-02-01', '2030-02-03']);

  await page.reload();
  await expect(page.getByRole('checkbox', { name: /Ball versus line/ })).toHaveAccessibleName(/up to date/);
});

test('a page left open past midnight shows what has come due', async ({ page }) => {
  await page.clock.install({ time: new Date(2998, 11, 31, 23, 50) });
  await openReview(page, []);
  const chapter = page.getByRole('checkbox', { name: /Ball versus line/ });
  await expect(chapter).toHaveAccessibleName(/up to date/);
  await page.clock.fastForward('11:00');
  await expect(chapter).toHaveAccessibleName(/\d+ due/);
});

test('a round that version 1 kept goes on', async ({ page }) => {
  const round = readFileSync('src/exercise/review/fixtures/round-v1.json', 'utf8');
  await beforeEachPage(page, (text) => sessionStorage.setItem('tip-to-tail.round.v1:review', text), round);
  await page.goto('review/');
  const review = partsOf(page.locator('[data-review]'));
  await solveFloor(review);
  await review.button('Next').click();
  await expect(review.root).toContainText('1 of 2');
});

test('a drag goal works in the review, and looking at its solution is a miss', async ({ page }) => {
  const review = await openReview(page, ['aim']);
  await review.button('Start').click();
  await review.button('Show solution').click();
  await review.button('Check').click();
  await expect(review.feedback).toHaveText(RIGHT);
  await review.button('Next').click();
  await expect(review.root).toContainText('1 to go');
});

test('says so when no chapter is chosen, or the questions do not load', async ({ page }) => {
  const review = await openReview(page, []);
  const chapter = page.getByRole('checkbox', { name: /Ball versus line/ });
  await chapter.uncheck();
  await review.button('Start').click();
  await expect(review.feedback).toContainText('at least one chapter');
  await chapter.check();
  await page.route('**/questions.json', (route) => route.abort(), { times: 1 });
  await review.button('Start').click();
  await expect(review.feedback).toContainText('could not be loaded');
  await review.button('Start').click();
  await expect(review.root).toContainText('10 to go');
});

for (const chapter of ['dot-product', 'cross-product', 'ball-vs-line']) {
  test(`${chapter} ends with a loop that is left only by knowing its cards`, async ({ page }) => {
    await page.goto(`${chapter}/`);
    const { root, button } = partsOf(page.locator('[data-review]'));
    await root.scrollIntoViewIfNeeded();
    await button('Start').click();
    const count = idsIn(chapter, 'cards').length;
    for (const option of ['wrong0', ...Array(count).fill('right')]) {
      await root.locator(`input[value="${option}"]`).check();
      await button('Check').click();
      await button('Next').click();
    }
    await expect(root).toContainText(`Right at the first try: ${count - 1} of ${count}.`);
  });
}
