import { readFileSync } from 'node:fs';
import { createSearch } from '../src/site/search/engine.ts';
import { expect, open, test } from './support/site.ts';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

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
  const tag = prefix ? '@translation' : [];

  test(`from /${prefix}, what game programmers type leads to the right place in two results`, { tag }, () => {
    const search = createSearch(readJson(`dist/${prefix}search.json`));
    for (const { query, finds, site = '' } of readJson('e2e/fixtures/searches.json')) {
      if (site !== prefix) continue;
      const addresses = search(query).map(({ address }) => address);
      expect.soft(addresses.slice(0, 2), query).toContainEqual(expect.stringMatching(`^(${finds})`));
    }
  });

  test(
    `from /${prefix}, each symptom in the reference finds the section that cures it`,
    { tag },
    async ({ page }) => {
      const search = createSearch(readJson(`dist/${prefix}search.json`));
      await page.goto(`${prefix}reference/`);
      const rows = await page
        .locator('#symptoms + table tbody tr')
        .evaluateAll((rows) =>
          rows.map((row) => [row.cells[0].textContent, row.cells[2].querySelector('a').href]),
        );
      expect(rows.length).toBeGreaterThan(10);
      for (const [symptom, cure] of rows)
        expect.soft(cure, symptom).toContain(`/${search(symptom)[0].address}`);
    },
  );

  test(`from /${prefix}, words of either language find their section first`, { tag }, async ({ page }) => {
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
  await page.keyboard.type('memorise');
  await expect(page.locator('dialog mark').first()).toHaveText('memorise');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/ball-vs-line\/#slope-method$/);
  await expect(page.locator('dialog.search')).toBeHidden();
});

test(
  'the Enter that ends a composition in Safari opens nothing',
  { tag: '@translation' },
  async ({ page }) => {
    await open(page, 'zh-hant/');
    await page.keyboard.press('Control+k');
    await page.getByRole('searchbox').fill('內積');
    await expect(page.locator('dialog a').first()).toBeVisible();
    await page.getByRole('searchbox').dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
    await expect(page.locator('dialog.search')).toBeVisible();
  },
);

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
