import { findExercise, RIGHT } from './support/exercises.ts';
import { figureOn } from './support/figure.ts';
import { expect, open, test } from './support/site.ts';

test('the stuck ball comes and goes with its starting height', async ({ page }) => {
  await open(page, 'bounce/');
  const figure = figureOn(page, 'stuck-ball', { x: [-0.5, 12.5], y: [-1.5, 8.5] });
  await figure.show();
  await expect(figure.readout('faulty')).toHaveText('8');
  // From 5.2 it lands at 1.2, and is clear again a frame later.
  await figure.drag('ball', 2, 5.2);
  await expect(figure.readout('faulty')).toHaveText('1');
  await expect(figure.readout('fixed')).toHaveText('1');
});

test('a paddle exercise names the forgotten last step', async ({ page }) => {
  await open(page, 'bounce/');
  const exercise = await findExercise(page, 'paddle');
  const [fall, rise, e] = (await exercise.prompt.innerText()).match(/\d+(\.\d+)?/g);
  await exercise.answer(`${e} * (${fall} + ${rise})`);
  await expect(exercise.feedback).toContainText('seen from the paddle');
  await exercise.answer(`${e} * (${fall} + ${rise}) + ${rise}`);
  await expect(exercise.feedback).toHaveText(RIGHT);
});

test('the arrow keys take the discriminant from a hit, through a graze, to a miss', async ({ page }) => {
  await open(page, 'ends-and-corners/');
  const figure = figureOn(page, 'chord', { x: [0, 15], y: [0, 10] });
  await figure.show();
  // D = 4 (2.5² − h²), as h goes from 2 to 3.
  for (const discriminant of ['+9.00', '0.00', '−11.00']) {
    await figure.handle('ball').press('ArrowUp');
    await expect(figure.readout('discriminant')).toHaveText(discriminant);
  }
  await expect(figure.readout('time')).toHaveText('never');
});

test('the phantom hit becomes real once the wall reaches it', async ({ page }) => {
  await open(page, 'ends-and-corners/');
  const figure = figureOn(page, 'phantom', { x: [0, 16], y: [0, 12] });
  await figure.show();
  await expect(figure.readout('wall')).toHaveText('never');
  await figure.drag('head', 12, 8);
  await expect(figure.readout('wall')).toHaveText('2.40 s');
  await expect(figure.readout('line')).toHaveText('2.40 s');
});
