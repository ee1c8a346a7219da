import { createRandom, type Random } from '../random.ts';
import { agrees, isRecord, numbersIn } from './answers.ts';
import { type CodeId, FUNCTIONS } from './catalog.ts';
import { TASKS } from './tasks/index.ts';
import type { CaseName, Draw, Input, Task } from './tasks/task.ts';

export interface Case {
  task: Task;
  name: CaseName;
  input: Input;
  expected: unknown;
}

const RANDOM_CASES = 60;
const NUDGE = 1e-7;

/** Every check of an exercise, simplest first. The seed is fixed, so a failure stays put while it is mended. */
export function casesOf(id: CodeId, seed = 20240229): Case[] {
  return FUNCTIONS[id].flatMap((name) => {
    const task = TASKS[name];
    const named = Object.entries(task.named) as [CaseName, Input][];
    const random = randomInputs(task, createRandom(seed)).map((input) => ['random', input] as const);
    return [...named, ...random].map(([name, input]) => ({
      task,
      name,
      input,
      expected: task.expected(input),
    }));
  });
}

function randomInputs(task: Task, random: Random): Input[] {
  const draw: Draw = (low, high, step = 1) => low + step * random.int(0, (high - low) / step);
  const inputs: Input[] = [];
  while (inputs.length < RANDOM_CASES) {
    const input = task.random(draw);
    if (input && isFair(task, input, random)) inputs.push(input);
  }
  const bulk = (input: Input): number =>
    numbersIn(input).reduce((sum, n) => sum + Math.abs(n) + Math.abs(n % 1), 0);
  return inputs.sort((first, second) => bulk(first) - bulk(second));
}

/** A graze or a tie could go either way by rounding alone, and shows itself by changing under a nudge. */
function isFair(task: Task, input: Input, random: Random): boolean {
  const expected = task.expected(input);
  const nudges = numbersIn(input).map(() => (NUDGE * random.nonZero(-1000, 1000)) / 1000);
  return [1, -1].every((sign) => {
    const queue = [...nudges];
    const nudged = mapNumbers(input, (n) => n + sign * (queue.pop() ?? 0)) as Input;
    // A restitution of zero cannot be nudged down.
    return agrees(task.expected({ ...nudged, restitution: input.restitution }), expected, 1e3 * NUDGE);
  });
}

function mapNumbers(value: unknown, change: (n: number) => number): unknown {
  if (Array.isArray(value)) return value.map((item) => mapNumbers(item, change));
  if (!isRecord(value)) return typeof value === 'number' ? change(value) : value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapNumbers(item, change)]));
}
