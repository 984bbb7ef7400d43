import { addAfterEffect, useThree } from '@react-three/fiber';
import { useEffect } from 'react';
import { Matrix4 } from 'three';
import { cameraLens } from './camera-lens';
import { ToolController, useFeedback } from './controller';
import { listenForToolInput } from './input';
import { repaint, showThrough } from './paint/overlay';
import { selection } from './selected';

/** Connects the tools to the Canvas's pointer and camera. What they show is painted on `<ToolOverlay/>`. */
export function ToolLayer() {
  const get = useThree((state) => state.get);

  useEffect(() => {
    const canvas = get().gl.domElement;
    const lensNow = () => cameraLens(get().camera, get().size.width, get().size.height);
    const controller = new ToolController();
    const listening = new AbortController();
    const repoint = listenForToolInput(canvas, controller, lensNow, listening.signal);
    const seen = { pose: new Matrix4(), projection: new Matrix4(), size: {} };

    // Straight after the scene is drawn, so that handles never lag behind it.
    const stopFollowingCamera = addAfterEffect(() => {
      // A backdrop's outline comes from its model, which moves only as the scene is drawn.
      if (selection().some(({ kind }) => kind === 'backdrops')) repaint();
      const { camera, size } = get();
      if (seen.pose.equals(camera.matrixWorld) && seen.projection.equals(camera.projectionMatrix) && seen.size === size)
        return;
      seen.pose.copy(camera.matrixWorld);
      seen.projection.copy(camera.projectionMatrix);
      seen.size = size;
      showThrough(lensNow(), size.width, size.height);
      repoint();
      repaint();
    });
    const stopSettingCursor = useFeedback.subscribe(({ feedback }) =>
      canvas.style.setProperty('cursor', feedback.cursor ?? ''),
    );
    get().invalidate();

    return () => {
      stopFollowingCamera();
      stopSettingCursor();
      listening.abort();
      controller.dispose();
    };
  }, [get]);

  return null;
}
