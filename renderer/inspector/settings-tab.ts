import { Route } from 'lucide-react';
import { create } from 'zustand';
import type { Command } from '../commands/command';
import { select } from '../document/selection';
import { showPanel } from '../layout/dock';
import { setTool, useTool } from '../tools/tool-state';

export const SETTINGS_TABS = ['General', 'Routing'] as const;

/** Which half of the Traffic System the Inspector shows. It outlasts the selection. */
export const useSettingsTab = create<{ tab: (typeof SETTINGS_TABS)[number] }>(() => ({ tab: 'General' }));

export const tuneRoutingCommand: Command = {
  id: 'routing.tune',
  title: 'Tune Routing',
  icon: Route,
  menu: { name: 'Play', group: 'routing' },
  run: () => {
    select([]);
    if (useTool.getState().active === 'terrain') setTool('move');
    useSettingsTab.setState({ tab: 'Routing' });
    showPanel('inspector');
  },
};
