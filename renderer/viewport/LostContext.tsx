import { useThree } from '@react-three/fiber';
import { useEffect } from 'react';
import { dismissTopic, notify } from '../notices/notices';

const topic = 'graphics';

/** A driver's reset takes the WebGL context. three.js fills the next one again, but only when asked for a frame. */
export function LostContext() {
  const canvas = useThree(({ gl }) => gl.domElement);
  const invalidate = useThree((three) => three.invalidate);
  useEffect(() => {
    const listening = new AbortController();
    const detail = 'Your scene is safe. If the view does not come back, save and start Greenwave again.';
    const onLost = () => notify('error', 'The graphics driver has stopped', detail, { topic });
    const onRestored = () => {
      dismissTopic(topic);
      invalidate();
    };
    canvas.addEventListener('webglcontextlost', onLost, listening);
    canvas.addEventListener('webglcontextrestored', onRestored, listening);
    return () => listening.abort();
  }, [canvas, invalidate]);
  return null;
}
