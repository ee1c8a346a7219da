import type { Root, RootContent } from 'mdast';
import { visit } from 'unist-util-visit';
import { PUNCTUATION } from '../../src/text/inline-tex.ts';

/** Hands each formula to the `<Tex>` component, which throws on bad TeX and so fails the build. */
export function remarkTex() {
  return (tree: Root): void => {
    const punctuationAfter = new Map<unknown, string>();
    visit(tree, 'text', (text, index = 0, parent) => {
      const before = parent?.children[index - 1];
      const last = before?.type === 'mdxJsxTextElement' ? before.children.at(-1) : before;
      const [punctuation] = text.value.match(`^${PUNCTUATION}`) ?? [];
      if (last?.type !== 'inlineMath' || !punctuation) return;
      punctuationAfter.set(last, punctuation);
      text.value = text.value.slice(punctuation.length);
    });
    visit(tree, (node, index, parent) => {
      if (!parent || index === undefined || (node.type !== 'math' && node.type !== 'inlineMath')) return;
      const isDisplay = node.type === 'math';
      parent.children[index] = {
        type: isDisplay ? 'mdxJsxFlowElement' : 'mdxJsxTextElement',
        name: isDisplay ? 'DisplayTex' : 'Tex',
        attributes: [
          { type: 'mdxJsxAttribute', name: 'source', value: node.value },
          { type: 'mdxJsxAttribute', name: 'punctuation', value: punctuationAfter.get(node) ?? '' },
        ],
        children: [],
      } as RootContent;
    });
  };
}

/** Reads `## Title [#id]`. Ids are written out so that links survive rewording and translation. */
export function remarkHeadingIds() {
  return (tree: Root, file: { fail(reason: string, node: RootContent): never }): void => {
    visit(tree, 'heading', (heading) => {
      const last = heading.children.at(-1);
      const match = last?.type === 'text' && /\s*\[#([a-z0-9-]+)\]$/.exec(last.value);
      if (!match) return file.fail('End the heading with its id, like this: ## Title [#id]', heading);
      last.value = last.value.slice(0, match.index);
      heading.data = { ...heading.data, hProperties: { id: match[1] } };
    });
  };
}

const HAN_LINE_BREAK =
  /(?<=[\p{Script=Han}，。、：；？！「」（）])\n|\n(?=[\p{Script=Han}，。、：；？！「」（）])/gu;

/** A line break in the source shows as a space, which has no place beside Han. */
export function remarkJoinHanLines() {
  return (tree: Root): void => {
    visit(tree, 'text', (text) => {
      text.value = text.value.replace(HAN_LINE_BREAK, '');
    });
  };
}
