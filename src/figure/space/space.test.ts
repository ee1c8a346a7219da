import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { vec, ZERO } from '../../core/vec3.ts';
import { layOut } from '../draw/layout.ts';
import { pathData } from '../draw/path.ts';
import { dragHandle, nudgeHandle } from '../handles.ts';
import { arrow } from '../marks.ts';
import { eyeAt } from './camera.ts';
import { frontOf } from './depth.ts';
import { hullOf } from './hull.ts';
import { orbitHandle, shareInView, space, tipHandles } from '../index.ts';

const bounds = { x: [-5, 5], y: [-5, 5] };
const panelAt = (view, marks = [], body = undefined) => space(view, marks, { bounds, floor: 3, body });
const [X, Y, Z] = [vec(1, 0, 0), vec(0, 1, 0), vec(0, 0, 1)];
const views = fc.record({ yaw: fc.integer({ min: 0, max: 359 }), pitch: fc.integer({ min: -89, max: 89 }) });

describe('the camera', () => {
  test('from overhead shows the page: x to the right and y up', () => {
    const { camera } = panelAt({ yaw: 0, pitch: 90 });
    expect(camera.project(vec(1, 2, 3))).toEqual({ x: expect.closeTo(0.6), y: expect.closeTo(0.3) });
  });

  test('does not mirror: as drawn, x turns anticlockwise to y just when z is painted in front', () => {
    fc.assert(
      fc.property(views, fc.constantFrom([X, Y, Z], [Y, Z, X], [Z, X, Y]), (view, [first, second, third]) => {
        const behind = vec(-third.x, -third.y, -third.z);
        const { camera, marks } = panelAt(view, [arrow(ZERO, third, 'a'), arrow(ZERO, behind, 'b')]);
        const [o, p, q] = [ZERO, first, second].map(camera.project);
        // The panel's y points down.
        const turn = (p.x - o.x) * (o.y - q.y) - (o.y - p.y) * (q.x - o.x);
        fc.pre(Math.abs(turn) > 1e-9);
        const order = marks.map(({ tone }) => tone);
        expect(turn > 0).toBe(order.indexOf('a') > order.indexOf('b'));
      }),
    );
  });

  test('from above the floor, z is drawn up the screen and comes towards the viewer', () => {
    const view = { yaw: 40, pitch: 30 };
    expect(panelAt(view).camera.project(vec(0, 0, 2)).y).toBeCloseTo(0.5 - Math.sqrt(3) / 10);
    expect(eyeAt(view).out.z).toBeCloseTo(0.5);
  });

  test('tells how much of a long arrow fits', () => {
    const fits = (z) => shareInView(vec(0, 0, z), { yaw: 0, pitch: 0 }, bounds);
    expect([fits(2), fits(8.8), fits(0)]).toEqual([1, expect.closeTo(0.5), 1]);
  });
});

describe('handles', () => {
  const handles = { view: orbitHandle(bounds), ...tipHandles('a', 'a', 3) };
  const start = { a: vec(1, 0, 1), view: { yaw: 0, pitch: 30 } };
  const { camera } = panelAt(start.view);
  const dragBy = (name, x, y, state = start) => {
    const at = handles[name].at(state);
    return dragHandle(handles[name], state, { x: at.x + x, y: at.y + y }, camera);
  };
  const press = (name, x, y, state = start) =>
    nudgeHandle(handles[name], state, { direction: { x, y }, stride: 'normal' }, camera);

  test('a tip follows the pointer at its own height: at 30°, 1 up the picture is 2 across the floor', () => {
    expect(dragBy('a', 1, 1).a).toEqual(vec(2, 2, 1));
    expect(dragBy('a', 3.5, 3).a).toEqual(vec(3, 3, 1));
  });

  test('with the floor edge on, a tip moves only sideways', () => {
    expect(dragBy('a', 1, 1, { ...start, view: { yaw: 0, pitch: 0 } }).a).toEqual(vec(2, 0, 1));
  });

  test('a lift changes only the height', () => {
    expect(dragBy('a-height', 2, -Math.sqrt(3)).a).toEqual(vec(1, 0, -1));
    expect(press('a-height', 0, -1).a).toEqual(vec(1, 0, 1.5));
  });

  test('from any side, a key moves a tip the way that it points', () => {
    fc.assert(
      fc.property(views, (view) => {
        fc.pre(view.pitch !== 0);
        const state = { ...start, view };
        expect(handles.a.at(press('a', 1, 0, state)).x).toBeGreaterThan(handles.a.at(state).x);
        expect(handles.a.at(press('a', 0, -1, state)).y).toBeGreaterThan(handles.a.at(state).y);
      }),
    );
  });

  test('the near side of the scene follows an orbit, which stops short of overhead', () => {
    const near = vec(0, -3, 0);
    const drawn = ({ view }) => panelAt(view).camera.project(near);
    expect(drawn(dragBy('view', 0.5, 0)).x).toBeGreaterThan(drawn(start).x);
    expect(drawn(press('view', 0, 1)).y).toBeGreaterThan(drawn(start).y);
    expect(dragBy('view', 0, -9).view.pitch).toBe(70);
  });
});

describe('bodies', () => {
  test('a hull reaches as far as its furthest disc, in every direction', () => {
    const tenth = (min, max) => fc.integer({ min, max }).map((n) => n / 10);
    const discs = fc.array(fc.record({ x: tenth(-9, 9), y: tenth(-9, 9), radius: tenth(1, 4) }), {
      minLength: 1,
      maxLength: 7,
    });
    fc.assert(
      fc.property(discs, (all) => {
        const bends = hullOf(all);
        expect(bends.at(-1).to - bends[0].from).toBeCloseTo(2 * Math.PI);
        for (const { disc, from, to } of bends) {
          const reach = ({ x, y, radius }) =>
            x * Math.cos((from + to) / 2) + y * Math.sin((from + to) / 2) + radius;
          expect(reach(disc)).toBeCloseTo(Math.max(...all.map(reach)), 6);
        }
      }),
    );
  });

  test('a capsule of radius 5 bulges by 4 at 3 from its axis, and by nothing at 6', () => {
    const front = frontOf([[0, 10].map((x) => ({ x, y: 0, z: 1, radius: 5 }))]);
    expect([front({ x: 4, y: 3 }), front({ x: 4, y: 6 })]).toEqual([expect.closeTo(5), -Infinity]);
  });

  test('an arrow is solid only where the body does not hide it', () => {
    const body = () => ({ marks: null, hides: ({ x }) => x < 2, overlaps: () => false });
    const { shapes } = layOut(panelAt({ yaw: 0, pitch: 0 }, arrow(ZERO, vec(4, 0, 0), 'a'), body), {
      width: 100,
      height: 100,
    });
    const starts = (isDashed) =>
      shapes
        .filter(({ tone, dash }) => tone === 'a' && dash.length > 0 === isDashed)
        .map(({ path }) => parseFloat(pathData(path).slice(1)));
    expect(starts(true)).toEqual([50]);
    expect(Math.min(...starts(false))).toBeCloseTo(70, -0.5);
  });
});
