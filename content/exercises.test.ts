// Finds every chapter's exercises and cards, in every language.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { possible } from '../src/exercise/answers.ts';
import { drawProblem } from '../src/exercise/draw.ts';
import { cardTextOf } from '../src/exercise/prepare.ts';
import { exerciseKey, firstSeed } from '../src/exercise/progress/index.ts';
import {
  checkAttempts,
  checkGrading,
  checkText,
  mistakesWithinReach,
  slotsOf,
} from '../src/exercise/testing/check.ts';
import { prepareExercise } from '../src/site/server/exercises.ts';
import { wordsIn } from '../src/site/server/words.ts';
import { ALL_LANGUAGES, SOURCE_LANGUAGE } from '../src/text/languages.ts';
import { SWEPT_LANGUAGES } from '../tools/testing/languages.ts';

const SEEDS = Array.from({ length: 500 }, (_, index) => index + 1);

const chapters = Object.entries(
  import.meta.glob('./*/exercises/index.ts', { eager: true, import: 'default' }),
).map(([path, table]) => ({ chapter: path.split('/')[1], table }));

const textOf = async (chapter, id, language = SOURCE_LANGUAGE) =>
  (await prepareExercise(chapter, id, language)).text;

function forEverySeed(drawn, check) {
  drawn.forEach(({ seed, problem }) => {
    try {
      check(problem);
    } catch (cause) {
      throw new Error(`Seed ${seed}: ${cause.message}\n${JSON.stringify(problem)}`, { cause });
    }
  });
}

describe.each(chapters)('$chapter', ({ chapter, table: definitions }) => {
  const ids = Object.keys(definitions);

  test('has five exercises or more, with a number and a drag goal among them, and cards', () => {
    expect(ids.length).toBeGreaterThanOrEqual(5);
    expect(Object.values(definitions).map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['number', 'drag']),
    );
    expect(wordsIn(chapter, SOURCE_LANGUAGE, 'cards')).not.toEqual([]);
  });

  test.each(ALL_LANGUAGES)('has cards whose options all differ, in %s', (language) => {
    for (const card of wordsIn(chapter, language, 'cards')) {
      const options = Object.values(cardTextOf(card).options);
      expect(new Set(options).size, card.id).toBe(options.length);
    }
  });

  test.each(ALL_LANGUAGES)('has the text of each, and shows each once, in %s', (language) => {
    const page = readFileSync(`content/${chapter}/${language}/lesson.mdx`, 'utf8');
    const placed = [...page.matchAll(/<Exercise id="(.*?)"/g)].map(([, id]) => id);
    expect(placed.sort()).toEqual(ids.toSorted());
    expect(
      wordsIn(chapter, language, 'exercises')
        .map(({ id }) => id)
        .sort(),
    ).toEqual(ids.toSorted());
  });

  describe.each(ids)('%s', (id) => {
    const definition = definitions[id];
    const seeds = [firstSeed(exerciseKey(chapter, id)), ...SEEDS];
    let cached;
    let draws = 0;
    const counting = { ...definition, generate: (random) => (draws++, definition.generate(random)) };
    const drawn = () => (cached ??= seeds.map((seed) => ({ seed, problem: drawProblem(counting, seed) })));
    const problems = () => drawn().map(({ problem }) => problem);

    test('is solvable, does not start solved, and tells its mistakes apart', async () => {
      const text = await textOf(chapter, id);
      forEverySeed(drawn(), (problem) => checkGrading(definition, problem, text));
      expect(new Set(problems().map((problem) => JSON.stringify(problem))).size).toBeGreaterThan(2);
      expect(draws / seeds.length, 'draws for each problem').toBeLessThan(200);
    });

    test.each(SWEPT_LANGUAGES)('has every message, and a value for every slot, in %s', async (language) => {
      const text = await textOf(chapter, id, language);
      expect(text.hints.length, 'hints').toBeGreaterThan(0);
      expect(Boolean(text.figure), 'figure text').toBe(Boolean(definition.figure));
      if (definition.kind === 'drag') expect(text.miss, 'miss').toBeTruthy();
      const made = new Set(problems().flatMap(({ mistakes }) => possible(mistakes).map(([name]) => name)));
      expect(Object.keys(text.mistakes).sort(), 'mistakes').toEqual([...made].sort());

      const slots = {
        always: slotsOf([text.prompt, text.solution, ...text.hints, ...Object.values(text.options)].join('')),
        miss: slotsOf(text.miss),
        mistakes: Object.fromEntries(
          Object.entries(text.mistakes).map(([name, html]) => [name, slotsOf(html)]),
        ),
      };
      forEverySeed(drawn(), (problem) => checkText(definition, problem, text, slots));
      if (definition.kind !== 'drag') return;
      forEverySeed(drawn().slice(0, 6), (problem) => checkAttempts(definition, problem, text, slots));
    });

    if (definition.kind === 'drag') {
      test('has no mistake that a reader cannot make', async () => {
        const text = await textOf(chapter, id);
        const unmade = new Set(Object.keys(text.mistakes ?? {}));
        for (const problem of problems().slice(0, 50)) {
          if (unmade.size === 0) break;
          for (const name of mistakesWithinReach(definition, problem, text)) unmade.delete(name);
        }
        expect([...unmade]).toEqual([]);
      });
    }
  });
});

test('no two exercises open with the same numbers', () => {
  const openings = chapters.flatMap(({ chapter, table }) =>
    Object.entries(table).map(([id, definition]) =>
      JSON.stringify(drawProblem(definition, firstSeed(exerciseKey(chapter, id))).values),
    ),
  );
  expect(openings.filter((values, index) => openings.indexOf(values) < index)).toEqual([]);
});
