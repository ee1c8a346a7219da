const TOKEN = /<(\/?)(\w+)([^>]*)>|[^<]+/g;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#x27': "'" };

interface OpenElement {
  tag: string;
  isHidden: boolean;
  parts: string[];
}

/**
 * The words of our own HTML, with its MathML written out on one line, such as "(A⋅B)/(‖B‖)". It reads the
 * string itself, because the prerender has no DOM.
 */
export function oneLine(html: string): string {
  const words: string[] = [];
  const open: OpenElement[] = [];
  const add = (text: string): number => (open.at(-1)?.parts ?? words).push(text);
  for (const [token, closing, tag, attributes = ''] of html.matchAll(TOKEN)) {
    if (!tag) add(token.replace(/&(#?\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity));
    else if (closing) add(spell(open.pop()));
    else if (tag !== 'br' && !attributes.endsWith('/'))
      open.push({ tag, isHidden: attributes.includes('aria-hidden="true"'), parts: [] });
  }
  return words.join('').trim();
}

function spell(element?: OpenElement): string {
  if (!element || element.isHidden) return '';
  const [first, second, third] = element.parts;
  switch (element.tag) {
    case 'mfrac':
      return `(${first})/(${second})`;
    case 'msqrt':
      return `√(${element.parts.join('')})`;
    case 'msup':
      return second === '′' ? first + second : `${first}^${second}`;
    case 'msubsup':
      return `${first}${second}^${third}`;
    default:
      return element.parts.join('');
  }
}
