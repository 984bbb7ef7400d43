// The editor's end of the simulation process. It holds all that a fresh process needs, so a restart loses nothing.
import isEqual from 'fast-deep-equal';
import { create } from 'zustand';
import type { Problem } from '../../app/problems/problem';
import type { Scene } from '../../app/scene/types';
import type { Report } from '../../sim/protocol/frame';
import type { FromSimulation, PlayState, ToSimulation, ViewPlanes } from '../../sim/protocol/messages';
import { onPort } from '../desktop/desktop';
import { currentScene, useDocument } from '../document/document';
import { select, useSelection } from '../document/selection';
import { notify } from '../notices/notices';
import { acceptFrame, clearFrames } from './bodies';
import { acceptCorridor, clearCorridor } from './corridor';
import { sendInterests, watchInterests } from './interest';
import { acceptLights, clearLights } from './lights';
import { acceptReadings, clearReadings } from './readings';
import { SceneSender } from './scene-sender';
import { acceptTimeline, askToSeek, clearTimeline } from './timeline';

const REPORT_INTERVAL_MS = 100;

interface SimulationState {
  state: PlayState;
  /** Simulated seconds per second; Infinity is as fast as it can go. */
  speed: number;
  /** Updated about ten times a second. */
  report: Report | undefined;
  problems: Problem[];
  warmUpProgress: number | undefined;
  /** The scene as it was when this Play began. */
  sceneAtPlay: Scene | undefined;
}

export const useSimulation = create<SimulationState>(() => ({
  state: 'stopped',
  speed: 1,
  report: undefined,
  problems: [],
  warmUpProgress: undefined,
  sceneAtPlay: undefined,
}));

/** Playing or paused. */
export const isRunning = (): boolean => useSimulation.getState().state !== 'stopped';
export const useIsRunning = (): boolean => useSimulation(({ state }) => state !== 'stopped');

interface Busy {
  task: 'checking' | 'starting' | 'editing' | undefined;
  quickRevision: number;
}

/** What the editor is waiting for the simulation to do. */
export const useBusy = create<Busy>(() => ({ task: undefined, quickRevision: 0 }));

let port: MessagePort | undefined;
let isChecked = true;
let run = 0;
let view: ViewPlanes | undefined;
let reportTimer: ReturnType<typeof setTimeout> | undefined;
let unpublishedReport: Report | undefined;

const send = (message: ToSimulation) => port?.postMessage(message);
const scenes = new SceneSender(useDocument.getState, sendEdit);

export const play = (): void => setState('playing');
export const pause = (): void => setState('paused');

export function stepOnce(): void {
  pause();
  send({ type: 'step' });
}

/** Begins a run if there is none. Afterwards it plays on, or stays paused, as before. */
export function skipAhead(seconds: number): void {
  if (!isRunning()) play();
  send({ type: 'skip', seconds });
}

/** Begins a run if there is none. */
export function fireCue(cueId: string): void {
  if (!isRunning()) play();
  else if (port) scenes.sendNow();
  send({ type: 'fire', cueId });
}

/** Shows a moment of the run's past. */
export const seek = (time: number): void => askToSeek(time, send);

export function stop(): void {
  forgetRun();
  useSimulation.setState({ state: 'stopped', sceneAtPlay: undefined });
  send({ type: 'state', state: 'stopped', run });
}

export const checkModelAgain = (file: string, isRead: boolean): void => send({ type: 'model-changed', file, isRead });

export function setSpeed(speed: number): void {
  useSimulation.setState({ speed });
  send({ type: 'speed', speed });
}

export function setView(planes: ViewPlanes): void {
  view = planes;
  send({ type: 'view', planes });
}

export function connectSimulation(): void {
  onPort('simulation-port', takePort);
  useDocument.subscribe(({ generation }, before) => {
    if (generation !== before.generation) stop();
    if (port) scenes.noteChange();
  });
  useSimulation.subscribe(publishBusy);
  useSelection.subscribe(({ vehicle }, before) => {
    if (vehicle !== before.vehicle) send({ type: 'watch', vehicle });
  });
  watchInterests(send);
}

function setState(state: PlayState): void {
  useSimulation.setState(({ sceneAtPlay }) => ({ state, sceneAtPlay: sceneAtPlay ?? currentScene() }));
  if (port) scenes.sendNow();
  send({ type: 'state', state, run });
}

function forgetRun(): void {
  run++;
  unpublishedReport = undefined;
  useSimulation.setState({ report: undefined, warmUpProgress: undefined });
  if (useSelection.getState().vehicle !== undefined) select([]);
  clearFrames();
  clearLights();
  clearReadings();
  clearCorridor();
  clearTimeline();
}

function takePort(next: MessagePort): void {
  const { state, speed } = useSimulation.getState();
  if (port && state !== 'stopped') {
    notify('info', 'The simulation was restarted', 'Your scene is untouched. Traffic has begun again from time 0.');
  }
  port?.close();
  port = next;
  port.onmessage = ({ data }: MessageEvent<FromSimulation>) => receive(data);
  forgetRun();
  scenes.sendWhole();
  send({ type: 'speed', speed });
  if (view) send({ type: 'view', planes: view });
  sendInterests(send);
  send({ type: 'state', state, run });
}

function sendEdit(message: ToSimulation): void {
  send(message);
  isChecked = false;
  publishBusy();
}

function publishBusy(): void {
  const { state, report, warmUpProgress } = useSimulation.getState();
  const hasStarted = report !== undefined || warmUpProgress !== undefined;
  let task: Busy['task'];
  if (state === 'stopped') task = isChecked ? undefined : 'checking';
  else if (!hasStarted) task = 'starting';
  else if (scenes.isAwaitingAnswer) task = 'editing';
  const busy = { task, quickRevision: scenes.quickRevision };
  if (!isEqual(busy, useBusy.getState())) useBusy.setState(busy);
}

function receive(message: FromSimulation): void {
  switch (message.type) {
    case 'edited':
      scenes.noteAnswer(message.revision, message.milliseconds);
      return publishBusy();
    case 'problems':
      isChecked = !scenes.isAwaitingAnswer;
      return useSimulation.setState({ problems: message.problems });
    case 'warming-up':
      if (message.run === run) useSimulation.setState({ warmUpProgress: message.progress });
      return;
    case 'readings':
      if (message.run === run) acceptReadings(message.readings);
      return;
    case 'frame': {
      send({ type: 'frame-received' });
      if (message.run !== run) return;
      const { state, speed, report } = useSimulation.getState();
      acceptTimeline(message.frame, send);
      acceptCorridor(message.frame.corridor);
      acceptLights(message.frame.lights);
      acceptFrame(message.frame, state === 'playing' ? speed : Infinity);
      unpublishedReport = message.frame.report;
      if (!reportTimer || unpublishedReport.revision !== report?.revision) publishReport();
    }
  }
}

function publishReport(): void {
  clearTimeout(reportTimer);
  reportTimer = undefined;
  if (!unpublishedReport) return;
  useSimulation.setState({ report: unpublishedReport, warmUpProgress: undefined });
  unpublishedReport = undefined;
  reportTimer = setTimeout(publishReport, REPORT_INTERVAL_MS);
}
