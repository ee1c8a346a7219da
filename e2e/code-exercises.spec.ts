import { readFileSync } from 'node:fs';
import { test as allowingErrors } from '@playwright/test';
import { LINE_IMPACT, openCode } from './support/code.ts';
import { expect, test } from './support/site.ts';

const ID = 'code-line-impact';
const body = (code) => `export function lineImpact(ball, wall) {\n${code}\n}`;

test('the editor waits to be scrolled to, keeps drafts, undoes a reset and lets the keyboard out', async ({
  page,
}) => {
  await page.goto('ball-vs-line/');
  await page.keyboard.press('Shift');
  await expect(page.locator('[data-island="code-exercise"] textarea')).toBeEditable();
  await expect(page.locator('.cm-editor')).toHaveCount(0);

  const { exercise, editor, feedback, write } = await openCode(page, ID);
  await write('// half a');
  await page.keyboard.type(' thought');
  await page.reload();
  await exercise.locator('.code-editor').scrollIntoViewIfNeeded();
  await expect(editor).toHaveText('// half a thought');

  await exercise.getByRole('button', { name: 'Reset code' }).click();
  await expect(editor).toContainText('return null;');
  await exercise.getByRole('button', { name: 'Undo reset' }).click();
  await expect(editor).toHaveText('// half a thought');

  await editor.focus();
  await page.keyboard.press('Tab');
  await expect(exercise.getByRole('button', { name: 'Run' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(feedback).toContainText('There is no function called lineImpact');
});

test('faults are explained on their own line, and an endless loop is stopped', async ({ page }) => {
  const { exercise, feedback, run } = await openCode(page, ID);
  await run(body('\nreturn 1 +* 2;'));
  await expect(feedback).toContainText('Line 3: Syntax error');
  await expect(exercise.locator('.cm-faulty')).toHaveText('return 1 +* 2;');
  await run(body('let t;\n\nlet t;'));
  await expect(feedback).toContainText('Line 4: Syntax error');
  await run(body('return ball.centre.x;'));
  await expect(feedback).toContainText('Line 2: TypeError');

  await run(body('while (true) console.log("<b>again</b>", ball.radius);'));
  await expect(feedback).toContainText('Look for an endless loop');
  await expect(exercise.locator('.code-log pre')).toHaveText(Array(50).fill('<b>again</b> 1').join('\n'));
  await expect(exercise.locator('.code-checks li').last()).toHaveAttribute('data-outcome', 'skipped');
  await run(LINE_IMPACT);
  await expect(feedback).toContainText('checks pass');
});

test(
  'the last passing version is kept beside the draft, and the labels say which one runs',
  { tag: '@chromium' },
  async ({ page }) => {
    const mine = `${LINE_IMPACT} // passed`;
    const { exercise, editor, feedback, run, write } = await openCode(page, ID);
    await run(mine);
    await expect(feedback).toContainText('Your Breakout will run on this code');
    const long = Array.from({ length: 200 }, (_, line) => `// line ${line + 1}`).join('\n');
    await write(long);
    await expect(feedback).toBeEmpty();
    await expect(exercise.locator('[data-kept]')).toContainText('Games run on the version that passed');

    await page.emulateMedia({ media: 'print' });
    await expect(exercise.locator('.code-print')).toHaveText(long);
    expect((await exercise.locator('.code-print').boundingBox()).height).toBeGreaterThan(200 * 15);
    await page.emulateMedia({ media: 'screen' });

    await page.goto('breakout/');
    const row = page.locator(`[data-function="${ID}"]`);
    await row.scrollIntoViewIfNeeded();
    await expect(row).toContainText('yours, as it last passed');
    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download my game' }).click();
    expect(readFileSync(await (await downloading).path(), 'utf8')).toContain('} // passed');
    await row.getByRole('checkbox').check();
    await expect(row).toContainText('your draft, not passed');

    await openCode(page, ID);
    await exercise.getByText('Other versions of your code (1)').click();
    await exercise.getByRole('button', { name: 'Restore' }).click();
    await expect(editor).toContainText('// passed');
    await expect(exercise.locator('.code-versions pre')).toHaveText(long);
  },
);

test('a pass after the solution was shown earns no mark, until a fresh start', async ({ page }) => {
  const { exercise, feedback, run } = await openCode(page, ID);
  await exercise.getByRole('button', { name: 'Show solution' }).click();
  const solution = await exercise.locator('[data-solution] pre').first().textContent();
  await openCode(page, ID);
  await run(solution);
  await expect(feedback).toContainText('not marked as solved');
  await exercise.getByRole('button', { name: 'Reset code' }).click();
  await exercise.getByRole('button', { name: 'Undo reset' }).click();
  await exercise.getByRole('button', { name: 'Run' }).click();
  await expect(feedback).toContainText('not marked as solved');
  await expect(exercise).not.toHaveAttribute('data-solved');

  await exercise.getByRole('button', { name: 'Reset code' }).click();
  await run(LINE_IMPACT);
  await expect(exercise).toHaveAttribute('data-solved');
});

test('a Chinese reader gets Chinese comments and explanations', { tag: '@translation' }, async ({ page }) => {
  const { feedback, run } = await openCode(page, ID, 'zh-hant/');
  await expect(page.locator('.listing')).toContainText('// 平行：距離永遠不變。');
  await run(body('return length（ball);'));
  await expect(feedback).toContainText('第 2 行：JavaScript 不認得 （');
  await run(body('\nreturn length(ball.centre);'));
  await expect(feedback).toContainText(/第 3 行.*讀取欄位/);
});

// Firefox reports each refusal as a page error, and here they are wanted.
allowingErrors('the reader’s code cannot reach even the site’s own host', async ({ page }) => {
  const { feedback, run } = await openCode(page, ID);
  await run(body(`fetch(${JSON.stringify(page.url())});`));
  await expect(feedback).toContainText('Code here has no network');

  // Those globals are only removed. This tries the policy beneath them, and the page's own as a control.
  const reached = await page.evaluate(async () => {
    const script = JSON.stringify(document.querySelector('script[type="module"]').src);
    const attempts = {
      fetch: `await fetch(${script})`,
      xhr: `const x = new XMLHttpRequest(); x.open('GET', ${script}, false); x.send()`,
      // The script cannot run in a worker, but an error from inside it shows that it arrived.
      importScripts: `try { importScripts(${script}) } catch (e) { if (e.name !== 'SyntaxError') throw e }`,
      import: `try { await import(${script}) } catch (e) { if (e.name !== 'ReferenceError') throw e }`,
    };
    const tryIn = async ({ Worker, Blob, URL }) => {
      const names = [];
      for (const [name, attempt] of Object.entries(attempts)) {
        const code = `(async () => { ${attempt} })().then(() => postMessage(true), () => postMessage(false))`;
        const worker = new Worker(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));
        if (await new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data))))
          names.push(name);
        worker.terminate();
      }
      return names;
    };
    return {
      sandbox: await tryIn(document.querySelector('iframe').contentWindow),
      page: await tryIn(window),
    };
  });
  expect(reached).toEqual({ sandbox: [], page: ['fetch', 'xhr', 'importScripts', 'import'] });
});
