import { expect, test, vi } from 'vitest';
import { Easel } from './easel.ts';

const LOOK = { width: 600, palette: {} };

/** An easel that has lined up a picture of each moment, and the pictures. */
function easelAfter(...moments) {
  const easel = Object.assign(new Easel(), { look: LOOK });
  const pictures = moments.map((moment) => {
    const picture = { close: vi.fn() };
    easel.offer(moment, LOOK, picture);
    expect(easel.lineUp(moment)).toBe(true);
    return picture;
  });
  return { easel, pictures };
}

test('pictures come out in order, and the page is never more than three behind', () => {
  const { easel, pictures } = easelAfter({}, {}, {}, {});
  expect(pictures[0].close).toHaveBeenCalledOnce();
  for (const picture of [...pictures.slice(1), undefined]) expect(easel.take()).toBe(picture);
});

test('a picture of a moment that the page has passed over is never shown', () => {
  const { easel } = easelAfter();
  const [passedOver, next, moment] = [{ close: vi.fn() }, { close: vi.fn() }, {}];
  easel.offer({}, LOOK, passedOver);
  expect(easel.take()).toBeUndefined();
  easel.offer(moment, LOOK, next);
  easel.lineUp(moment);
  expect(easel.take()).toBe(next);
  expect(passedOver.close).toHaveBeenCalledOnce();
});

test.each([
  ['an edit', LOOK, {}],
  ['a resize', { ...LOOK, width: 300 }],
  ['a new theme', { ...LOOK, palette: {} }],
  ['a selected ball', undefined],
])('%s throws away the pictures that wait', (_, look, edited) => {
  const { easel, pictures } = easelAfter({});
  const moment = {};
  easel.offer(moment, LOOK, { close: vi.fn() });
  easel.look = look;
  expect(easel.lineUp(edited ?? moment)).toBe(false);
  expect(easel.take()).toBeUndefined();
  expect(pictures[0].close).toHaveBeenCalledOnce();
});
