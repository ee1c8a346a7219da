import { expect, open, scriptsOf, test } from './support/site.ts';

test('the switch keeps the section, there and back', async ({ page }) => {
  await open(page, 'ball-vs-line/');
  await page.locator('#special-cases').evaluate((heading) => heading.scrollIntoView());
  await page.getByRole('link', { name: '繁體中文', exact: true }).click();
  await expect(page).toHaveURL(/\/course\/zh-hant\/ball-vs-line\/#special-cases$/);
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hant');
  await expect(page.locator('#special-cases')).toBeInViewport();
  await page.getByRole('link', { name: 'English', exact: true }).click();
  await expect(page).toHaveURL(/\/course\/ball-vs-line\/#special-cases$/);
});

test('progress is shared between the languages', async ({ page }) => {
  await open(page, 'bounce/');
  await open(page, 'zh-hant/');
  await expect(page.locator('.start a')).toHaveAttribute('href', /\/zh-hant\/bounce\//);
});

test("a page loads only its own language's strings", async ({ page }) => {
  const scripts = await scriptsOf(page, 'zh-hant/ball-vs-line/');
  const loaded = (await page.content()) + scripts;
  for (const english of ['never: parallel', 'New numbers', 'Tail of the wall'])
    expect(loaded).not.toContain(english);
  expect(scripts).not.toContain('重設');
});

test('an English browser is offered nothing on an English page', async ({ page }) => {
  await open(page, '');
  await expect(page.locator('[data-language-offer]')).toBeHidden();
});

test.describe('a browser that prefers Chinese', { tag: '@chromium' }, () => {
  test.use({ locale: 'zh-TW' });

  test('is offered it, never redirected, and can decline for good', async ({ page }) => {
    await open(page, 'vectors/');
    const offer = page.locator('[data-language-offer]');
    await expect(offer.getByRole('link')).toHaveAttribute('href', '../zh-hant/vectors/');
    await expect(page).toHaveURL(/\/course\/vectors\/$/);
    await offer.getByRole('button').click();
    await open(page, '');
    await expect(offer).toBeHidden();
  });
});
