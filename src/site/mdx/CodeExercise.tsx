import type { ReactElement } from 'react';
import { CHAPTERS, CODE_IDS, type CodeId } from '../../exercise/code/catalog.ts';
import type Prompts from '../../exercise/code/prompts/en.ts';
import { referenceSource } from '../../exercise/code/references.ts';
import { callableIn, starterOf } from '../../exercise/code/starters.ts';
import { richText } from '../../text/rich-text.ts';
import { useRendering } from '../server/context.ts';
import { Island } from '../server/Island.tsx';
import { stringsIn } from '../server/strings.ts';
import { highlight } from './highlight.ts';

/** An exercise in which the reader writes a function. */
export function CodeExercise({ id }: { id: CodeId }): ReactElement {
  const { slug, language } = useRendering().page;
  if (CHAPTERS[id] !== slug) {
    const here = CODE_IDS.filter((each) => CHAPTERS[each] === slug).join(', ');
    throw new Error(`<CodeExercise id="${id}" /> does not belong in ${slug}, which has: ${here || 'none'}`);
  }
  const { comments, exercises } = stringsIn<typeof Prompts>('src/exercise/code/prompts', language);
  const { prompt, hints } = exercises[id];
  const props = {
    id,
    starter: starterOf(id, comments),
    callable: callableIn(id),
    lesson: {
      prompt: richText(prompt),
      hints: hints.map((hint) => richText(hint)),
      solution: highlight(referenceSource(id).trimEnd()),
    },
    text: stringsIn('src/exercise/code/text', language),
    words: stringsIn('src/exercise/text', language),
    kit: stringsIn('src/figure/text', language),
  };
  return <Island name="code-exercise" className="wide bleed" props={props} lazy />;
}
