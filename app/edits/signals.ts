// Changes to a signal plan. Functions that return nothing are immer recipes.
import { produce } from 'immer';
import { LIMITS } from '../scene/limits';
import { findById } from '../scene/lookup';
import { ARMS } from '../scene/schema';
import type { Phase, Scene, Signal } from '../scene/types';
import { goesInPhase } from '../signals/movements';
import { assign, updateRecords } from './objects';
import type { SignalSite } from './signal-sites';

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
  const scene = updateRecords(updateRecords(start, 'crossings', byId.keys(), update), 'nodes', byId.keys(), update);
  const cueIds = start.cues.flatMap(({ id, actions }) => (actions.some(({ target }) => byId.has(target)) ? id : []));
  return updateRecords(scene, 'cues', cueIds, (cue) => {
    cue.actions = cue.actions.filter((action) => {
      const before = byId.get(action.target)?.signal.phases;
      if (action.do !== 'force' || action.phase === undefined || !before) return true;
      const record = findById(scene.crossings, action.target) ?? findById(scene.nodes, action.target);
      action.phase = placeOf(action.phase, before, record?.signal?.phases ?? before);
      return action.phase >= 0;
    });
  });
}

/** Where a phase that a cue forces has gone, or −1 if it has been removed. */
function placeOf(index: number, before: Phase[], after: Phase[]): number {
  const place = before[index] === after[index] ? index : after.indexOf(before[index]);
  return place < 0 && after.length >= before.length ? index : place;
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
  if (phases.length >= LIMITS.phases) return;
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
