import type { Vec2, Vec3 } from '../../core/types.ts';
import { cross, dot, vec } from '../../core/vec3.ts';
import { flatCamera, type Bounds, type Camera } from '../camera.ts';

/** Where the viewer stands, in degrees. At 0 and 0, x points right and z up; a pitch of 90 looks down on the floor. */
export interface Viewpoint {
  yaw: number;
  pitch: number;
}

/** The viewer's own directions. They are right-handed, as x, y and z are, so nothing is drawn mirrored. */
export interface Eye {
  right: Vec3;
  up: Vec3;
  /** Out of the picture, at the viewer. */
  out: Vec3;
}

export const DEGREE = Math.PI / 180;

export function eyeAt(view: Viewpoint): Eye {
  const [yaw, pitch] = [view.yaw * DEGREE, view.pitch * DEGREE];
  const right = vec(Math.cos(yaw), Math.sin(yaw), 0);
  const out = vec(right.y * Math.cos(pitch), -right.x * Math.cos(pitch), Math.sin(pitch));
  return { right, up: cross(out, right), out };
}

/** A point as the viewer has it: x and y in the picture, and z for how near it is. */
export function seenBy({ right, up, out }: Eye, point: Vec3): Vec3 {
  return vec(dot(point, right), dot(point, up), dot(point, out));
}

export function inPicture(eye: Eye, point: Vec3): Vec2 {
  return { x: dot(point, eye.right), y: dot(point, eye.up) };
}

/**
 * There is no perspective, so a parallelogram stays one and equal steps look equal. A point with no z is
 * taken to be in the picture already.
 */
export function spaceCamera(eye: Eye, bounds: Bounds): Camera {
  const flat = flatCamera(bounds);
  return { ...flat, project: (point) => flat.project('z' in point ? inPicture(eye, point) : point) };
}
