// What the editor is showing of a run, so that the simulation measures and sends no more than that.
import isEqual from 'fast-deep-equal';
import { useEffect } from 'react';
import { create } from 'zustand';
import type { ObjectRef } from '../../app/scene/types';
import type { CorridorTrack } from '../../sim/protocol/corridor';
import type { ToSimulation } from '../../sim/protocol/messages';
import { MEASURED_KINDS, type OverlayKind } from '../../sim/protocol/readings';
import { useSelection } from '../document/selection';

interface Interest {
  overlay: OverlayKind | undefined;
  /** The part of the selection that traffic can be measured on, and a number that changes with it. */
  measured: { objects: ObjectRef[]; serial: number };
  signalIds: string[];
  placeIds: string[];
  /** How many parts of the editor show the worst jams. */
  jamViewers: number;
  corridor: { tracks: CorridorTrack[]; serial: number };
}

export const useInterest = create<Interest>(() => ({
  overlay: undefined,
  measured: { objects: [], serial: 0 },
  signalIds: [],
  placeIds: [],
  jamViewers: 0,
  corridor: { tracks: [], serial: 0 },
}));

export const showOverlay = (overlay: OverlayKind | undefined): void => useInterest.setState({ overlay });

const signalViewers = new Map<string, number>();

function countViewer(id: string, change: number): void {
  const viewers = (signalViewers.get(id) ?? 0) + change;
  if (viewers > 0) signalViewers.set(id, viewers);
  else signalViewers.delete(id);
  // A list's rows come and go together, and make one message.
  queueMicrotask(() => {
    const signalIds = [...signalViewers.keys()];
    if (!isEqual(signalIds, useInterest.getState().signalIds)) useInterest.setState({ signalIds });
  });
}

/** Keeps a signal in `report.signals` for as long as the component is mounted. */
export function useSignalInterest(id: string): void {
  useEffect(() => {
    countViewer(id, 1);
    return () => countViewer(id, -1);
  }, [id]);
}

/** Keeps the worst jams in the readings, until the function that it returns is called. */
export function askForJams(): () => void {
  const count = (change: number) => useInterest.setState(({ jamViewers }) => ({ jamViewers: jamViewers + change }));
  count(1);
  return () => count(-1);
}

type Send = (message: ToSimulation) => void;

/** Sends what differs from `before`; without it, everything. */
export function sendInterests(send: Send, before?: Interest): void {
  const { overlay, measured, signalIds, placeIds, jamViewers, corridor } = useInterest.getState();
  if (overlay !== before?.overlay) send({ type: 'overlay', kind: overlay });
  if (measured !== before?.measured) send({ type: 'select', ...measured });
  if (signalIds !== before?.signalIds) send({ type: 'signals', ids: signalIds });
  if (placeIds !== before?.placeIds) send({ type: 'places', ids: placeIds });
  if (jamViewers !== before?.jamViewers) send({ type: 'jams', isWanted: jamViewers > 0 });
  if (corridor !== before?.corridor) send({ type: 'corridor', ...corridor });
}

export function watchInterests(send: Send): void {
  useInterest.subscribe((_, before) => sendInterests(send, before));
  useSelection.subscribe((selection) => {
    const { measured, placeIds } = useInterest.getState();
    const buildings = selection.objects.flatMap(({ kind, id }) => (kind === 'buildings' ? id : []));
    if (!isEqual(buildings, placeIds)) useInterest.setState({ placeIds: buildings });
    const objects = selection.objects.filter(({ kind }) => MEASURED_KINDS.includes(kind));
    if (!isEqual(objects, measured.objects))
      useInterest.setState({ measured: { objects, serial: measured.serial + 1 } });
  });
}
