import type { UtilityProcess, WebContents } from 'electron';
import { endProcess, forkEntry, joinByPort } from './fork';

/** Gives a function that starts the page's background process, in place of any other, and waits for its exit code. */
export function jobProcessFor(page: WebContents): () => Promise<number> {
  let child: UtilityProcess | undefined;
  const end = () => child && endProcess(child);
  page.on('destroyed', end);
  return () => {
    end();
    const started = (child = forkEntry('sim/jobs', 'Background Jobs'));
    joinByPort(started, page, 'jobs-port');
    return new Promise((resolve) => started.once('exit', resolve));
  };
}
