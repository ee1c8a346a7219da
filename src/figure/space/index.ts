// What a chapter needs for a 3D figure. It is apart from the kit's index so that 2D chapters do not load it.
export type { Viewpoint } from './camera.ts';
export { levelHandle, orbitHandle, tipHandles } from './handles.ts';
export { rightAngle, shadow, shareInView, space } from './space.ts';
