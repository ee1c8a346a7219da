import type { Values } from '../text/fill.ts';
import { isWithin, partsOf, possible, TOLERANCE } from './answers.ts';
import type { ExerciseDefinition, Problem } from './definition.ts';
import { createRandom } from './random.ts';

/** The tests hold a generator to 200 draws on average, so no seed will ever come near this. */
const MAX_DRAWS = 20_000;

export function startOf({ figure }: ExerciseDefinition, problem: Problem): object {
  return { ...figure?.initial, ...problem.state };
}

/** A typed exercise's text may use `{answer}` without listing it. */
export function valuesOf(problem: Problem): Values {
  const isTyped = problem.kind === 'number' || problem.kind === 'vector';
  return isTyped ? { answer: problem.answer, ...problem.values } : { ...problem.values };
}

/** Names the first two of the answer and its mistakes that a grader could not tell apart. */
function clash<T>(answers: [string, T][], isSame: (a: T, b: T) => boolean): string | undefined {
  return answers.flatMap(([name, answer], index) =>
    answers
      .slice(0, index)
      .flatMap(([other, earlier]) => (isSame(answer, earlier) ? `"${name}" is the same as "${other}"` : [])),
  )[0];
}

function flawOf(definition: ExerciseDefinition, problem: Problem): string | undefined {
  if (problem.kind === 'drag') {
    const start = startOf(definition, problem);
    if (problem.isSolved(start)) return 'it starts solved';
    const solved = { ...start, ...problem.solution };
    const passing = possible(problem.mistakes).find(([, holds]) => holds(solved));
    return passing && `"${passing[0]}" holds for the solution`;
  }
  if (problem.kind === 'choice')
    return clash([['answer', problem.answer], ...possible(problem.mistakes)], Object.is);
  return clash([['answer', problem.answer], ...possible(problem.mistakes)], (a, b) =>
    isWithin(2 * TOLERANCE, partsOf(a), partsOf(b)),
  );
}

/** The problem for a seed. Draws again until no mistake would pass, or be taken for another. */
export function drawProblem(definition: ExerciseDefinition, seed: number): Problem {
  const random = createRandom(seed);
  let flaw: string | undefined = 'the generator returned null';
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const drawn = definition.generate(random);
    if (!drawn) continue;
    const problem = { ...drawn, kind: definition.kind } as Problem;
    flaw = flawOf(definition, problem);
    if (!flaw) return problem;
  }
  throw new Error(`No fair problem in ${MAX_DRAWS} draws from seed ${seed}: ${flaw}`);
}

/** The first seed from `candidate` on whose problem looks different from that of `seed`. */
export function otherSeed(definition: ExerciseDefinition, seed: number, candidate: number): number {
  const look = (of: number): string => JSON.stringify(drawProblem(definition, of));
  const candidates = Array.from({ length: 20 }, (_, step) => candidate + step);
  return candidates.find((other) => look(other) !== look(seed)) ?? candidate;
}
