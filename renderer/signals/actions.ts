// What the signal editor and the Inspector's phase cards can both do, to one signal or to several.
import { toggleWalk } from '../../app/edits/pedestrians';
import type { SignalSite } from '../../app/edits/signal-sites';
import { addPhase, armState, movePhase, removePhase, setArmGoes, updateSignals } from '../../app/edits/signals';
import type { Signal } from '../../app/scene/types';
import type { SignalPreset } from '../../app/signals/presets';
import { edit } from '../document/document';
import { choosePhase } from './signal-state';

export const PRESET_NAMES: Record<SignalPreset, string> = {
  'two-phase': 'Two-phase',
  'protected-turn': 'Protected turn',
  'one-arm': 'One arm at a time',
};

export const ARM_VERBS = { all: 'goes', some: 'partly goes', none: 'waits' };

export const phaseName = (index: number): string => `Phase ${index + 1}`;

export function editSignals(
  label: string,
  sites: SignalSite[],
  recipe: (draft: Signal, site: SignalSite) => unknown,
): void {
  edit(label, (scene) => updateSignals(scene, sites, recipe));
}

export function appendPhase(sites: SignalSite[]): void {
  editSignals('Add Phase', sites, (signal, { approaches }) =>
    addPhase(
      signal,
      approaches.map(({ id }) => id),
    ),
  );
  choosePhase(sites[0].signal.phases.length);
}

export const deletePhase = (sites: SignalSite[], index: number): void =>
  editSignals('Remove Phase', sites, (signal) => removePhase(signal, index));

export function shiftPhase(site: SignalSite, index: number, by: number): void {
  if (!site.signal.phases[index + by]) return;
  editSignals('Move Phase', [site], (signal) => movePhase(signal, index, index + by));
  choosePhase(index + by);
}

export function toggleArm(sites: SignalSite[], index: number, arm: string): void {
  const goes = sites.some(({ signal }) => armState(signal.phases[index], arm) !== 'all');
  editSignals(`Change ${phaseName(index)} Arms`, sites, ({ phases }) => setArmGoes(phases[index], arm, goes));
  choosePhase(index);
}

export function toggleCrosswalk(site: SignalSite, index: number, arm: string): void {
  const open = site.crosswalks.filter(({ seconds }) => seconds[index] > 0).map(({ id }) => id);
  editSignals(`Change ${phaseName(index)} Crosswalks`, [site], ({ phases }) => toggleWalk(phases[index], open, arm));
  choosePhase(index);
}

/** The offset and the kind of timing stay. */
export function applyPreset(sites: SignalSite[], preset: SignalPreset): void {
  editSignals('Apply Signal Preset', sites, (signal, site) => (signal.phases = site.preset(preset).phases));
  choosePhase(0);
}
