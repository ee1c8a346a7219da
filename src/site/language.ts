import { readPreference, savePreference } from './preferences.ts';
import { currentSection } from './section.ts';

/** Makes the links to the other language keep the reader's section. */
export function connectLanguageLinks(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-other-language]')) {
    const aim = (): void => {
      // A short last section never reaches the middle of the screen, so an anchor that is in view wins.
      const { top = -1 } = document.querySelector(':target')?.getBoundingClientRect() ?? {};
      link.hash = top >= 0 && top < innerHeight ? location.hash : (currentSection() ?? location.hash);
    };
    // Before a click, and before "open in a new tab".
    for (const event of ['pointerdown', 'focus', 'click']) link.addEventListener(event, aim);
    link.addEventListener('click', () => savePreference('language', link.hreflang));
  }
}

/** Offers the other language, once, to a browser that prefers it. */
export function offerOtherLanguage(): void {
  const offer = document.querySelector<HTMLElement>('[data-language-offer]');
  if (!offer || readPreference('language')) return;
  const family = (tag: string): string => tag.slice(0, 2).toLowerCase();
  const [here, there] = [family(document.documentElement.lang), family(offer.lang)];
  offer.hidden =
    navigator.languages.map(family).find((wanted) => wanted === here || wanted === there) !== there;
  offer.querySelector('button')?.addEventListener('click', () => {
    savePreference('language', document.documentElement.lang);
    offer.hidden = true;
  });
}
