/** An element's words with its MathML written out on one line, such as "(A⋅B)/(‖B‖)". */
export function oneLine(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? '';
  if (node.ariaHidden === 'true') return '';
  const parts = [...node.childNodes].map(oneLine);
  const [first, second, third] = parts;
  switch (node.localName) {
    case 'mfrac':
      return `(${first})/(${second})`;
    case 'msqrt':
      return `√(${parts.join('')})`;
    case 'msup':
      return second === '′' ? first + second : `${first}^${second}`;
    case 'msubsup':
      return `${first}${second}^${third}`;
    default:
      return parts.join('');
  }
}
