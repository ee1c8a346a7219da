import { expect, test } from 'vitest';
import { animationOf, keyFramesOf } from './keyframes.ts';

const bouncing = [4, 3, 2, 1, 0, 1, 2].map((y, x) => ({ x, y }));

test('a straight leg needs only its ends, so a bounce is kept exactly', () => {
  expect(keyFramesOf(bouncing, 0.1)).toEqual([0, 4, 6]);
});

test('something that goes is kept in its last frame, and fades where it stood', () => {
  const css = animationOf('ball', [...bouncing.slice(0, 3), undefined, undefined], 1, 0.1);
  expect(css).toContain('.ball{transform:translate(1px,3px);opacity:1;');
  expect(css).toContain(
    '50%{transform:translate(2px,2px);opacity:1}75%{transform:translate(2px,2px);opacity:0}',
  );
});

test('only what changes is animated', () => {
  const spot = { x: 1, y: 2 };
  expect(animationOf('peg', [spot, spot, spot], 0, 0.1)).toBe('.peg{transform:translate(1px,2px);opacity:1}');
  expect(animationOf('brick', [spot, spot, undefined, undefined, undefined], 0, 0.1)).toContain(
    '{0%{opacity:1}25%{opacity:1}50%{opacity:0}100%{opacity:0}}',
  );
  expect(animationOf('ball', bouncing.slice(0, 3), 0, 0.1)).toContain(
    '{0%{transform:translate(0px,4px)}100%{transform:translate(2px,2px)}}',
  );
});
