// A worker thread that answers route searches.
import { workerData, type MessagePort } from 'node:worker_threads';
import type { LiveCosts } from '../routing/search';
import { runJob } from '../routing/searchers';
import type { Segments } from '../routing/segments';
import type { FromThread, ToThread } from './protocol';

const port = workerData as MessagePort;
const graphs = new Map<number, Segments>();
let live: LiveCosts;

port.on('message', (message: ToThread) => {
  for (const graph of message.forgotten) graphs.delete(graph);
  for (const [graph, segments] of message.graphs) graphs.set(graph, segments);
  live = message.live ?? live;
  const searches = message.searches.map(({ graph, query }) => ({ segments: graphs.get(graph)!, query }));
  port.postMessage({ serial: message.serial, answers: runJob({ live, searches }) } satisfies FromThread);
});
