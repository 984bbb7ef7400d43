// Changes to a signal plan. Functions that return nothing are immer recipes.
import { produce } from 'immer';
import { ARMS } from '../scene/schema';
import type { Phase, Scene, Signal } from '../scene/types';
import { goesInPhase } from '../signals/movements';
import { assign, updateRecords } from './objects';
import type { SignalSite } from './signal-sites';

export const MAX_PHASES = 32;

/** A junction's generated plan is stored on its node by the first change to it. */
export function updateSignals(
  start: Scene,
  sites: readonly SignalSite[],
  recipe: (draft: Signal, site: SignalSite) => unknown,
): Scene {
  const byId = new Map(sites.map((site) => [site.ref.id, site]));
  const update = (record: { id: string; signal?: Signal }) => {
    const site = byId.get(record.id)!;
    if (record.signal) return recipe(record.signal, site);
    const changed = produce(site.signal, (draft) => void recipe(draft, site));
    if (changed !== site.signal || !site.isGenerated) record.signal = changed;
  };
  return updateRecords(updateRecords(start, 'crossings', byId.keys(), update), 'nodes', byId.keys(), update);
}

/** Whether all of an arm's traffic goes in this phase, only the turns that it names, or none. */
export function armState({ go }: Phase, arm: string): 'all' | 'some' | 'none' {
  if (go.includes(arm)) return 'all';
  return go.some((entry) => typeof entry !== 'string' && entry.from === arm) ? 'some' : 'none';
}

/** Single turns that the phase names are left as they are. */
export function setArmGoes(phase: Phase, arm: string, goes: boolean): void {
  if (!goes) phase.go = phase.go.filter((entry) => entry !== arm);
  else if (!phase.go.includes(arm)) phase.go.push(arm);
}

/** `exits` are all the arms that traffic from `from` can take. When they all go, the phase names just the arm. */
export function toggleMovement(phase: Phase, from: string, to: string, exits: readonly string[]): void {
  const going = exits.filter((exit) => goesInPhase(phase, from, exit) !== (exit === to));
  const others = phase.go.filter((entry) => (typeof entry === 'string' ? entry : entry.from) !== from);
  phase.go = [...others, ...(going.length === exits.length ? [from] : going.map((exit) => ({ from, to: exit })))];
}

/** The new phase is timed like the last, and serves the arms that never get a green. */
export function addPhase({ phases }: Signal, arms: readonly string[] = ARMS): void {
  if (phases.length >= MAX_PHASES) return;
  const { green, yellow, allRed } = phases[phases.length - 1];
  const go = arms.filter((arm) => phases.every((phase) => armState(phase, arm) === 'none'));
  phases.push({ go, green, yellow, allRed });
}

/** A signal keeps at least one phase. */
export function removePhase({ phases }: Signal, index: number): void {
  if (phases.length > 1) phases.splice(index, 1);
}

export function movePhase({ phases }: Signal, from: number, to: number): void {
  if (from !== to && phases[from] && phases[to]) phases.splice(to, 0, ...phases.splice(from, 1));
}

export const setActuated = (signal: Signal, isActuated: boolean): void =>
  assign(signal, 'actuated', isActuated || undefined);
