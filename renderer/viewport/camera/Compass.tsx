import { addAfterEffect } from '@react-three/fiber';
import { useEffect, useRef } from 'react';
import { faceNorth, toggleTopDown } from './camera-state';
import { rig, useCameraMode } from './rig';

/** Says where north is, and switches between the perspective and top-down views. */
export function Compass() {
  const rose = useRef<SVGSVGElement>(null);
  const topDown = useCameraMode((mode) => mode.topDown);

  useEffect(
    () => addAfterEffect(() => rose.current?.style.setProperty('--turn', `${topDown ? 0 : rig.yaw}rad`)),
    [topDown],
  );

  return (
    <div className="viewport-compass">
      <button type="button" aria-label="Face north" title="Face north (−Z)" onClick={faceNorth}>
        <svg ref={rose} viewBox="-24 -24 48 48" aria-hidden>
          <path className="north" d="M0-10 4.5 2h-9z" />
          <path className="south" d="M0 14 4.5 2h-9z" />
          <path className="ticks" d="M-21 0h4M17 0h4M0 18v3" />
          <text y="-16">N</text>
        </svg>
      </button>
      <button
        type="button"
        aria-label="Top-down 2D"
        aria-pressed={topDown}
        title="Top-down 2D (2)"
        onClick={toggleTopDown}
      >
        2D
      </button>
    </div>
  );
}
