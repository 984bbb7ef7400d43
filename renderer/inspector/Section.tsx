import type { ReactNode } from 'react';
import { Tooltip } from '../ui/Tooltip';

export function Section({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }) {
  return (
    <section className="inspector-section" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {aside}
      </header>
      {children}
    </section>
  );
}

/** A row that is read, not edited. */
export function Readout({ label, hint, children }: { label: string; hint: string; children: ReactNode }) {
  return (
    <div className="field readout" role="group" aria-label={label}>
      <Tooltip label={hint} side="left">
        <span className="field-label truncated">{label}</span>
      </Tooltip>
      <div className="field-control">{children}</div>
    </div>
  );
}
