import { fill, steady } from '../../text/fill.ts';
import { applyPreset } from '../definition.ts';

/** Lets a test use a figure as a reader would, without a browser. Every action returns a new driver. */
export function drive(definition, text, state = definition.initial) {
  const scene = definition.scene(state, text);
  const next = (changes) => drive(definition, text, { ...state, ...changes });
  return {
    state,
    scene,
    marks: scene.panels.flatMap((panel) => panel.marks),
    readouts: Object.fromEntries(
      Object.entries(scene.readouts ?? {}).map(([name, { value }]) => [name, value]),
    ),
    /** A formula's slot, as it is shown. */
    value: (name) => fill(`{${name}}`, scene.values, steady),
    move: (handle, x, y) => next(definition.handles[handle].move(state, { x, y })),
    set: next,
    preset: (name) => next(applyPreset(definition, state, name)),
  };
}
