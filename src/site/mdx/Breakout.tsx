import type { ReactElement } from 'react';
import { CHAPTERS, CODE_IDS } from '../../exercise/code/catalog.ts';
import type { CodeText } from '../../exercise/code/text/en.ts';
import { addressOf, useRendering } from '../server/context.ts';
import { Island } from '../server/Island.tsx';
import { PAGES } from '../server/pages.ts';
import { stringsIn } from '../server/strings.ts';

/** The game of chapter 10. */
export function Breakout(): ReactElement {
  const rendering = useRendering();
  const { language } = rendering.page;
  const { problems, atLine, log, logCut } = stringsIn<CodeText>('src/exercise/code/text', language);
  const links = CODE_IDS.map((id) => {
    const isWritten = PAGES.some((page) => page.slug === CHAPTERS[id] && page.language === language);
    return [id, addressOf(isWritten ? `/${CHAPTERS[id]}/` : '/', rendering)];
  });
  const props = {
    links: Object.fromEntries(links),
    text: stringsIn('content/breakout/text', language),
    gameText: stringsIn('content/breakout/game/text', language),
    codeText: { problems, atLine, log, logCut },
  };
  return <Island name="breakout" className="wide" props={props} lazy />;
}
