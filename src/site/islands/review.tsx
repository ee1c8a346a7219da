import type { ReactElement } from 'react';
import { CARD, type Deck, type Item, type PreparedItem } from '../../exercise/review/items.ts';
import { Review, type ReviewProps } from '../../exercise/review/Review.tsx';
import { loadExercise } from '../exercises.ts';

async function load(deck: Deck): Promise<Item[]> {
  const prepared = (await (await fetch(deck.source)).json()) as PreparedItem[];
  return Promise.all(
    prepared
      .filter(({ key }) => deck.keys.includes(key))
      .map(async (item) => ({
        ...item,
        deck,
        definition: item.id ? await loadExercise(deck.slug, item.id) : CARD,
      })),
  );
}

export default function reviewIsland(props: Omit<ReviewProps, 'load'>): ReactElement {
  return <Review {...props} load={load} />;
}
