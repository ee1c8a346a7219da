import { type Fault, NOWHERE, type Place } from './fault.ts';
import { startThread } from './frame.ts';
import type { Report, Thrown } from './messages.ts';

/** The watchdog counts ticks, not time, so a page that stalls does not blame the reader's code. */
const TICK_MS = 100;
const SECONDS_TO_START = 20;

export interface Program {
  text: string;
  /** Finds the first of these lines of `text` that is the reader's own. */
  locate(lines: number[]): Place;
}

export interface Listener<Reply> {
  reply(reply: Reply): void;
  /** Null marks where lines were left out. */
  log(text: string | null): void;
  /** The sandbox has closed itself. */
  fault(fault: Fault): void;
}

export interface Sandbox<Request> {
  /** Sends a request, and starts the watchdog. */
  ask(request: Request): void;
  /** Stops the watchdog: the request has been answered in full. */
  rest(): void;
  close(): void;
}

export function exceptionFault({ message, stack }: Thrown, program: Program): Fault {
  const lines = [...stack.matchAll(/:(\d+):\d+\)?$/gm)].map((match) => Number(match[1]));
  return { kind: 'exception', message, ...program.locate(lines) };
}

export function openSandbox<Request, Reply>(
  program: Program,
  listener: Listener<Reply>,
  secondsToAnswer = 1,
): Sandbox<Request> {
  let state: 'starting' | 'running' | 'closed' = 'starting';
  let watchdog: ReturnType<typeof setInterval> | undefined;
  let ticks = 0;

  const thread = startThread(program.text, {
    message(data) {
      const report = data as Report<Reply>;
      if (state === 'closed') return;
      if (report.type === 'started') [state, ticks] = ['running', 0];
      else if (report.type === 'reply') listener.reply(report.reply);
      else if (report.type === 'thrown') fail(exceptionFault(report.thrown, program));
      else listener.log(report.type === 'log' ? report.text : null);
    },
    error(text, line) {
      // The browser may be older than the syntax that the compiler accepts.
      const message = text.replace(/^(Uncaught )?(SyntaxError: )?/, '');
      const kind = state === 'starting' ? 'syntax' : 'exception';
      fail(message ? { kind, message, ...program.locate([line]) } : { kind: 'unavailable', ...NOWHERE });
    },
  }).catch(() => fail({ kind: 'unavailable', ...NOWHERE }));

  const rest = (): void => clearInterval(watchdog);

  function close(): void {
    state = 'closed';
    rest();
    void thread.then((started) => started?.end());
  }

  function fail(fault: Fault): void {
    if (state === 'closed') return;
    close();
    listener.fault(fault);
  }

  function ask(request: Request): void {
    if (state === 'closed') return;
    rest();
    ticks = 0;
    watchdog = setInterval(() => {
      const seconds = (++ticks * TICK_MS) / 1000;
      if (state === 'running' && seconds >= secondsToAnswer) fail({ kind: 'timeout', ...NOWHERE });
      else if (seconds >= SECONDS_TO_START) fail({ kind: 'unavailable', ...NOWHERE });
    }, TICK_MS);
    void thread.then((started) => started?.post(request));
  }

  return { ask, rest, close };
}
