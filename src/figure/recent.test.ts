import { expect, test } from 'vitest';
import { Recent } from './recent.ts';

const held = (recent) => ['a', 'b', 'c'].map((key) => recent.get(key));

test('the value that has gone longest unused makes way', () => {
  const recent = new Recent(2);
  recent.set('a', 1);
  recent.set('b', 2);
  recent.get('a');
  recent.set('c', 3);
  expect(held(recent)).toEqual([1, undefined, 3]);
});

test('setting a key again takes no more room', () => {
  const recent = new Recent(2);
  recent.set('a', 1);
  recent.set('b', 2);
  recent.set('b', 0);
  expect(held(recent)).toEqual([1, 0, undefined]);
});

test('clearing forgets everything', () => {
  const recent = new Recent(2);
  recent.set('a', 1);
  recent.clear();
  expect(recent.get('a')).toBeUndefined();
});
