import type { ComponentType } from 'react';
import { CarPool } from '../car-pool/CarPool';
import { ChartsPanel } from '../charts/ChartsPanel';
import { ComparePanel } from '../compare/ComparePanel';
import { GreenWavePanel } from '../green-wave/GreenWavePanel';
import { Hierarchy } from '../hierarchy/Hierarchy';
import { Inspector } from '../inspector/Inspector';
import { PrefabsPanel } from '../prefabs/PrefabsPanel';
import { ProblemsPanel } from '../problems/ProblemsPanel';
import { SignalEditor } from '../signals/SignalEditor';
import { TrafficPanel } from '../traffic/TrafficPanel';
import type { PanelId } from './dock';

export const PANEL_CONTENTS: Record<Exclude<PanelId, 'scene'>, ComponentType> = {
  hierarchy: Hierarchy,
  prefabs: PrefabsPanel,
  inspector: Inspector,
  carPool: CarPool,
  traffic: TrafficPanel,
  problems: ProblemsPanel,
  signal: SignalEditor,
  charts: ChartsPanel,
  compare: ComparePanel,
  greenWave: GreenWavePanel,
};
