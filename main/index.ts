import { app, Menu, nativeTheme, protocol } from 'electron';
import { MODEL_SCHEME } from '../app/desktop/model-url';
import { sceneArgument } from './launch/scene-argument';
import { EDITOR_SCHEME, serveEditor } from './window/editor-protocol';
import { openEditorWindow } from './window/editor-window';
import { chooseGraphics } from './window/graphics';
import { choosePageStorage } from './window/page-storage';
import { lockDown } from './window/security';

chooseGraphics();
// On Linux the menu bar follows GTK alone, and would be a white stripe over a dark editor.
if (process.platform === 'linux') process.env.GTK_THEME ??= 'Adwaita:dark';
Menu.setApplicationMenu(null);
choosePageStorage();
protocol.registerSchemesAsPrivileged([
  { scheme: EDITOR_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  { scheme: MODEL_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, corsEnabled: true } },
]);

let firstScene = sceneArgument(process.argv, app.isPackaged);
let openScene: ((path: string) => Promise<void>) | undefined;

// macOS names a file by this event, which comes before 'ready' when that file launched the editor.
app.on('open-file', (event, path) => {
  event.preventDefault();
  if (openScene) void openScene(path);
  else firstScene = path;
});
app.on('window-all-closed', () => app.quit());

void app.whenReady().then(() => {
  nativeTheme.themeSource = 'dark';
  app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion() });
  lockDown();
  serveEditor();
  openScene = openEditorWindow(firstScene);
});
