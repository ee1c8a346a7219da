import type { ReactElement } from 'react';
import { drawProblem, startOf } from '../../exercise/draw.ts';
import { exerciseKey, firstSeed } from '../../exercise/progress/index.ts';
import { drawStill } from '../../figure/prepare.tsx';
import { loadExercise } from '../exercises.ts';
import { useRendering } from '../server/context.ts';
import { prepareExercise } from '../server/exercises.ts';
import { Island } from '../server/Island.tsx';
import { stringsIn } from '../server/strings.ts';

/** One of the exercises in this page's `exercises` folder. */
export function Exercise({ id }: { id: string }): Promise<ReactElement> {
  const { slug: chapter, language } = useRendering().page;
  return Promise.all([loadExercise(chapter, id), prepareExercise(chapter, id, language)]).then(
    ([definition, { text, formulas }]) => {
      const start = startOf(definition, drawProblem(definition, firstSeed(exerciseKey(chapter, id))));
      const stills = text.figure && definition.figure?.scene(start, text.figure).panels.map(drawStill);
      const [words, kit] = ['src/exercise/text', 'src/figure/text'].map((folder) =>
        stringsIn(folder, language),
      );
      return (
        <Island
          lazy
          name="exercise"
          className="bleed"
          props={{ chapter, id, text, formulas, words, kit }}
          serverProps={{ stills }}
        />
      );
    },
  );
}
