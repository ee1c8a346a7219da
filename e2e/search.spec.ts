import { expect, open, test } from './support/site.ts';

const FIRST_RESULTS = {
  tunneling: 'game-loop/#tunnelling',
  tunnelling: 'game-loop/#tunnelling',
  'Dot Product': 'dot-product/#definition',
  stuck: 'bounce/#stuck-ball',
  內積: 'dot-product/#definition',
  點積: 'dot-product/#definition',
  法向量: 'bounce/#normal',
};

for (const prefix of ['', 'zh-hant/']) {
  test(`from /${prefix}, words of either language find their section first`, async ({ page }) => {
    await open(page, prefix);
    await page.keyboard.press('Control+k');
    for (const [query, section] of Object.entries(FIRST_RESULTS)) {
      await page.getByRole('searchbox').fill(query);
      await expect(page.locator('dialog a').first()).toHaveAttribute(
        'href',
        new RegExp(`/${prefix}${section}$`),
      );
    }
  });
}

test('search loads on demand, keeps the first keystrokes, and is used by keyboard', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await open(page, 'ball-vs-line/');
  expect(requests.filter((url) => /search|results/.test(url))).toEqual([]);
  await page.keyboard.press('/');
  await page.keyboard.type('arctangents');
  await expect(page.locator('dialog mark').first()).toHaveText('arctangents');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/ball-vs-line\/#slope-method$/);
  await expect(page.locator('dialog.search')).toBeHidden();
});

test('a query stays text, and finding nothing is said', async ({ page }) => {
  await open(page, '');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.keyboard.type('<qqq>');
  await expect(page.locator('dialog [role="status"]')).toContainText('Nothing matches “<qqq>”');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Search' })).toBeFocused();
});

test('a slash typed in an answer is a slash, and the shortcut can be turned off', async ({ page }) => {
  await open(page, 'ball-vs-line/');
  const answer = page.locator('[data-kind="number"] input').first();
  await answer.pressSequentially('1/2');
  await expect(answer).toHaveValue('1/2');
  await page.keyboard.press('Control+k');
  await page.getByLabel('Open search with the / key').uncheck();
  await open(page, '');
  await page.keyboard.press('/');
  await expect(page.locator('dialog.search')).toBeHidden();
});
