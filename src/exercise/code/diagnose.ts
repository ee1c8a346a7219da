import { agrees, numbersIn } from './answers.ts';
import type { Case } from './cases.ts';
import type { MistakeName } from './tasks/task.ts';

export interface Answered extends Case {
  answer: unknown;
}

/**
 * The known mistake that gives the reader's answer to `shown` and best explains the rest. One match could
 * be luck, above all on null or zero, which many faults produce. So those must be backed by half of the
 * wrong answers, while any other value need only be matched a few times: the code may have a second fault.
 */
export function diagnose(shown: Answered, all: Answered[]): MistakeName | null {
  const answered = all.filter(({ task }) => task === shown.task);
  const wrong = answered.filter(({ answer, expected }) => !agrees(answer, expected));
  const isTelling = numbersIn(shown.answer).some((n) => n !== 0 && Number.isFinite(n));
  const needed = isTelling ? Math.min(3, wrong.length) : wrong.length / 2;

  const candidates = Object.entries(shown.task.mistakes).flatMap(([name, mistake]) => {
    const matches = ({ input, answer }: Answered): boolean => agrees(answer, mistake(input));
    if (!matches(shown) || wrong.filter(matches).length < needed) return [];
    return [{ name: name as MistakeName, score: answered.filter(matches).length }];
  });
  return candidates.sort((first, second) => second.score - first.score)[0]?.name ?? null;
}
