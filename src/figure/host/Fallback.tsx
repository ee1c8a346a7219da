import { Component, type ReactNode } from 'react';
import { fill } from '../../text/fill.ts';
import type KitText from '../text/en.ts';

interface Props {
  kit: typeof KitText;
  children: ReactNode;
}

/** Shows a message in place of a figure that throws, and leaves the rest of the page alive. */
export class Fallback extends Component<Props, { reason: string | null }> {
  override state = { reason: null };

  static getDerivedStateFromError(error: unknown): { reason: string } {
    return { reason: error instanceof Error ? error.message : String(error) };
  }

  override render(): ReactNode {
    const { kit, children } = this.props;
    if (this.state.reason === null) return children;
    return (
      <div className="figure-failed" role="alert">
        <p>{fill(kit.failed, { reason: this.state.reason })}</p>
        <button type="button" onClick={() => this.setState({ reason: null })}>
          {kit.reset}
        </button>
      </div>
    );
  }
}
