import type { CardText, ExerciseText } from '../../exercise/definition.ts';
import { cardAsExercise, typesetExercise, type Typeset } from '../../exercise/prepare.ts';
import { exerciseKey } from '../../exercise/progress/index.ts';
import type { PreparedItem } from '../../exercise/review/items.ts';
import type { Language } from '../../text/languages.ts';
import { loadExercise } from '../exercises.ts';
import type { Page } from './pages.ts';
import { hasStrings, stringsIn } from './strings.ts';

export async function prepareExercise(chapter: string, id: string, language: Language): Promise<Typeset> {
  const folder = `content/${chapter}/exercises`;
  const definition = await loadExercise(chapter, id);
  const text = stringsIn<Record<string, ExerciseText>>(folder, language)[id];
  if (!text) throw new Error(`${folder}/${language}.ts has no text for "${id}"`);
  return typesetExercise(text, definition.figure);
}

function entriesIn<Text>({ slug, language }: Page, kind: 'exercises' | 'cards'): [string, Text][] {
  const folder = `content/${slug}/${kind}`;
  return hasStrings(folder) ? Object.entries(stringsIn<Record<string, Text>>(folder, language)) : [];
}

const cardKey = ({ slug }: Page, id: string): string => `${slug}/cards/${id}`;

export function exerciseKeys(chapter: Page): string[] {
  return entriesIn(chapter, 'exercises').map(([id]) => exerciseKey(chapter.slug, id));
}

export function cardKeys(chapter: Page): string[] {
  return entriesIn(chapter, 'cards').map(([id]) => cardKey(chapter, id));
}

export function deckFile(chapter: Page): string {
  return `${chapter.path}questions.json`;
}

/** A chapter's cards and exercises, typeset, for the review to fetch. */
export async function renderDeck(chapter: Page): Promise<string> {
  const { slug, language } = chapter;
  const cards = entriesIn<CardText>(chapter, 'cards').map(([id, card]) => ({
    key: cardKey(chapter, id),
    ...typesetExercise(cardAsExercise(card)),
  }));
  const exercises = entriesIn(chapter, 'exercises').map(async ([id]) => ({
    key: exerciseKey(slug, id),
    id,
    ...(await prepareExercise(slug, id, language)),
  }));
  return JSON.stringify([...cards, ...(await Promise.all(exercises))] satisfies PreparedItem[]);
}
