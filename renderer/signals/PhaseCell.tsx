import type { ComponentProps, CSSProperties } from 'react';
import type { Phase } from '../../app/scene/types';
import { phaseSeconds } from '../../app/signals/movements';

/** One phase's stretch of a row of lights, which a click switches. */
export function PhaseCell({
  phase,
  isChosen,
  ...rest
}: ComponentProps<'button'> & { phase: Phase; isChosen: boolean }) {
  return (
    <button
      {...rest}
      style={{ '--seconds': phaseSeconds(phase) } as CSSProperties}
      data-chosen={isChosen}
      // Delete here must not take the junction that is being edited.
      onKeyDown={(event) => ['Delete', 'Backspace'].includes(event.key) && event.preventDefault()}
    />
  );
}
