// Holds every figure of every page to the same standard.
import { beforeAll, describe, expect, test } from 'vitest';
import { applyPreset, withinTimeline } from '../src/figure/definition.ts';
import { boxAround, overlaps, sizeOf } from '../src/figure/draw/labels.ts';
import { layOut } from '../src/figure/draw/layout.ts';
import { nudge } from '../src/figure/moves.ts';
import { typesetFormulas } from '../src/figure/prepare.tsx';
import { readLink, writeLink } from '../src/figure/share/link.ts';
import { gripOn, problemsOf, reachableStates } from '../src/figure/testing/explore.ts';
import { strayArrows, strayHandles } from '../src/figure/testing/in-view.ts';
import { KEYS } from '../src/figure/testing/steer.ts';
import { hasNumbers, numbersOf, withNumbers } from '../src/figure/typing.ts';
import { steady } from '../src/text/fill.ts';
import { fillSlots } from '../src/text/slots.ts';
import { SWEPT_LANGUAGES } from '../tools/testing/languages.ts';

const folders = import.meta.glob('./*/figures/index.ts', { eager: true, import: 'default' });
const tables = import.meta.glob(['./*/*/figures.ts', '!./shared/**'], { eager: true, import: 'default' });

const figures = Object.entries(tables).flatMap(([file, table]) => {
  const [, page, language] = file.split('/');
  if (!SWEPT_LANGUAGES.includes(language)) return [];
  return Object.entries(folders[`./${page}/figures/index.ts`]).map(([id, definition]) => [
    `${page}/${id} (${language})`,
    definition,
    table[id],
  ]);
});

describe.each(figures)('%s', (name, definition, text) => {
  // Exploring is slow, so the tests of a figure share its states, and each one's scene.
  let explored = [];
  beforeAll(() => {
    explored = Array.from(reachableStates(definition, text), (state) => ({
      state,
      scene: definition.scene(state, text),
    }));
    return () => (explored = []);
  });

  test('names itself and everything that can be operated', () => {
    const options = Object.values(definition.controls ?? {}).flatMap((control) => control.options ?? []);
    const unnamed = [
      ...['handles', 'controls', 'presets'].flatMap((group) =>
        Object.keys(definition[group] ?? {}).filter((name) => !text[group]?.[name]),
      ),
      ...options.filter((option) => !text.options?.[option]),
    ];
    expect(text.title).toBeTruthy();
    expect(unnamed).toEqual([]);
  });

  test('keeps its shape and makes sense wherever a reader takes it', () => {
    const formulas = typesetFormulas(definition);
    const fillFormula = (name, values) => fillSlots(formulas[name], values, steady).replace(/<[^>]*>/g, ' ');
    const shape = ({ panels }) => panels.map(({ aspect }) => aspect);
    const firstShape = shape(definition.scene(definition.initial, text));
    for (const { state, scene } of explored) {
      expect(problemsOf(definition, text, state, fillFormula, scene), JSON.stringify(state)).toEqual([]);
      expect(shape(scene)).toEqual(firstShape);
    }
  });

  test('has no label on another, on a phone or a desktop, as it opens and in each preset', () => {
    const presets = Object.keys(definition.presets ?? {}).map((name) =>
      applyPreset(definition, definition.initial, name),
    );
    for (const panel of [definition.initial, ...presets].flatMap(
      (state) => definition.scene(state, text).panels,
    )) {
      const phone = { width: 360, height: 360 / (panel.stackedAspect ?? panel.aspect) };
      for (const size of [phone, { width: 420 * panel.aspect, height: 420 }]) {
        const labels = layOut(panel, size).texts.map((label) => ({
          ...label,
          box: boxAround(label.center, sizeOf(label)),
        }));
        const clashes = labels.flatMap((label, index) =>
          labels
            .slice(0, index)
            .filter(({ box }) => overlaps(box, label.box))
            .map((other) => `${label.text} on ${other.text}`),
        );
        expect(clashes).toEqual([]);
      }
    }
  });

  // Geometry is the same in every language.
  if (!name.endsWith('(en)')) return;

  test('opens a link to any state that a reader can reach in just that state', () => {
    for (const { state } of explored) {
      // JSON has no −0, and no reader can tell it from 0.
      const plain = JSON.parse(JSON.stringify(state));
      const reading = readLink(writeLink('id', state), 'id', definition, text);
      expect(reading, JSON.stringify(state)).toEqual({ state: withinTimeline(definition, plain) });
    }
  });

  test('takes a handle back to its opening value when that is typed', () => {
    for (const [name, handle] of Object.entries(definition.handles ?? {})) {
      if (['lift', 'orbit'].includes(handle.steering?.kind)) continue;
      const grip = gripOn(definition, text, handle, definition.initial);
      const opening = numbersOf(handle, definition.initial);
      for (const direction of KEYS) {
        const moved = nudge(grip, definition.initial, { direction, stride: 'normal' });
        expect(hasNumbers(handle, withNumbers(grip, moved, opening), opening), name).toBe(true);
      }
    }
  });

  test('keeps its arrows and handles in the picture, and no key makes a handle jump', () => {
    for (const { state, scene } of explored) {
      const strays = [...strayArrows(scene), ...strayHandles(definition, state, scene)];
      expect(strays, JSON.stringify(state)).toEqual([]);
    }
  });
});
