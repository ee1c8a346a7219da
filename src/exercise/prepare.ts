// Runs at build time only.
import type { FigureDefinition } from '../figure/definition.ts';
import { typesetFormulas } from '../figure/prepare.tsx';
import { richText } from '../text/rich-text.ts';
import type { CardText, ExerciseText } from './definition.ts';

type Names = Readonly<Record<string, string>>;

function typesetAll(table: Names = {}, as?: 'inline'): Names {
  return Object.fromEntries(Object.entries(table).map(([name, source]) => [name, richText(source, as)]));
}

export interface Typeset {
  /** The table, with its Markdown and TeX turned into HTML with empty slots. */
  text: ExerciseText;
  formulas?: Names;
}

export function typesetExercise(source: ExerciseText, figure?: FigureDefinition): Typeset {
  const text = {
    ...source,
    prompt: richText(source.prompt),
    hints: source.hints.map((hint) => richText(hint)),
    solution: richText(source.solution),
    mistakes: typesetAll(source.mistakes),
    miss: source.miss && richText(source.miss),
    options: typesetAll(source.options, 'inline'),
  };
  return { text, formulas: figure && typesetFormulas(figure) };
}

/** A card is a choice whose answer is the option `right`. */
export function cardAsExercise({ prompt, right, wrong, why }: CardText): ExerciseText {
  return {
    prompt,
    hints: [],
    solution: why,
    options: { right, ...Object.fromEntries(wrong.map((option, index) => [`wrong${index}`, option])) },
  };
}
