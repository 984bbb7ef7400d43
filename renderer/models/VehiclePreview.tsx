import { useEffect, useRef } from 'react';
import type { VehicleType } from '../../app/scene/types';
import { useModelStatus } from './load';
import { drawPortrait, PORTRAIT } from './portrait';

const RETRY_MS = 2000;

const STYLE = { display: 'block', width: '100%', maxHeight: '100%', objectFit: 'contain' } as const;

/** A picture of the type as it drives, with its nose to the right and toward the viewer. */
export function VehiclePreview({ type, paint }: { type: VehicleType; paint?: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const status = useModelStatus(type.model?.file);

  useEffect(() => {
    if (status?.state === 'loading') return;
    const target = canvas.current!;
    let [idle, retry] = [0, 0];
    function draw(): void {
      if (drawPortrait(target, type, status?.state === 'ready' ? status : undefined, paint)) return;
      clearTimeout(retry);
      retry = window.setTimeout(draw, RETRY_MS);
    }
    // Only once it is on screen and the editor has nothing better to do, so that start-up never waits for it.
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      idle = requestIdleCallback(draw, { timeout: 1500 });
    });
    observer.observe(target);
    // A reset of the graphics driver wipes the canvas.
    target.addEventListener('contextrestored', draw);
    return () => {
      observer.disconnect();
      target.removeEventListener('contextrestored', draw);
      cancelIdleCallback(idle);
      clearTimeout(retry);
    };
  }, [type, status, paint]);

  return <canvas ref={canvas} {...PORTRAIT} style={STYLE} role="img" aria-label={`Preview of ${type.name}`} />;
}
