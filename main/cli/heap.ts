import { setFlagsFromString } from 'node:v8';

/** Where memory is plentiful V8 lets its heap grow to several times what is in use, which in a city is hundreds of MB. */
export function keepHeapTight(): void {
  // Electron's V8 may not have its flags changed once it has started.
  if (!process.versions.electron) setFlagsFromString('--heap-growing-percent=20');
}
