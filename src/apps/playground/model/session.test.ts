import { describe, expect, test } from 'vitest';
import { ball, peg, v, wall } from '../../../core/world/testing/tables.ts';
import { runUntil, sceneOf, sessionOf } from '../testing/sessions.ts';
import { changed, neighbour, shifted, withSpeed } from './edits.ts';
import { Session } from './session.ts';

const near = (x, y) => v(expect.closeTo(x, 9), expect.closeTo(y, 9));

describe('editing', () => {
  test('leaves the other balls flying, and rewinding sends them back', async () => {
    const session = sessionOf([], [ball(1, 1, 0, 1), ball(2, 2, 3, 0)]);
    await runUntil(session, 1);
    session.remove({ kind: 'ball', index: 0 });
    session.addWall(wall(9, 0, 9, 9));
    await runUntil(session, 3);
    expect(session.state.moment).toMatchObject({ impacts: 1, balls: [{ position: near(5, 2) }] });
    session.rewind();
    expect(session.state.moment.balls).toEqual([ball(2, 2, 3, 0)]);
  });

  test('undoes a whole drag at once, and a new edit ends the redos', () => {
    const session = sessionOf([peg(1, 1)], []);
    for (const x of [2, 3, 4]) session.setWall(0, peg(x, 1), 'drag');
    session.endGesture();
    session.setWall(0, peg(5, 1), 'drag');
    const after = (action) => (action(), session.scene.walls[0].start.x);
    expect([session.undo, session.undo, session.undo, session.redo].map(after)).toEqual([4, 1, 1, 4]);
    session.addWall(peg(9, 9));
    expect(after(session.redo)).toBe(4);
  });

  test('a slider changes how a ball starts, and not where it has got to', async () => {
    const session = sessionOf([wall(9, 0, 9, 9)], [ball(4, 5, 3, 4)]);
    await runUntil(session, 0.5);
    session.select({ kind: 'ball', index: 0 });
    session.changeBalls((each) => changed(each, { radius: 2 }), 'radius');
    for (const speed of [0, 10]) {
      session.changeBalls((each) => withSpeed(each, speed), 'speed');
      session.endGesture();
    }
    expect(session.scene.balls).toEqual([ball(4, 5, 6, 8, 2)]);
  });

  test('stops at the limit, and says so', () => {
    const session = sessionOf(Array(2000).fill(peg(1, 1)), []);
    session.addWall(peg(2, 2));
    expect([session.scene.walls.length, session.state.notice]).toEqual([2000, 'wallsFull']);
  });

  test('slides a wall only as far as the edge, and selects round balls and walls', () => {
    expect(shifted(wall(1, 2, 4, 6), v(-5, 30))).toEqual(wall(0, 16, 3, 20));
    const scene = { balls: [0], walls: [0, 0] };
    expect(neighbour(scene, null, 1)).toEqual({ kind: 'ball', index: 0 });
    expect(neighbour(scene, null, -1)).toEqual({ kind: 'wall', index: 1 });
    expect(neighbour(scene, { kind: 'wall', index: 1 }, 1)).toEqual({ kind: 'ball', index: 0 });
  });
});

describe('while a frame is being worked out', () => {
  test('an edit is kept, and the other balls move on', async () => {
    const session = sessionOf([], [ball(1, 1, 0, 1), ball(2, 2, 30, 0)]);
    const frame = session.advance(1 / 120);
    session.remove({ kind: 'ball', index: 0 });
    await frame;
    expect(session.state.moment.balls).toMatchObject([{ position: near(2.25, 2) }]);
  });

  test('a rewind wins', async () => {
    const session = sessionOf([], [ball(2, 2, 3, 0)]);
    await runUntil(session, 1);
    const frame = session.advance(0.1);
    session.rewind();
    await frame;
    expect(session.state.moment.time).toBe(0);
    expect((await runUntil(session, 1)).balls[0].position).toEqual(near(5, 2));
  });

  test.each([
    ['are made up as soon as it is done', [0.02, 0.03], 'play', 0.06],
    ['are made up by a tenth of a second at most', [0.08, 0.08], 'play', 0.11],
    ['move nothing after a pause', [0.02, 0.03], 'pause', 0.01],
  ])('frames that come meanwhile %s', async (_, frames, act, time) => {
    const session = sessionOf([], [ball(2, 2, 3, 0)]);
    session.play();
    for (const seconds of [0.01, ...frames]) void session.advance(seconds);
    session[act]();
    await new Promise((done) => setTimeout(done));
    expect(session.state.moment.balls[0].position).toEqual(near(2 + 3 * time, 2));
  });

  test('two presses of “Next impact” go to the second impact', async () => {
    const session = sessionOf([wall(0, 0, 0, 9), wall(9, 0, 9, 9)], [ball(1, 5, 7, 0)]);
    await Promise.all([session.advance(0.1), session.toNextImpact(), session.toNextImpact()]);
    expect(session.state.moment.time).toBeCloseTo(2, 9);
  });
});

test('a simulation that falls behind is measured, and one that fails pauses with the reason', async () => {
  let [time, failure] = [0, null];
  const session = new Session(
    sceneOf([], []),
    async ({ go }) => failure ?? { moment: { ...session.state.moment, time: (time += go / 4) }, stop: null },
  );
  session.play();
  await runUntil(session, 0.5);
  expect(session.state.keepingUp).toBeCloseTo(0.25, 9);
  failure = 'tooHeavy';
  await session.advance(0.1);
  expect(session.state).toMatchObject({ isPlaying: false, notice: 'tooHeavy' });
});

test('frames of play leave the settled state alone, and a pause brings it up to date', async () => {
  const session = sessionOf([], [ball(1, 1, 2, 0)]);
  session.play();
  const { settled } = session;
  await runUntil(session, 1);
  expect(session.settled).toBe(settled);
  session.pause();
  expect(session.settled.moment.balls[0].position).toEqual(near(3, 1));
});
