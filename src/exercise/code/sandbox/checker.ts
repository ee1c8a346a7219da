// The worker that calls the reader's functions on each case. The page judges the answers.
import type { Ball, Segment, Vec2 } from '../../../core/types.ts';
import type { FunctionName } from '../catalog.ts';
import { describeThrown, lockDown } from './inside.ts';
import type { Call, CheckReply, Reaction, Returned } from './messages.ts';
import { react } from './reactions.ts';
import { plainCopy, showRounded } from './values.ts';

type ReaderFunction = (...args: unknown[]) => unknown;

const MOST_BOUNCES_DRAWN = 60;

export function serve(load: () => Record<FunctionName, ReaderFunction>): void {
  const { listen, reply, renewLog } = lockDown<Call[], CheckReply>();
  listen((calls) => {
    const functions = load();
    const missing = calls.find(({ name }) => typeof functions[name] !== 'function')?.name ?? null;
    reply({ type: 'loaded', missing });
    if (missing) return;
    for (const { name, input } of calls) {
      renewLog();
      try {
        reply({ type: 'returned', returned: callWith(functions[name], input) });
      } catch (error) {
        reply({ type: 'threw', thrown: describeThrown(error) });
      }
    }
  });
}

function callWith(call: ReaderFunction, input: object): Returned {
  const args: Record<string, unknown> = JSON.parse(JSON.stringify(input));
  const before = new Map(Object.entries(args).map(([name, value]) => [name, JSON.stringify(value)]));
  const bounces: Vec2[] = [];
  const reaction = args.onBounce as Reaction | undefined;
  if (reaction) {
    before.delete('onBounce');
    if (reaction === 'break') before.delete('walls');
    args.onBounce = (ball: Ball, wall: Segment): Ball => {
      if (bounces.length < MOST_BOUNCES_DRAWN) bounces.push(plainCopy(ball?.position) as Vec2);
      return react(reaction, ball, wall, args.walls as Segment[]);
    };
  }
  const value = call(...Object.values(args));
  const changed = [...before].find(([name, json]) => JSON.stringify(args[name]) !== json)?.[0] ?? null;
  return { value: plainCopy(value), shown: showRounded(value), changed, bounces };
}
