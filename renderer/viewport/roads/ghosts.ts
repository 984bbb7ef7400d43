// Tunnels and their traffic show through the ground: faintly from above, and plainly while roads are being worked on.
import { invalidate, useFrame } from '@react-three/fiber';
import { useEffect } from 'react';
import { MathUtils } from 'three';
import { groundHeight } from '../../../app/terrain/height';
import { currentScene } from '../../document/document';
import { useSelection } from '../../document/selection';
import { useTool, type ToolId } from '../../tools/tool-state';
import { rig, useCameraMode } from '../camera/rig';
import { ghostOpacity } from '../shading/materials';

const ROAD_TOOLS: ToolId[] = ['road', 'roundabout', 'lanes'];
const OPACITY = { resting: 0.28, working: 0.62 };
const FADES_BELOW = { from: MathUtils.degToRad(12), to: MathUtils.degToRad(26) };

export function useGhostOpacity(): void {
  const isDrawing = useTool(({ active }) => ROAD_TOOLS.includes(active));
  const isSelected = useSelection(
    ({ objects, vehicle }) => vehicle !== undefined || objects.some(({ kind }) => kind === 'roads' || kind === 'nodes'),
  );
  useEffect(() => invalidate(), [isDrawing, isSelected]);

  useFrame(({ camera: { position } }) => {
    const fromAbove = useCameraMode.getState().topDown
      ? 1
      : MathUtils.smoothstep(rig.pitch, FADES_BELOW.from, FADES_BELOW.to);
    const isInside = position.y < groundHeight(currentScene(), position.x, position.z);
    ghostOpacity.value = isInside ? 0 : isDrawing || isSelected ? OPACITY.working : OPACITY.resting * fromAbove;
  });
}
