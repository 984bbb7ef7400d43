import isEqual from 'fast-deep-equal';
import { junctionOf } from '../network/layout';
import { findById } from '../scene/lookup';
import type { Scene, Signal } from '../scene/types';

/** A new plan for a crossing or a node, and the one that it was worked out from. */
export interface Retiming {
  id: string;
  before: Signal;
  after: Signal;
}

export function retime(scene: Scene, retimings: Pick<Retiming, 'id' | 'after'>[]): Scene {
  const plans = new Map(retimings.map(({ id, after }) => [id, after]));
  const update = <Item extends { id: string }>(records: Item[]) =>
    records.some(({ id }) => plans.has(id))
      ? records.map((record) => (plans.has(record.id) ? { ...record, signal: plans.get(record.id) } : record))
      : records;
  return { ...scene, crossings: update(scene.crossings), nodes: update(scene.nodes) };
}

/** Whether its signal is still there, with the plan that it had. */
export function stillApplies(scene: Scene, { id, before }: Retiming): boolean {
  return isEqual((findById(scene.crossings, id) ?? junctionOf(scene, id))?.signal, before);
}
