import { memo, type ReactElement } from 'react';
import type { PartProps } from './part.ts';

interface Props<State extends object> extends Omit<PartProps<State>, 'actions'> {
  announced: State | null;
  helpId: string;
}

function SpokenView<State extends object>(props: Props<State>): ReactElement {
  const { definition, text, kit, announced, helpId } = props;
  const kinds = Object.values(definition.handles ?? {}).flatMap(({ steering }) => steering?.kind ?? []);
  return (
    <>
      <p id={helpId} hidden>
        {kit.handleHelp}
      </p>
      {[...new Set(kinds)].map((kind) => (
        <p key={kind} id={helpId + kind} hidden>
          {kit.steeringHelp[kind]}
        </p>
      ))}
      <p className="visually-hidden" aria-live="polite">
        {announced && definition.scene(announced, text).summary}
      </p>
    </>
  );
}

/** For a screen reader: the keys of each kind of handle, and the result of the last change. */
export const Spoken = memo(SpokenView) as typeof SpokenView;
