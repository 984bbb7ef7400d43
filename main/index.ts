import { join } from 'node:path';
import { app, BrowserWindow, Menu, nativeTheme, protocol } from 'electron';
import { MODEL_SCHEME } from '../app/desktop/model-url';
import { superviseSimulation } from './simulation/supervisor';
import { EDITOR_SCHEME, EDITOR_URL, serveEditor } from './window/editor-protocol';
import { lockDown } from './window/security';

// Without these a virtual machine, or one with a blocklisted driver, gets no WebGL at all.
app.commandLine.appendSwitch('ignore-gpu-blocklist');
app.commandLine.appendSwitch('enable-unsafe-swiftshader');
Menu.setApplicationMenu(null);
protocol.registerSchemesAsPrivileged([
  { scheme: EDITOR_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  { scheme: MODEL_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, corsEnabled: true } },
]);

app.on('window-all-closed', () => app.quit());
void app.whenReady().then(() => {
  nativeTheme.themeSource = 'dark';
  lockDown();
  serveEditor();
  const window = new BrowserWindow({
    width: 1600,
    height: 1000,
    backgroundColor: '#14171c',
    webPreferences: {
      preload: join(app.getAppPath(), 'out', 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
    },
  });
  superviseSimulation(window.webContents, () => console.error('The simulation keeps stopping'));
  void window.loadURL(EDITOR_URL);
});
