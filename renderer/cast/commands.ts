import { Route } from 'lucide-react';
import type { Command } from '../commands/command';
import { setTool, useTool } from '../tools/tool-state';
import { selectedHero } from './hero-tools';

export const addRoutePointsCommand: Command = {
  id: 'tool.hero-route',
  title: "Add Points to Hero's Route",
  icon: Route,
  menu: { name: 'Create', group: 'directing' },
  enabled: () => selectedHero() !== undefined,
  checked: () => useTool.getState().active === 'hero-route',
  run: () => setTool('hero-route'),
};
