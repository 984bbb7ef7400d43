import { LayoutDashboard, PanelTop } from 'lucide-react';
import type { Command } from '../commands/command';
import { PANEL_TITLES, resetLayout, showPanel, type PanelId } from './dock';

function focusPanel(id: PanelId): void {
  const panel = document.getElementById(`panel-${id}`);
  (panel?.querySelector<HTMLElement>('[data-panel-focus]') ?? panel)?.focus();
}

export const layoutCommands: Command[] = [
  ...(Object.keys(PANEL_TITLES) as PanelId[]).map((id, index): Command => ({
    id: `layout.${id}`,
    title: `Show ${PANEL_TITLES[id]}`,
    keys: index < 10 ? [`$mod+Digit${(index + 1) % 10}`] : undefined,
    icon: PanelTop,
    menu: { name: 'View', group: 'panels' },
    run: () => {
      showPanel(id);
      requestAnimationFrame(() => focusPanel(id));
    },
  })),
  {
    id: 'layout.reset',
    title: 'Reset Layout',
    icon: LayoutDashboard,
    menu: { name: 'View', group: 'panels' },
    run: resetLayout,
  },
];
