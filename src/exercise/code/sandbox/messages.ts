import type { Vec2 } from '../../../core/types.ts';
import type { FunctionName } from '../catalog.ts';

/** Functions cannot be sent to a worker, so a case names what its `onBounce` does. */
export type Reaction = 'carryOn' | 'steer' | 'break';

export interface Call {
  name: FunctionName;
  /** By parameter name, in the order of the signature. */
  input: object;
}

export interface Thrown {
  message: string;
  stack: string;
}

export interface Returned {
  /** A small, plain copy of the answer. */
  value: unknown;
  /** The answer as code. */
  shown: string;
  /** The parameter that the function changed, if any. */
  changed: string | null;
  bounces: Vec2[];
}

/** What any sandbox says, besides its own replies. */
export type Report<Reply> =
  | { type: 'started' }
  | { type: 'log'; text: string }
  | { type: 'logFull' }
  | { type: 'thrown'; thrown: Thrown }
  | { type: 'reply'; reply: Reply };

export type CheckReply =
  | { type: 'loaded'; missing: FunctionName | null }
  | { type: 'returned'; returned: Returned }
  | { type: 'threw'; thrown: Thrown };
