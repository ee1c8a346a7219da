import { useState, type ReactElement } from 'react';
import { fill } from '../../text/fill.ts';
import { progress } from '../progress/index.ts';
import { createRandom, freshSeed } from '../random.ts';
import { useProgress } from '../useProgress.ts';
import { takeFocus } from '../view/focus.ts';
import { useAwake } from '../view/useAwake.ts';
import { DeckPicker } from './DeckPicker.tsx';
import type { Deck, Item } from './items.ts';
import { advanceRound, chooseItems, startRound, type Round } from './round.ts';
import { Summary } from './Summary.tsx';
import { Turn, type Tables } from './Turn.tsx';

export interface ReviewProps extends Tables {
  decks: Deck[];
  /** Inside a chapter: no choice of chapters, and every question, due or not. */
  isShort: boolean;
  load(deck: Deck): Promise<Item[]>;
}

export function Review({ decks, isShort, load, ...tables }: ReviewProps): ReactElement {
  const { text } = tables;
  const { places, reviews } = useProgress();
  const isAwake = useAwake();
  const [picked, setPicked] = useState<Deck[]>();
  const [status, setStatus] = useState<'loading' | 'failed' | 'chooseOne'>();
  const [session, setSession] = useState<{ items: Item[]; round: Round } | 'stopped'>();

  const begun = decks.filter(({ slug, keys }) => places[slug] || keys.some((key) => reviews[key]));
  const chosen = picked ?? (begun.length > 0 ? begun : decks.slice(0, 1));

  async function start(): Promise<void> {
    if (chosen.length === 0) return setStatus('chooseOne');
    setStatus('loading');
    const loaded = await Promise.all(chosen.map(load)).catch(() => setStatus('failed'));
    if (!loaded) return;
    const random = createRandom(freshSeed());
    const keys = loaded.flat().map(({ key }) => key);
    const queue = isShort
      ? random.shuffle(keys)
      : chooseItems(keys, progress.snapshot().reviews, new Date(), random);
    setSession({ items: loaded.flat().filter(({ key }) => queue.includes(key)), round: startRound(queue) });
    setStatus(undefined);
  }

  function body(): ReactElement {
    if (typeof session === 'object') {
      const { items, round } = session;
      const item = items.find(({ key }) => key === round.queue[0]);
      const stop = (): void => setSession('stopped');
      if (!item) return <Summary {...{ round, text }} keys={items.map(({ key }) => key)} onAgain={stop} />;
      const next = (remembered: boolean): void =>
        setSession({ items, round: advanceRound(round, remembered) });
      return <Turn key={round.turn} {...{ item, round, isShort, ...tables }} onNext={next} onStop={stop} />;
    }
    return (
      <>
        {isShort ? (
          <p>{fill(text.shortIntro, { count: decks[0]?.keys.length ?? 0 })}</p>
        ) : (
          <DeckPicker {...{ decks, chosen, text }} onChange={setPicked} />
        )}
        <div className="review-start">
          <button type="button" className="primary" ref={session && takeFocus} onClick={start}>
            {text.start}
          </button>
          <span role="status">{status && text[status]}</span>
        </div>
      </>
    );
  }

  const heading = isShort ? text.shortHeading : text.heading;
  return (
    <fieldset className="exercise review" aria-label={heading} disabled={!isAwake} data-review="">
      <p className="eyebrow">
        <span>{heading}</span> <code>while (!remembered) practise();</code>
      </p>
      {body()}
    </fieldset>
  );
}
