import { useState, type ReactElement } from 'react';
import { useProgress } from '../../../exercise/useProgress.ts';
import { fill } from '../../../text/fill.ts';
import { PRESETS, type PresetName } from '../model/presets.ts';
import type { Shelf } from '../model/shelf.ts';
import { copyLink } from './address.ts';
import { Button } from './Button.tsx';
import type { ViewProps } from './props.ts';
import { ShelfPanel } from './ShelfPanel.tsx';
import { TOOLS, type Tool } from './useTools.ts';

/** The presets, and the reader's own tables. */
export function TableBar({ session, shelf, text, kit }: ViewProps & { shelf: Shelf }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const count = Object.values(useProgress().scenes).filter((table) => !table?.deleted).length;
  function choose(name: PresetName): void {
    shelf.openPreset(name);
    const isStill =
      session.scene.balls.length === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (!isStill) session.play();
  }
  return (
    <div className="scenes">
      <div className="bar presets">
        <span>{kit.tryThese}</span>
        {(Object.keys(PRESETS) as PresetName[]).map((name) => (
          <Button key={name} label={text.presets[name]} onClick={() => choose(name)} />
        ))}
      </div>
      <div className="bar showing">
        <strong data-readout="table">{shelf.showing.name}</strong>
        <Button
          label={fill(text.shelf.button, { count })}
          icon="shelf"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        />
        <Button label={text.copyLink} icon="link" onClick={() => void copyLink(session)} />
      </div>
      {isOpen && <ShelfPanel {...{ shelf, text }} />}
    </div>
  );
}

export function ToolBar({
  session,
  state,
  text,
  tool,
  onTool,
}: ViewProps & { tool: Tool; onTool(tool: Tool): void }): ReactElement {
  const { past, future } = state.history;
  function choose(name: Tool): void {
    onTool(name);
    session.select(null);
  }
  return (
    <div className="bar tools">
      <div role="group" aria-label={text.tool}>
        {TOOLS.map((name) => (
          <Button
            key={name}
            label={text.tools[name]}
            icon={name}
            aria-pressed={name === tool}
            onClick={() => choose(name)}
          />
        ))}
      </div>
      <Button label={text.undo} icon="undo" iconOnly isOff={past.length === 0} onClick={session.undo} />
      <Button label={text.redo} icon="redo" iconOnly isOff={future.length === 0} onClick={session.redo} />
    </div>
  );
}

export function Transport({ session, state: { isPlaying }, text, kit }: ViewProps): ReactElement {
  const action = isPlaying ? 'pause' : 'play';
  return (
    <div className="bar transport">
      <Button label={kit[action]} icon={action} className="primary" onClick={session[action]} />
      <Button label={text.nextImpact} icon="next" onClick={session.toNextImpact} />
      <Button label={text.rewind} icon="rewind" onClick={session.rewind} />
    </div>
  );
}
