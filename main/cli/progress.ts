import { SingleBar } from 'cli-progress';

/** Shows only on a terminal. Left to itself it turns line wrapping off, and Ctrl+C would leave it so. */
export const progressBar = (format: string): SingleBar =>
  new SingleBar({ format, clearOnComplete: true, linewrap: true, stream: process.stderr });
