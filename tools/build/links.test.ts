import { expect, test } from 'vitest';
import { findDeadLinks } from './links.ts';

const check = (body) =>
  findDeadLinks(
    new Map([
      ['index.html', '<h2 id="top"></h2>'],
      ['a/index.html', `<h2 id="here"></h2>${body}`],
    ]),
    (path) => path === 'logo.svg',
  );

test.each(['../', '../#top', '#here', '../a/#here', '../logo.svg', 'https://en.wikipedia.org/x'])(
  '%s lives',
  (href) => {
    expect(check(`<a href="${href}"></a>`)).toEqual([]);
  },
);

test.each([
  ['../b/', 'no page'],
  ['../a', 'no page'],
  ['../#here', 'no anchor'],
  ['#top', 'no anchor'],
])('%s is dead', (href, cause) => {
  expect(check(`<a href="${href}"></a>`)).toEqual([`a/index.html: "${href}" leads to ${cause}`]);
});

test('an anchor may not be given twice', () => {
  expect(check('<p id="here"></p>')).toEqual(['a/index.html: two elements have the id "here"']);
});
