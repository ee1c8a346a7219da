import type { ReactElement } from 'react';
import { GLOSSARY } from '../../../content/reference/glossary.ts';
import { LANGUAGES } from '../../text/languages.ts';
import { useRendering } from '../server/context.ts';
import { stringsIn } from '../server/strings.ts';
import { Link } from './prose.tsx';

export function Glossary(): ReactElement {
  const { page, text } = useRendering();
  const other = page.language === 'en' ? 'zh-hant' : 'en';
  const meanings = stringsIn<Record<string, string>>('content/reference/meanings', page.language);
  return (
    <table className="glossary">
      <thead>
        <tr>
          <th>{text.glossary.term}</th>
          <th>{text.glossary.translation}</th>
          <th>{text.glossary.meaning}</th>
        </tr>
      </thead>
      <tbody>
        {GLOSSARY.map((term) => (
          <tr key={term.en[0]}>
            <td>
              <Link href={term.section}>{term[page.language][0]}</Link>
            </td>
            <td lang={LANGUAGES[other].tag}>{term[other][0]}</td>
            <td>{meanings[term.en[0]]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
