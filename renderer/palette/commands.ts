import { Keyboard, Search } from 'lucide-react';
import { create } from 'zustand';
import type { Command } from '../commands/command';
import { guideCommand } from '../guide/guide-state';

export const useHelpDialog = create<{ shown: 'palette' | 'shortcuts' | undefined }>(() => ({ shown: undefined }));

export const closeHelpDialog = (): void => useHelpDialog.setState({ shown: undefined });

export const paletteCommand: Command = {
  id: 'help.palette',
  title: 'Command Palette',
  keys: ['$mod+k'],
  icon: Search,
  menu: { name: 'Help', group: 'find' },
  run: () => useHelpDialog.setState({ shown: 'palette' }),
};

export const helpCommands: Command[] = [
  paletteCommand,
  {
    id: 'help.shortcuts',
    title: 'Keyboard Shortcuts',
    keys: ['F1'],
    icon: Keyboard,
    menu: { name: 'Help', group: 'find' },
    run: () => useHelpDialog.setState({ shown: 'shortcuts' }),
  },
  guideCommand,
];
