import { join } from 'node:path';
import { app, BrowserWindow, screen, type Rectangle } from 'electron';
import icon from '../../assets/icon/icon.png?asset';
import { readSettings, remember } from '../settings/settings';

const FIRST_SIZE = { width: 1600, height: 1000 };

export function createWindow(): BrowserWindow {
  const { bounds, maximized } = readSettings();
  const window = new BrowserWindow({
    ...onScreen(bounds),
    minWidth: 900,
    minHeight: 560,
    title: 'Greenwave',
    backgroundColor: '#141619',
    webPreferences: {
      preload: join(app.getAppPath(), 'out', 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  // The other systems take the icon from the executable. Decoding it would hold up the page.
  if (process.platform === 'linux') window.webContents.once('did-finish-load', () => window.setIcon(icon));
  if (maximized) window.maximize();
  window.on('close', () => remember({ bounds: window.getNormalBounds(), maximized: window.isMaximized() }));
  return window;
}

/** The monitor that held the window may since have been unplugged. */
function onScreen(bounds: Rectangle | undefined): Partial<Rectangle> {
  const area = (bounds ? screen.getDisplayMatching(bounds) : screen.getPrimaryDisplay()).workArea;
  const width = Math.min((bounds ?? FIRST_SIZE).width, area.width);
  const height = Math.min((bounds ?? FIRST_SIZE).height, area.height);
  if (!bounds) return { width, height };
  const x = Math.max(area.x, Math.min(bounds.x, area.x + area.width - width));
  const y = Math.max(area.y, Math.min(bounds.y, area.y + area.height - height));
  return { x, y, width, height };
}
