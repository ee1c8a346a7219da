import fc from 'fast-check';
import { negate } from '../../core/vec3.ts';
import { applyPreset, controlsOf, withinTimeline } from '../definition.ts';
import { layOut } from '../draw/layout.ts';
import { drag, nudge } from '../moves.ts';
import { KEYS, steerTo } from './steer.ts';

const EDGES = [-1, 0.5, 2].flatMap((x) => [-1, 0.5, 2].map((y) => ({ x, y })));

export function gripOn(figure, text, handle, state) {
  return { figure, handle, camera: figure.scene(state, text).panels[handle.panel ?? 0].camera };
}

function controlValues(control) {
  if (control.kind === 'toggle') return [true, false];
  if (control.kind === 'choice') return control.options;
  if (control.kind === 'steps') return [...Array(control.count).keys()];
  const step = control.step ?? 1;
  const middle = control.min + step * Math.round((control.max - control.min) / 2 / step);
  return [control.min, middle, control.max];
}

/** In 3D, meeting in the picture is not meeting. These put a tip truly on, and opposite, another, and at the origin. */
function spaceActions(handles) {
  const ofKind = (kind) => handles.filter(({ steering }) => steering?.kind === kind);
  const tips = ofKind('level');
  const send = (tip, placeOf) => (state) => {
    const place = placeOf(state);
    const lift = handles[handles.indexOf(tip) + 1];
    const moved = steerTo(tip, state, place);
    return lift?.steering?.kind === 'lift' ? steerTo(lift, moved, place.z) : moved;
  };
  // Edge on to the floor, and looking along an axis, is where a projection loses a dimension.
  const views = [0, 90].flatMap((yaw) =>
    [-70, 0].map((pitch) => (state) => ({ ...state, view: { yaw, pitch } })),
  );
  return [
    ...tips.flatMap((tip) => [
      send(tip, () => ({ x: 0, y: 0, z: 0 })),
      send(tip, () => ({ x: 9, y: -9, z: 9 })),
      ...tips
        .filter((other) => other !== tip)
        .flatMap((other) => [send(tip, other.value), send(tip, (state) => negate(other.value(state)))]),
    ]),
    ...(ofKind('orbit').length > 0 ? views : []),
  ];
}

/** States that a reader can reach: handles at the edges, on each other and anywhere; every preset and control. */
export function* reachableStates(definition, text, start = definition.initial) {
  const handles = Object.values(definition.handles ?? {});
  const grip = (handle, state) => gripOn(definition, text, handle, state);
  const dragTo = (handle, onPanel) => (state) => {
    const held = grip(handle, state);
    return drag(held, state, held.camera.unproject(onPanel));
  };
  const actions = [
    ...handles.flatMap((handle) => [
      ...EDGES.map((edge) => dragTo(handle, edge)),
      ...handles.map((other) => (state) => drag(grip(handle, state), state, other.at(state))),
      (state) => drag(grip(handle, state), state, { x: 0, y: 0 }),
      ...KEYS.map((direction) => (state) => nudge(grip(handle, state), state, { direction, stride: 'long' })),
    ]),
    ...spaceActions(handles),
    ...Object.keys(definition.presets ?? {}).map((name) => (state) => applyPreset(definition, state, name)),
    ...controlsOf(definition, start).flatMap(([field, control]) =>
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
export function problemsOf(definition, text, state, fillFormula, scene = definition.scene(state, text)) {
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
