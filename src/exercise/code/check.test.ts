import { describe, expect, test, vi } from 'vitest';
import { createRandom } from '../random.ts';
import { agrees } from './answers.ts';
import { casesOf } from './cases.ts';
import { CODE_IDS, FUNCTIONS } from './catalog.ts';
import { check } from './check.ts';
import { referenceSource } from './references.ts';
import { runCases } from './run.ts';
import { callableIn, starterOf } from './starters.ts';
import prompts from './prompts/en.ts';
import { segmentImpact } from './solutions/segment-impact.ts';
import { TASKS } from './tasks/index.ts';
import { isClear } from './tasks/scenes.ts';
import { ALTERNATIVES } from './testing/alternatives.ts';
import { MISTAKEN } from './testing/mistaken.ts';

vi.mock('./sandbox/frame.ts', () => import('./testing/thread.ts'));

describe.each(CODE_IDS)('%s', (id) => {
  test('the reference solution passes', async () => {
    const { problem, checks } = await check(id, referenceSource(id));
    expect(problem).toBeNull();
    expect(checks.filter(({ passed }) => passed).length).toBeGreaterThan(60);
  });

  test('the starter fails with a picture, and is accused of no mistake', async () => {
    const { problem, failure } = await check(id, starterOf(id, prompts.comments));
    expect(problem).toEqual({ kind: 'wrong' });
    expect(failure).toMatchObject({ mistake: null });
  });

  test('every listed mistake has an example', () => {
    const listed = FUNCTIONS[id].flatMap((name) => Object.keys(TASKS[name].mistakes));
    expect(Object.keys(MISTAKEN[id]).sort()).toEqual(listed.sort());
  });

  test.each(Object.entries(MISTAKEN[id]))('%s is caught and named', async (name, edits) => {
    let source = referenceSource(id);
    for (let i = 0; i < edits.length; i += 2) source = source.replace(edits[i], edits[i + 1]);
    expect((await check(id, source)).failure?.mistake).toBe(name);
  });
});

test.each(ALTERNATIVES)('another right answer to %s passes, on other seeds too', async (id, source) => {
  const cases = [undefined, 7919, 104729, 1299709].flatMap((seed) => casesOf(id, seed));
  const { results } = await runCases(id, source, cases);
  expect(cases.filter(({ expected }, index) => !agrees(results[index]?.value, expected))).toEqual([]);
});

test('the helpers of chapter 1 are offered once it has taught them, and work', async () => {
  expect(callableIn('code-add-subtract')).toEqual([]);
  expect(callableIn('code-dot')).toContain('advance(position, velocity, time)');
  const source = 'export const dot = () => advance({ x: 1, y: 2 }, { x: 3, y: 4 }, 0.5);';
  expect((await check('code-dot', source)).failure.returned.value).toEqual({ x: 2.5, y: 4 });
});

test('the expected answers match some worked out by hand', () => {
  const expected = (id, name) => casesOf(id).find((each) => each.name === name).expected;
  expect(expected('code-signed-distance', 'onTheLeft')).toBeCloseTo(-4);
  expect(expected('code-line-impact', 'verticalWall')).toBeCloseTo(2.25);
  expect(expected('code-point-impact', 'offCentre')).toBeCloseTo(1.5);
  expect(
    agrees(expected('code-segment-impact', 'clipsTheHead'), { time: 1.6, normal: { x: 0.6, y: 0.8 } }),
  ).toBe(true);
  expect(agrees(expected('code-frame-loop', 'oneBounce').position, { x: 4, y: 2 })).toBe(true);
});

test('the reference segmentImpact agrees with the core for balls that already overlap', () => {
  const { int } = createRandom(1);
  const near = () => ({ x: int(-2000, 2000) / 997, y: int(-2000, 2000) / 997 });
  const inputs = Array.from({ length: 2000 }, () => ({
    ball: { position: near(), velocity: near(), radius: 1 },
    wall: { start: near(), end: near() },
  })).filter(({ ball, wall }) => !isClear(ball, wall));
  expect(inputs.length).toBeGreaterThan(500);
  expect(
    inputs.filter(
      (input) => !agrees(segmentImpact(input.ball, input.wall), TASKS.segmentImpact.expected(input)),
    ),
  ).toEqual([]);
});

describe('code that goes wrong', () => {
  const run = (body) => check('code-dot', `export function dot(a, b) {\n${body}\n}`);
  const RIGHT = 'return a.x * b.x + a.y * b.y;';

  test.each([
    ['\nreturn a.x +* b.x;', { kind: 'syntax', line: 3 }],
    ['let c;\nlet c;', { kind: 'syntax', line: 3 }],
    ['\n\nreturn a.z.w;', { kind: 'exception', line: 4 }],
    ['\nreturn length(null);', { kind: 'exception', line: 3 }],
    ['return cross(a, b);', { kind: 'exception', message: 'ReferenceError: cross is not defined' }],
    ['return dot(a, b);', { kind: 'exception', line: 2 }],
    ['throw "no";', { kind: 'exception', message: '"no"' }],
    ['while (true) {}', { kind: 'timeout' }],
    ['f<T>('.repeat(60), { kind: 'tooNested' }],
    [' '.repeat(20_000), { kind: 'tooLong' }],
    ['return import("./other.js");', { kind: 'import', line: 2 }],
    ['', { kind: 'nothing' }],
    ['return "11";', { kind: 'wrongType' }],
    ['const c = { dot }; c.normal = c; return c;', { kind: 'wrongType' }],
    ['return a * b;', { kind: 'notFinite' }],
    ['b.x *= a.x; return b.x + a.y * b.y;', { kind: 'changed', parameter: 'b' }],
  ])('fault %#', async (body, problem) => {
    expect((await run(body)).problem).toMatchObject(problem);
  });

  test('a ^ is pointed out, unless it is in a comment', async () => {
    expect((await run('return a.x ^ 2;')).failure.hasCaret).toBe(true);
    expect((await run('return 0; /* a^2 */ // r^2')).failure.hasCaret).toBe(false);
  });

  test('arithmetic on whole vectors is explained where a vector is wanted too', async () => {
    const { problem } = await check(
      'code-reflect',
      'export const reflect = (v, n) => v - 2 * dot(v, n) * n;',
    );
    expect(problem).toEqual({ kind: 'notFinite' });
  });

  test.each([
    `function dot(a, b) { ${RIGHT} }`,
    `const dot = (a: Vec2, b: Vec2) => { ${RIGHT} };`,
    `let spare = 1, dot = function (a, b) { ${RIGHT} };`,
    `function dot() {}\nfunction mine(a, b) { ${RIGHT} }\nexport { mine as dot };`,
  ])('a function is found however it is declared: %s', async (source) => {
    expect((await check('code-dot', source)).problem).toBeNull();
  });

  test.each([
    `export function Dot(a, b) { ${RIGHT} }`,
    `function outer() { function dot(a, b) { ${RIGHT} } }`,
    'const dot = 3;',
  ])('a missing function is named: %s', async (source) => {
    expect((await check('code-dot', source)).problem).toEqual({
      kind: 'missing',
      name: 'dot',
    });
  });

  test('the log is that of the failing case, and is capped', async () => {
    expect((await run('console.log("a is", a); return 11;')).log).toEqual({
      lines: ['a is { x: -3, y: 2 }'],
      isCut: false,
    });
    const { problem, log } = await run(
      `for (let i = 0; i < 999; i++) console.log("x".repeat(999)); ${RIGHT}`,
    );
    expect(problem).toBeNull();
    expect([log.lines.length, log.lines[0].length, log.isCut]).toEqual([50, 301, true]);
  });
});
