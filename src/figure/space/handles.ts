import type { Vec2, Vec3 } from '../../core/types.ts';
import * as flat from '../../core/vec2.ts';
import { add, scale, vec } from '../../core/vec3.ts';
import { components, short } from '../../text/numbers.ts';
import { clamp, cornerOf, type Bounds, type Range } from '../camera.ts';
import { snap, stepFrom, type Handle, type KeyPress, type Steering } from '../handles.ts';
import type { Tone } from '../tones.ts';
import { eyeAt, inPicture, type Eye, type Viewpoint } from './camera.ts';
import { liftShapes } from './lift-look.ts';

type Field<State> = { [Name in keyof State]: State[Name] extends Vec3 ? Name : never }[keyof State];
type Viewed = { view: Viewpoint };

/** Any steeper, and height would hardly show. */
const PITCHES: Range = [-70, 70];
/** When the floor is squashed more than this, a pointer cannot pick a place on it. */
const EDGE_ON = 0.17;
const DEGREES_PER_UNIT = 22;
const TURNS = { fine: 1, normal: 10, long: 30 };
/** How far above its tip a lift rides. */
export const LIFT_GAP = 0.95;

interface Options<State> {
  /** The most that any component may be, either way. */
  reach: number;
  viewOf(state: State): Viewpoint;
  /** Set if another handle raises it, so that a typed height is allowed. */
  canRise?: boolean;
}

function within(point: Vec3, reach: number): Vec3 {
  const limit = (value: number): number => clamp(value, [-reach, reach]);
  return vec(limit(point.x), limit(point.y), limit(point.z));
}

/** The point at the tip's height that is drawn at `to`. */
function slide(eye: Eye, tip: Vec3, to: Vec2): Vec3 {
  const shift = flat.subtract(to, inPicture(eye, tip));
  const away = vec(-eye.right.y, eye.right.x, 0);
  const depth = Math.abs(eye.out.z) < EDGE_ON ? 0 : shift.y / eye.out.z;
  const { x, y } = add(tip, add(scale(eye.right, shift.x), scale(away, depth)));
  return vec(snap(x), snap(y), tip.z);
}

/** Each key takes the axis that looks most like it, so that keys change one component at a time. */
function stepAcross(eye: Eye, tip: Vec3, { direction, stride }: KeyPress): Vec3 {
  const { x, y } = eye.right;
  const right = Math.abs(x) >= Math.abs(y) ? flat.vec(Math.sign(x), 0) : flat.vec(0, Math.sign(y));
  const up = flat.scale(flat.turnLeft(right), eye.out.z < 0 ? -1 : 1);
  const way = flat.subtract(flat.scale(right, direction.x), flat.scale(up, direction.y));
  return vec(stepFrom(tip.x, way.x, stride), stepFrom(tip.y, way.y, stride), tip.z);
}

/** A handle on the tip of an arrow from the origin. It moves the tip at a constant height. */
export function levelHandle<State>(field: Field<State>, tone: Tone, options: Options<State>): Handle<State> {
  const eye = (state: State): Eye => eyeAt(options.viewOf(state));
  const tip = (state: State): Vec3 => state[field] as Vec3;
  const put = (point: Vec3): Partial<State> => ({ [field]: within(point, options.reach) }) as Partial<State>;
  const move = (state: State, to: Vec2): Partial<State> => put(slide(eye(state), tip(state), to));
  return {
    tone,
    at: (state) => inPicture(eye(state), tip(state)),
    value: tip,
    typed: {
      numbers: (state) => components(tip(state)),
      set: (_, [x = 0, y = 0, z = 0]) => put(vec(x, y, options.canRise ? z : 0)),
    },
    move,
    steering: {
      kind: 'level',
      drag: move,
      nudge: (state, key) => put(stepAcross(eye(state), tip(state), key)),
    },
  };
}

/** Rides just above the tip, and changes only its height. */
function liftHandle<State extends Viewed>(field: Field<State>, tone: Tone, reach: number): Handle<State> {
  const tip = (state: State): Vec3 => state[field] as Vec3;
  const at = (state: State): Vec2 =>
    flat.add(inPicture(eyeAt(state.view), tip(state)), flat.vec(0, LIFT_GAP));
  const put = (state: State, z: number): Partial<State> =>
    ({ [field]: within({ ...tip(state), z }, reach) }) as Partial<State>;
  const move = (state: State, to: Vec2): Partial<State> =>
    put(state, snap(tip(state).z + (to.y - at(state).y) / eyeAt(state.view).up.z));
  const nudge: Steering<State>['nudge'] = (state, { direction, stride }) =>
    put(state, stepFrom(tip(state).z, direction.x - direction.y, stride));
  return {
    tone,
    at,
    value: (state) => tip(state).z,
    move,
    steering: { kind: 'lift', drag: move, nudge, look: liftShapes },
  };
}

/** Two handles that take a tip anywhere: for the field `a`, they are named `a` and `a-height`. */
export function tipHandles<State extends Viewed>(
  field: Field<State> & string,
  tone: Tone,
  reach: number,
): Record<string, Handle<State>> {
  return {
    [field]: levelHandle<State>(field, tone, { reach, viewOf: ({ view }) => view, canRise: true }),
    [`${field}-height`]: liftHandle<State>(field, tone, reach),
  };
}

/** Sits in the panel's corner and turns the scene. A mouse may drag the empty canvas instead. */
export function orbitHandle<State extends Viewed>(bounds: Bounds): Handle<State> {
  const corner = cornerOf(bounds);
  // The near side of the scene follows the pointer, so the viewer goes the other way.
  const turn = ({ view }: State, by: Vec2): Partial<State> =>
    ({
      view: { yaw: (((view.yaw - by.x) % 360) + 360) % 360, pitch: clamp(view.pitch - by.y, PITCHES) },
    }) as Partial<State>;
  return {
    tone: 'muted',
    at: () => corner,
    value: ({ view }) => `${short(view.yaw, 0)}°, ${short(view.pitch, 0)}°`,
    typed: {
      numbers: ({ view }) => [view.yaw, view.pitch],
      set: (state, [yaw = 0, pitch = 0]) => turn({ ...state, view: { yaw, pitch } }, flat.ZERO),
      isAngle: true,
    },
    move: (state, to) => turn(state, flat.scale(flat.subtract(to, corner), DEGREES_PER_UNIT)),
    steering: {
      kind: 'orbit',
      drag: (state, _, movement) => turn(state, flat.scale(movement, DEGREES_PER_UNIT)),
      nudge: (state, { direction, stride }) =>
        turn(state, flat.scale(flat.vec(direction.x, -direction.y), TURNS[stride])),
    },
  };
}
