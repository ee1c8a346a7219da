import { expect, test } from 'vitest';
import { layOut } from '../../figure/draw/layout.ts';
import { numbersIn } from './answers.ts';
import { casesOf } from './cases.ts';
import { CODE_IDS } from './catalog.ts';
import { pictureOf } from './picture.ts';
import en from './text/en.ts';

function panelsOf(each, value) {
  const failure = { ...each, returned: { value, shown: '' }, bounces: [], mistake: null };
  return pictureOf(failure, en).scene({}, en.picture).panels;
}

test('the reader’s ball is drawn where their time puts it, beside the right one', () => {
  const ghosts = panelsOf(casesOf('code-line-impact')[0], 4).map(({ marks }) =>
    marks.find(({ label }) => label?.startsWith('t =')),
  );
  // From (2, 5) at [1, −1], towards a wall at y = 1.
  expect(ghosts).toMatchObject([{ at: { x: 6, y: 1 } }, { at: { x: 5, y: 2 } }]);
});

test.each(CODE_IDS)('any answer to %s can be drawn', (id) => {
  const odd = [
    undefined,
    null,
    'text',
    NaN,
    -1e5,
    1e300,
    {},
    { x: NaN, y: 1 },
    { time: 1, normal: { x: 0, y: 0 } },
  ];
  for (const each of casesOf(id).filter(({ name }) => name !== 'random')) {
    for (const value of [
      ...odd,
      ...Object.values(each.task.mistakes).map((mistake) => mistake(each.input)),
    ]) {
      const [yours] = panelsOf(each, value);
      expect(numbersIn(layOut(yours, { width: 400, height: 300 })).every(Number.isFinite)).toBe(true);
    }
  }
});
