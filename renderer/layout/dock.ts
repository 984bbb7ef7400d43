// Which panels are open and where. The arrangement is remembered between launches.
import type { AddPanelOptions, DockviewApi } from 'dockview-react';

const STORAGE_KEY = 'layout';

export const PANEL_TITLES = {
  scene: 'Scene',
  hierarchy: 'Hierarchy',
  inspector: 'Inspector',
  carPool: 'Car Pool',
  traffic: 'Traffic',
  problems: 'Problems',
  signal: 'Signal',
  charts: 'Charts',
  prefabs: 'Prefabs',
  compare: 'Compare',
  greenWave: 'Green Wave',
} as const;
export type PanelId = keyof typeof PANEL_TITLES;

const STRIP: PanelId[] = ['carPool', 'traffic', 'charts', 'compare', 'problems', 'signal'];
const SIZES = { hierarchy: 244, inspector: 300, strip: 178 };
const LARGEST_GROWN_SHARE = 0.45;

let dock: DockviewApi | undefined;

export function connectDock(api: DockviewApi): void {
  dock = api;
  const saved = localStorage.getItem(STORAGE_KEY);
  try {
    if (saved) api.fromJSON(JSON.parse(saved));
  } catch (error) {
    console.warn('The saved layout could not be restored.', error);
  }
  if (!api.getPanel('scene')) resetLayout();
  api.onDidLayoutChange(() => localStorage.setItem(STORAGE_KEY, JSON.stringify(api.toJSON())));
}

/** When the window changes size, the Scene panel takes up the difference and those around it keep their size. */
export function resizeDock(width: number, height: number): void {
  const scene = dock?.getPanel('scene')?.group.element.getBoundingClientRect();
  if (!dock || !scene) return;
  const kept = dock.groups.map(({ api, element }) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const beside = right <= scene.left || left >= scene.right;
    const stacked = !beside && (bottom <= scene.top || top >= scene.bottom);
    return { api, size: { width: beside ? api.width : undefined, height: stacked ? api.height : undefined } };
  });
  dock.layout(width, height);
  for (const { api, size } of kept) {
    api.setSize(size);
    // The dock takes a share of its gaps out of the size that it is given.
    api.setSize({
      width: size.width && 2 * size.width - api.width,
      height: size.height && 2 * size.height - api.height,
    });
  }
}

export function resetLayout(): void {
  if (!dock) return;
  // The Scene panel stays, and with it the camera and all that is on the graphics card.
  for (const panel of dock.panels) if (panel.id !== 'scene') dock.removePanel(panel);
  for (const id of ['scene', ...STRIP, 'greenWave', 'hierarchy', 'prefabs', 'inspector'] as const) showPanel(id);
  dock.getPanel('hierarchy')?.api.setSize({ width: SIZES.hierarchy });
  dock.getPanel('inspector')?.api.setSize({ width: SIZES.inspector });
  showPanel('hierarchy');
  showPanel('carPool');
  showPanel('scene');
}

/** Brings a panel to the front, reopening it in its usual place if it was closed. */
export function showPanel(id: PanelId): void {
  if (!dock) return;
  const panel = dock.getPanel(id);
  if (panel) panel.api.setActive();
  else dock.addPanel({ id, component: id, title: PANEL_TITLES[id], ...usualPlace(dock, id) });
}

/**
 * Brings a panel of the strip forward, unless it is closed or would cover what the designer is working in. If it did,
 * it returns a function that brings back the tab that was in front.
 */
export function offerPanel(id: PanelId): (() => void) | undefined {
  const panel = dock?.getPanel(id);
  const front = panel?.group.activePanel;
  if (!panel || !front || front === panel || !STRIP.includes(front.id as PanelId)) return undefined;
  if (document.getElementById(`panel-${front.id}`)?.contains(document.activeElement)) return undefined;
  panel.api.setActive();
  return () => {
    if (dock?.getPanel(id)?.api.isVisible) dock.getPanel(front.id)?.api.setActive();
  };
}

/** Makes a low panel taller, up to a share of the window. What it returns undoes that, unless it has been resized since. */
export function growPanel(id: PanelId, wanted: number): (() => void) | undefined {
  const group = dock?.getPanel(id)?.group.api;
  const height = Math.min(wanted, Math.round((dock?.height ?? 0) * LARGEST_GROWN_SHARE));
  if (!group || group.height >= height) return undefined;
  const resize = (to: number) => {
    group.setSize({ height: to });
    group.setSize({ height: 2 * to - group.height });
  };
  const before = group.height;
  resize(height);
  const grown = group.height;
  return () => {
    if (dock?.getGroup(group.id) && group.height === grown) resize(before);
  };
}

function usualPlace(api: DockviewApi, id: PanelId): Partial<AddPanelOptions> {
  if (id === 'scene') return { renderer: 'always', minimumWidth: 240 };
  if (id === 'hierarchy' || id === 'prefabs') {
    const referencePanel = api.getPanel(id === 'prefabs' ? 'hierarchy' : 'prefabs');
    if (referencePanel) return { position: { referencePanel, direction: 'within' }, minimumWidth: 160 };
    return { position: { direction: 'left' }, initialWidth: SIZES.hierarchy, minimumWidth: 160 };
  }
  if (id === 'inspector') return { position: { direction: 'right' }, initialWidth: SIZES.inspector, minimumWidth: 280 };
  const neighbour = STRIP.find((other) => api.getPanel(other));
  if (neighbour) return { position: { referencePanel: neighbour, direction: 'within' } };
  return { position: { referencePanel: 'scene', direction: 'below' }, initialHeight: SIZES.strip };
}
