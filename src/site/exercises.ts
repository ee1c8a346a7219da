import type { ExerciseDefinition } from '../exercise/definition.ts';

const modules = import.meta.glob<Record<string, ExerciseDefinition>>('/content/*/exercises/index.ts', {
  import: 'default',
});

export async function loadExercise(chapter: string, id: string): Promise<ExerciseDefinition> {
  const definition = (await modules[`/content/${chapter}/exercises/index.ts`]?.())?.[id];
  if (!definition) throw new Error(`content/${chapter}/exercises/index.ts has no exercise "${id}"`);
  return definition;
}
