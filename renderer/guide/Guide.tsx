import { useEffect, useMemo } from 'react';
import { useDocument } from '../document/document';
import { useIsRunning } from '../simulation/client';
import { isCreateTool, useTool } from '../tools/tool-state';
import { FirstStep } from './FirstStep';
import { closeGuide, guideOpenScene, useGuide } from './guide-state';
import { NextStep } from './NextStep';
import { hasStreets, hasTraffic, nextStep } from './steps';
import './guide.css';

/** Leads from an empty scene to traffic at a red light. In any other scene it only explains a Play with no traffic. */
export function Guide() {
  const scene = useDocument((state) => state.gesture?.scene ?? state.scene);
  const generation = useDocument((state) => state.generation);
  const isGuided = useGuide((guide) => guide.isWanted && guide.generation === generation);
  const isCreating = useTool(({ active }) => isCreateTool(active));
  const isRunning = useIsRunning();
  const isBare = !hasStreets(scene);
  const step = useMemo(() => (isGuided ? nextStep(scene, isRunning) : undefined), [isGuided, scene, isRunning]);

  useEffect(() => {
    if (isBare) guideOpenScene();
  }, [isBare, generation]);
  // Whoever leaves the last step has seen it all.
  useEffect(() => (step === 'tune' ? closeGuide : undefined), [step]);

  const isEmpty = isBare && !scene.terrain && scene.crossings.length + scene.backdrops.length === 0;
  if (isEmpty && !isCreating) return <FirstStep />;
  if (step) return <NextStep step={step} scene={scene} onClose={closeGuide} />;
  return isRunning && !isBare && !hasTraffic(scene) && <NextStep step="traffic" scene={scene} />;
}
