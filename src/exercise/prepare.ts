// Runs at build time only.
import { richText } from '../text/rich-text.ts';
import type { CardText, ExerciseText } from './definition.ts';

type Names = Readonly<Record<string, string>>;

function typesetAll(table: Names = {}, as?: 'inline'): Names {
  return Object.fromEntries(Object.entries(table).map(([name, source]) => [name, richText(source, as)]));
}

/** The same table, with its Markdown and TeX turned into HTML with empty slots. */
export function typesetExercise(text: ExerciseText): ExerciseText {
  return {
    ...text,
    prompt: richText(text.prompt),
    hints: text.hints.map((hint) => richText(hint)),
    solution: richText(text.solution),
    mistakes: typesetAll(text.mistakes),
    miss: text.miss && richText(text.miss),
    options: typesetAll(text.options, 'inline'),
  };
}

/** A card is a choice whose answer is the option `right`. */
export function cardAsExercise({ prompt, right, wrong, why }: CardText): ExerciseText {
  return { prompt, hints: [], solution: why, options: { right, ...Object.fromEntries(wrong.map((option, index) => [`wrong${index}`, option])) } };
}
