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
