// Laying a formula or a sentence out again for each digit is a dear part of a drag. So a changing number lies over an
// invisible copy that has noughts for digits, and the page is laid out only when that copy changes.
import { memo, useState, type ReactElement } from 'react';

export const shapeOf = (text: string): string => text.replace(/\d/g, '0');

/** A number, with any punctuation that must stay on its line. */
const NUMBER = /([([（]*[−+]?\d[\w.]*[)\],.:;°%）、，。]*)/;

interface Props {
  text: string;
  /** While set, a number may take more room but never less. */
  isChanging?: boolean;
  /** A longer text to make room for. */
  room?: string;
}

export const Cell = memo(function Cell({ text, isChanging, room = text }: Props): ReactElement {
  const [shape, setShape] = useState(() => shapeOf(room));
  if (!(isChanging && room.length <= shape.length) && shapeOf(room) !== shape) setShape(shapeOf(room));
  return (
    <span data-shape={shape}>
      <span className="digits">{text}</span>
    </span>
  );
});

/** Words, with each number among them in a cell. */
export function withCells(text: string, isChanging: boolean): (string | ReactElement)[] {
  return text
    .split(NUMBER)
    .map((piece, index) => (index % 2 ? <Cell key={index} text={piece} isChanging={isChanging} /> : piece));
}
