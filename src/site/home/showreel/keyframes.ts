import type { Pose, Track } from './film.ts';

/** An error of this many radians counts as much as one `tolerance` of position. */
const TURN_TOLERANCE = 0.03;

/** How far a frame is from the straight blend of two others, in tolerances. */
function errorOf(track: Track, [from, at, to]: [number, number, number], tolerance: number): number {
  const [a, pose, b] = [track[from], track[at], track[to]];
  if (!a || !pose || !b) return 0;
  const miss = (key: keyof Pose): number =>
    (pose[key] ?? 0) - (a[key] ?? 0) - (((b[key] ?? 0) - (a[key] ?? 0)) * (at - from)) / (to - from);
  return Math.max(Math.hypot(miss('x'), miss('y')) / tolerance, Math.abs(miss('turn')) / TURN_TOLERANCE);
}

/** The frames between two that the browser could not fill in by itself. */
function bendsBetween(track: Track, from: number, to: number, tolerance: number): number[] {
  const errors = track
    .slice(from + 1, to)
    .map((_, step) => errorOf(track, [from, from + 1 + step, to], tolerance));
  const worst = Math.max(0, ...errors);
  if (worst <= 1) return [];
  const bend = from + 1 + errors.indexOf(worst);
  return [...bendsBetween(track, from, bend, tolerance), bend, ...bendsBetween(track, bend, to, tolerance)];
}

export function keyFramesOf(track: Track, tolerance: number): number[] {
  const cuts = [...track.keys()].filter((frame) =>
    [frame - 1, frame + 1].some((next) => !(next in track) || !track[next] !== !track[frame]),
  );
  return cuts.flatMap((frame, index) => [
    frame,
    ...bendsBetween(track, frame, cuts[index + 1] ?? frame, tolerance),
  ]);
}

const rounded = (value: number): number => Number(value.toFixed(2));

function declarationsOf(pose: Pose | undefined, nearest: Pose | undefined): string[] {
  const { x = 0, y = 0, turn } = pose ?? nearest ?? {};
  const rotation = turn === undefined ? '' : ` rotate(${rounded(turn)}rad)`;
  return [`transform:translate(${rounded(x)}px,${rounded(y)}px)${rotation}`, `opacity:${pose ? 1 : 0}`];
}

/** CSS that plays a track on the elements of class `name`, and otherwise leaves them as in the frame `poster`. */
export function animationOf(name: string, track: Track, poster: number, tolerance: number): string {
  const at = (frame: number): string[] =>
    declarationsOf(
      track[frame],
      track[frame - 1] ?? track[frame + 1] ?? track.findLast((pose, before) => pose && before < frame),
    );
  const frames = keyFramesOf(track, tolerance);
  // The browser works out every animated property in every frame, even one that never changes.
  const constant = at(poster).filter((each) => frames.every((frame) => at(frame).includes(each)));
  const changing = (frame: number): string[] => at(frame).filter((each) => !constant.includes(each));
  const still = at(poster).join(';');
  if (changing(poster).length === 0) return `.${name}{${still}}`;
  const steps = frames.map(
    (frame) => `${rounded((100 * frame) / (track.length - 1))}%{${changing(frame).join(';')}}`,
  );
  return `.${name}{${still};animation-name:${name}}@keyframes ${name}{${steps.join('')}}`;
}
