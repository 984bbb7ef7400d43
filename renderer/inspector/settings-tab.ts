import { Route, Users } from 'lucide-react';
import { create } from 'zustand';
import type { Command } from '../commands/command';
import { select } from '../document/selection';
import { showPanel } from '../layout/dock';
import { setTool, useTool } from '../tools/tool-state';

export const SETTINGS_TABS = ['General', 'Routing', 'Town'] as const;

/** Which part of the Traffic System the Inspector shows. It outlasts the selection. */
export const useSettingsTab = create<{ tab: (typeof SETTINGS_TABS)[number] }>(() => ({ tab: 'General' }));

function showTab(tab: (typeof SETTINGS_TABS)[number]): void {
  select([]);
  if (useTool.getState().active === 'terrain') setTool('move');
  useSettingsTab.setState({ tab });
  showPanel('inspector');
}

export const tuneRoutingCommand: Command = {
  id: 'routing.tune',
  title: 'Tune Routing',
  icon: Route,
  menu: { name: 'Play', group: 'routing' },
  run: () => showTab('Routing'),
};

export const tuneTownCommand: Command = {
  id: 'town.tune',
  title: 'Tune Town',
  icon: Users,
  menu: { name: 'Play', group: 'routing' },
  run: () => showTab('Town'),
};
