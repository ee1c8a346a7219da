import type { ExerciseText } from '../../exercise/definition.ts';
import { typesetExercise, type Typeset } from '../../exercise/prepare.ts';
import type { Language } from '../../text/languages.ts';
import { loadExercise } from '../exercises.ts';
import { stringsIn } from './strings.ts';

export async function prepareExercise(chapter: string, id: string, language: Language): Promise<Typeset> {
  const folder = `content/${chapter}/exercises`;
  const definition = await loadExercise(chapter, id);
  const text = stringsIn<Record<string, ExerciseText>>(folder, language)[id];
  if (!text) throw new Error(`${folder}/${language}.ts has no text for "${id}"`);
  return typesetExercise(text, definition.figure);
}
