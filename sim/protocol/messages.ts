// Everything that passes between the editor and the simulation process.
import type { Problem } from '../../app/problems/problem';
import type { ScenePatch, TerrainPatch } from '../../app/scene/patch';
import type { ObjectRef } from '../../app/scene/types';
import type { CorridorTrack } from './corridor';
import type { Frame } from './frame';
import type { OverlayKind, Readings } from './readings';

export type PlayState = 'stopped' | 'playing' | 'paused';

/** Six planes as (a, b, c, d), the two sides first; a point is in view where every ax + by + cz + d ≥ 0. */
export type ViewPlanes = number[];

export type ToSimulation =
  | { type: 'edit'; patch: ScenePatch; terrain?: TerrainPatch; revision: number; label?: string }
  /** `run` comes back on frames, so that one still in flight from before a Stop can be told apart. */
  | { type: 'state'; state: PlayState; run: number }
  | { type: 'step' }
  /** Runs on at top speed. A seek or a change of state cuts it short. */
  | { type: 'skip'; seconds: number }
  | { type: 'fire'; cueId: string }
  | { type: 'seek'; time: number; serial: number }
  /** Simulated seconds per second; Infinity is as fast as it can go. */
  | { type: 'speed'; speed: number }
  | { type: 'watch'; vehicle: number | undefined }
  /** The signals whose timing is on screen. */
  | { type: 'signals'; ids: string[] }
  /** The selected buildings. */
  | { type: 'places'; ids: string[] }
  | { type: 'overlay'; kind: OverlayKind | undefined }
  | { type: 'jams'; isWanted: boolean }
  | { type: 'select'; objects: ObjectRef[]; serial: number }
  /** Each direction of the corridor on show, or none. */
  | { type: 'corridor'; tracks: CorridorTrack[]; serial: number }
  /** A model's file has changed. `isRead` if the viewport could read it, and so shows the new one. */
  | { type: 'model-changed'; file: string; isRead: boolean }
  | { type: 'view'; planes: ViewPlanes }
  | { type: 'frame-received' };

export type FromSimulation =
  /** `milliseconds` is how long the run stood still for it. */
  | { type: 'edited'; revision: number; milliseconds: number }
  | { type: 'frame'; frame: Frame; run: number }
  | { type: 'readings'; readings: Readings; run: number }
  | { type: 'problems'; problems: Problem[] }
  /** How much of the warm-up is done, from 0 to 1. */
  | { type: 'warming-up'; progress: number; run: number };
