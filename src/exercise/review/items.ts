import { choiceExercise, type ExerciseDefinition } from '../definition.ts';
import type { Typeset } from '../prepare.ts';

/** A chapter, as the review knows it before loading its questions. */
export interface Deck {
  slug: string;
  title: string;
  number?: number;
  /** The chapter's page, and the JSON of its questions. */
  href: string;
  source: string;
  /** The id of each question in the progress store. */
  keys: string[];
}

export interface PreparedItem extends Typeset {
  key: string;
  /** The exercise's id. A card has none. */
  id?: string;
}

export interface Item extends PreparedItem {
  deck: Deck;
  definition: ExerciseDefinition;
}

export const CARD = choiceExercise(() => ({ answer: 'right' }));
