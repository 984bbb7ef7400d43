import { PerformanceMonitor } from '@react-three/drei';
import { useThree } from '@react-three/fiber';
import { useEffect } from 'react';
import { useSimulation } from '../simulation/client';

/** Frames a second below which a dense screen is drawn at ordinary density. */
const SLUGGISH = 24;

/** On a dense screen with a weak GPU, trades sharpness for smooth traffic until Play ends. */
export function Sharpness() {
  // Frames are drawn on demand, so only while traffic plays does their rate say anything.
  const isPlaying = useSimulation(({ state }) => state === 'playing');
  const setDpr = useThree((three) => three.setDpr);
  useEffect(() => (isPlaying ? () => setDpr([1, 2]) : undefined), [isPlaying, setDpr]);
  if (!isPlaying || devicePixelRatio <= 1) return null;
  return <PerformanceMonitor bounds={() => [SLUGGISH, Infinity]} onDecline={() => setDpr(1)} />;
}
