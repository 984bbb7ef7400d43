// The editor's end of the background process, which starts with the first job, and again with the first after a crash.
import { diffScenes } from '../../app/scene/patch';
import type { Scene } from '../../app/scene/types';
import type { FromJobs, JobInput, JobName, JobProgress, JobResult, ToJobs } from '../../sim/protocol/jobs';
import { desktop, onPort } from '../desktop/desktop';

export interface RunningJob<Result> {
  /** Undefined if it is cancelled. If it fails, the error's message is fit to show. */
  result: Promise<Result | undefined>;
  cancel: () => void;
}

interface Listener {
  onProgress?: (progress: JobProgress) => void;
  resolve: (result: unknown) => void;
  reject: (error: Error) => void;
}

const listeners = new Map<number, Listener>();
let lastId = 0;
/** With the last scene that it was sent. */
let connection: { port: Promise<MessagePort>; scene?: Scene } | undefined;

export function startJob<Name extends JobName>(
  name: Name,
  scene: Scene,
  input: JobInput<Name>,
  onProgress?: (progress: JobProgress<JobResult<Name>>) => void,
): RunningJob<JobResult<Name>> {
  const id = ++lastId;
  const result = new Promise<JobResult<Name> | undefined>((resolve, reject) => {
    listeners.set(id, { onProgress, resolve, reject } as Listener);
  });
  connection ??= { port: startProcess() };
  send({ type: 'start', id, name, patch: diffScenes(connection.scene, scene), input });
  connection.scene = scene;
  const cancel = () => {
    listeners.get(id)?.resolve(undefined);
    if (listeners.delete(id)) send({ type: 'cancel', id });
  };
  return { result, cancel };
}

const send = (message: ToJobs) => void connection?.port.then((port) => port.postMessage(message));

function startProcess(): Promise<MessagePort> {
  return new Promise((resolve) => {
    const stopListening = onPort('jobs-port', (port) => {
      port.onmessage = ({ data }: MessageEvent<FromJobs>) => receive(data);
      resolve(port);
    });
    const failAll = (error: Error) => {
      stopListening();
      connection = undefined;
      for (const { reject } of listeners.values()) reject(error);
      listeners.clear();
    };
    desktop
      .runJobProcess()
      .then((code) => failAll(new Error(`The background process stopped with exit code ${code}.`)), failAll);
  });
}

function receive(message: FromJobs): void {
  const listener = listeners.get(message.id);
  if (message.type === 'progress') return listener?.onProgress?.(message.progress);
  listeners.delete(message.id);
  if (message.type === 'done') listener?.resolve(message.result);
  else listener?.reject(new Error(message.error));
}
