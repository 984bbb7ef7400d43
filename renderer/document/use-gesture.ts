import { useEffect, useState } from 'react';
import type { Scene } from '../../app/scene/types';
import { beginGesture, endGesture, updateGesture, useDocument } from './document';

export interface ControlGesture {
  /** Until `release`, changes make one undo step. */
  hold: () => void;
  release: () => void;
  change: (label: string, change: (start: Scene) => Scene) => void;
}

/** A control's edits. Its gesture opens at the first real change, and it never ends one that is not its own. */
export function useGesture(): ControlGesture {
  const [gesture] = useState(createGesture);
  useEffect(() => gesture.release, [gesture]);
  return gesture;
}

function createGesture(): ControlGesture {
  let held = false;
  let own: object | undefined;
  const isOpen = () => own !== undefined && own === useDocument.getState().gesture;
  const release = () => {
    held = false;
    if (isOpen()) endGesture();
  };
  return {
    hold: () => {
      release();
      held = true;
    },
    release,
    change: (label, change) => {
      if (!isOpen()) beginGesture(label);
      own = useDocument.getState().gesture;
      updateGesture(change);
      if (!held) endGesture();
    },
  };
}
