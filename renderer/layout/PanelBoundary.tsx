import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { messageOf } from '../ui/format';

interface BoundaryState {
  failure: string | undefined;
}

/** Keeps one panel's failure from blanking the editor, so the scene can still be saved. */
export class PanelBoundary extends Component<{ title: string; children: ReactNode }, BoundaryState> {
  override state: BoundaryState = { failure: undefined };

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { failure: messageOf(error) };
  }

  override render() {
    if (this.state.failure === undefined) return this.props.children;
    return (
      <EmptyState
        icon={TriangleAlert}
        title={`${this.props.title} stopped working. Your scene is unharmed.`}
        action={<Button onClick={() => this.setState({ failure: undefined })}>Try Again</Button>}
      >
        {this.state.failure}
      </EmptyState>
    );
  }
}
