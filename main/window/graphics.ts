import { existsSync } from 'node:fs';
import { app } from 'electron';

/** Where Linux shows a graphics card: by its own drivers, by NVIDIA's, or as a guest of Windows. */
const CARD_DEVICES = ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'];

/** Call before the app is ready. */
export function chooseGraphics(): void {
  // Without these a virtual machine, or one with a blocklisted driver, gets no WebGL at all.
  app.commandLine.appendSwitch('ignore-gpu-blocklist');
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  app.disableDomainBlockingFor3DAPIs();
  // They also have panels painted by shaders, which with no card are slow to compile and slower to run than plain code.
  if (process.platform === 'linux' && !CARD_DEVICES.some(existsSync))
    app.commandLine.appendSwitch('disable-gpu-rasterization');
}
