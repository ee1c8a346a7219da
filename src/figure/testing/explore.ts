import fc from 'fast-check';
import { applyPreset, withinTimeline } from '../definition.ts';
import { layOut } from '../draw/layout.ts';
import { dragHandle, nudgeHandle } from '../handles.ts';

const EDGES = [-1, 0.5, 2].flatMap((x) => [-1, 0.5, 2].map((y) => ({ x, y })));
const KEYS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

function controlValues(control) {
  if (control.kind === 'toggle') return [true, false];
  if (control.kind === 'choice') return control.options;
  if (control.kind === 'steps') return [...Array(control.count).keys()];
  const step = control.step ?? 1;
  const middle = control.min + step * Math.round((control.max - control.min) / 2 / step);
  return [control.min, middle, control.max];
}

/** States that a reader can reach: handles at the edges, on each other and anywhere; every preset and control. */
export function* reachableStates(definition, text, start = definition.initial) {
  const handles = Object.values(definition.handles ?? {});
  const cameraOf = (handle, state) => definition.scene(state, text).panels[handle.panel ?? 0].camera;
  const dragTo = (handle, onPanel) => (state) => {
    const camera = cameraOf(handle, state);
    return dragHandle(handle, state, camera.unproject(onPanel), camera);
  };
  const actions = [
    ...handles.flatMap((handle) => [
      ...EDGES.map((edge) => dragTo(handle, edge)),
      ...handles.map((other) => (state) => ({ ...state, ...handle.move(state, other.at(state)) })),
      (state) => ({ ...state, ...handle.move(state, { x: 0, y: 0 }) }),
      ...KEYS.map(
        (direction) => (state) =>
          nudgeHandle(handle, state, { direction, stride: 'long' }, cameraOf(handle, state)),
      ),
    ]),
    ...Object.keys(definition.presets ?? {}).map((name) => (state) => applyPreset(definition, state, name)),
    ...Object.entries(definition.controls ?? {}).flatMap(([field, control]) =>
      controlValues(control).map((value) => (state) => ({ ...state, [field]: value })),
    ),
    ...(definition.timeline ? [0, 0.37, 1] : []).map((share) => (state) => ({
      ...state,
      time: share * definition.timeline.duration(state),
    })),
  ];
  yield start;
  if (actions.length === 0) return;
  for (const action of actions) yield withinTimeline(definition, action(start));

  const share = fc.noBias(fc.integer({ min: 0, max: 1000 })).map((n) => n / 1000);
  const drags = handles.map((handle) => fc.record({ x: share, y: share }).map((to) => dragTo(handle, to)));
  const anyAction = fc.oneof(fc.constantFrom(...actions), ...(drags.length > 0 ? [fc.oneof(...drags)] : []));
  let state = start;
  for (const action of fc.sample(anyAction, 120)) yield (state = withinTimeline(definition, action(state)));
}

const BROKEN = /NaN|Infinity|undefined|\[object|[−-]0\.0+(?!\d)|\+ −|\{\w+\}/;

function hasOnlyFiniteNumbers(value) {
  if (typeof value === 'number') return Number.isFinite(value);
  return typeof value !== 'object' || value === null || Object.values(value).every(hasOnlyFiniteNumbers);
}

/** What is wrong with one state's scene. `fillFormula` gives the text of a named formula's slots. */
export function problemsOf(definition, text, state, fillFormula) {
  const scene = definition.scene(state, text);
  const problems = [];
  const readouts = Object.entries(scene.readouts ?? {});
  const marks = scene.panels.flatMap((panel) => panel.marks);
  const words = [
    scene.summary,
    scene.note ?? '',
    ...readouts.map(([, { value }]) => value),
    ...marks.map((mark) => mark.label ?? ''),
    ...(scene.formulas ?? Object.keys(definition.formulas ?? {})).map((name) =>
      fillFormula(name, scene.values ?? {}),
    ),
  ];
  for (const word of words) {
    if (BROKEN.test(definition.showsBug ? word.replace(/NaN|Infinity/g, '') : word))
      problems.push(`shows "${word}"`);
  }
  if (!/.{6}[.!?。！？]$/s.test(scene.summary))
    problems.push(`the summary is no sentence: "${scene.summary}"`);
  for (const [name, { value }] of readouts) {
    if (!text.readouts?.[name] || !value) problems.push(`the readout "${name}" lacks a name or a value`);
  }
  for (const mark of marks)
    if (!hasOnlyFiniteNumbers(mark)) problems.push(`not finite: ${JSON.stringify(mark)}`);
  for (const panel of scene.panels) {
    const { shapes, texts } = layOut(panel, { width: 375, height: 375 / panel.aspect });
    if (shapes.some(({ path }) => /NaN|Infinity/.test(path)) || !hasOnlyFiniteNumbers(texts))
      problems.push('draws NaN');
  }
  return problems;
}
