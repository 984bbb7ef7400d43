import { SingleBar } from 'cli-progress';

/** Shows only on a terminal, and leaves nothing behind. */
export const progressBar = (format: string): SingleBar =>
  new SingleBar({ format, clearOnComplete: true, stream: process.stderr });
