import { ballAt } from '../motion.ts';
import { advance, vec } from '../vec2.ts';
import type { Leg } from './leg.ts';
import type { Bounce, StepReport } from './types.ts';

/** One leg giving way to the next with a bounce. */
interface Turn {
  ball: number;
  time: number;
  arriving: Leg;
  leaving: Leg;
}

/** What a step notes down as it goes. */
export interface Log {
  seconds: number;
  turns: Turn[];
  capped: number[];
}

/** Sorting and describing bounces takes a third of a busy step, so it waits until someone asks. */
export function reportOf({ seconds, turns, capped }: Log): StepReport {
  let bounces: Bounce[] | undefined;
  return {
    seconds,
    capped,
    get bounces() {
      return (bounces ??= turns.sort((first, second) => first.time - second.time).flatMap(bouncesOf));
    },
  };
}

function bouncesOf({ ball, time, arriving, leaving }: Turn): Bounce[] {
  const { position: center, velocity: before } = ballAt(arriving, arriving.duration);
  const after = vec(leaving.velocity.x, leaving.velocity.y);
  return leaving.struck.map(({ wall, normal, distance, feature }) => {
    const impact = {
      time,
      center,
      point: advance(center, normal, -distance),
      normal: vec(normal.x, normal.y),
      feature,
    };
    return { ball, wall: wall.id, time, impact, before, after };
  });
}
