// One reader's tour of the built site, in the engine that every iPhone uses.
import { By, Key, Origin, until } from 'selenium-webdriver';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { startWebKit } from './session.ts';

let browser, site, stop;
beforeAll(async () => ({ browser, site, stop } = await startWebKit()));
afterAll(() => stop?.());
afterEach(async () => expect(await browser.executeScript('return window.errors')).toEqual([]));

const find = (selector) => browser.wait(until.elementLocated(By.css(selector)), 30_000, selector);
const textOf = (selector) =>
  browser.executeScript((css) => document.querySelector(css)?.textContent.trim(), selector);
const eventually = (selector) => expect.poll(() => textOf(selector));

async function open(path) {
  await browser.get(site + path);
  await browser.executeScript(() => {
    window.errors = [];
    addEventListener('error', ({ message }) => window.errors.push(message));
    addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
  });
}

/** Scrolls to an element, and waits for its island to wake. */
async function show(selector) {
  const scroll = (css) => {
    const element = document.querySelector(css);
    element?.scrollIntoView({ block: 'center', behavior: 'instant' });
    return Boolean(element?.closest('[data-awake]'));
  };
  await browser.wait(() => browser.executeScript(scroll, selector), 30_000, selector);
  return find(selector);
}

async function press(within, name) {
  await show(within);
  const button = await (await find(within)).findElement(By.xpath(`.//button[normalize-space()="${name}"]`));
  await browser.executeScript((element) => element.scrollIntoView({ block: 'center' }), button);
  await button.click();
}

const drag = (element, x, y) =>
  browser
    .actions()
    .move({ origin: element })
    .press()
    .move({ origin: Origin.POINTER, x, y })
    .release()
    .perform();

async function dragHandle(figure, name, move) {
  const root = `figure[data-figure="${figure}"]`;
  await show(`${root} .panel`);
  const panel = await (await find(`${root} .panel[data-live]`)).getRect();
  await drag(await find(`${root} [data-handle="${name}"]`), ...move(panel).map(Math.round));
  return root;
}

test('dragging a ball changes its impact time', async () => {
  await open('');
  // 16 units across. With the wall's head down from (14, 2) to (14, 1), the ball falls 5.2 at 2 a second.
  const figure = await dragHandle('opener', 'head', ({ width }) => [0, width / 16]);
  await eventually(`${figure} [data-readout="time"]`).toBe('2.60 s');
});

test('dragging an arrow in 3D changes the cross product', async () => {
  await open('cross-product/');
  const before = await textOf('figure[data-figure="right-hand"] .formula');
  const figure = await dragHandle('right-hand', 'a', () => [40, -30]);
  await eventually(`${figure} .formula`).not.toBe(before);
});

test('an exercise is answered, and is still solved after a reload', async () => {
  await open('ball-vs-line/');
  const exercise = '[data-exercise="floor"]';
  const input = await show(`${exercise} input`);
  await browser.wait(until.elementIsEnabled(input), 30_000);
  const [radius, height, speed] = (await textOf(`${exercise} .prompt`)).match(/\d+/g);
  await input.sendKeys(`(${height} - ${radius}) / ${speed}`, Key.ENTER);
  await eventually(`${exercise} [role="status"]`).toBe('That’s right.');
  await open('ball-vs-line/');
  await show(exercise);
  await find(`${exercise}[data-solved]`);
});

test('a code exercise runs, and names the line of an error in a tail call', async () => {
  await open('dot-product/');
  const exercise = '[data-exercise="code-dot"]';
  async function run(source) {
    await show(`${exercise} .code-editor`);
    await (await find(`${exercise} .cm-content`)).click();
    await browser.actions().keyDown(Key.CONTROL).sendKeys('a').keyUp(Key.CONTROL).perform();
    await browser.executeScript((text) => {
      const clipboardData = { getData: () => text };
      document.activeElement.dispatchEvent(
        Object.assign(new Event('paste', { bubbles: true }), { clipboardData }),
      );
    }, source);
    await press(exercise, 'Run');
  }
  await run('export function dot(a, b) {\n  const sum = a.x * b.x;\n  return a.missing(sum);\n}');
  await eventually(`${exercise} [role="status"]`).toMatch(/line 3/i);
  await run('export const dot = (a, b) => a.x * b.x + a.y * b.y;');
  await eventually(`${exercise} [role="status"]`).toContain('checks pass');
});

test('Breakout scores', async () => {
  await open('breakout/');
  const board = await show('[data-game="board"]');
  await find('.breakout[data-state="serving"]');
  await board.click();
  await eventually('[data-game="score"]').not.toBe('0');
});

const hold = (key) => browser.actions().keyDown(key).perform();
const letGo = () => browser.actions().clear();

test('the level’s runner climbs the ramp to a gem', async () => {
  await open('sliding/');
  const board = await show('[data-game="board"]');
  await find('.platformer[data-state="ready"]');
  await browser.executeScript((element) => element.focus(), board);
  await hold(Key.ARROW_RIGHT);
  await eventually('[data-game="gems"]').not.toBe('0');
  await letGo();
});

test('a launched pinball scores', async () => {
  await open('pinball/');
  await (await show('[data-game="play"]')).click();
  await find('.pinball[data-state="running"]');
  await browser.actions().sendKeys(Key.SPACE).perform();
  await eventually('[data-game="score"]').not.toBe('0');
});

test('a break at pool comes to rest', async () => {
  await open('pool/');
  await show('[data-game="board"]');
  await find('.pool[data-state="aiming"]');
  await (await show('[data-game="play"]')).click();
  await eventually('[data-game="spoken"]').toMatch(/Shots [12], balls left/);
});

test('a crowd in the playground moves', async () => {
  await open('playground/');
  await find('.panel[data-live]');
  await (await show('.presets > button:nth-of-type(5)')).click();
  await show('canvas.balls');
  await eventually('[data-readout="table"]').toBe('Gas');
  await eventually('[data-readout="clock"]').toMatch(/^\s*[1-9]/);
});

test('search finds a section and goes there', async () => {
  await open('zh-hant/');
  await (await find('[data-search-button]')).click();
  await (await find('dialog input')).sendKeys('ccd');
  await (await find('dialog a[href*="game-loop"]')).click();
  await browser.wait(until.urlContains('zh-hant/game-loop/#'), 30_000);
  await open('');
});
