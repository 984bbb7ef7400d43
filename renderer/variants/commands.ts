import { Plus, SwatchBook } from 'lucide-react';
import { hasRoomForVariant } from '../../app/variants/edits';
import type { Command } from '../commands/command';
import { currentScene, showVariant } from '../document/document';
import { showPanel } from '../layout/dock';
import { createVariant, shownVariant } from './actions';

export const newVariantCommand: Command = {
  id: 'variant.new',
  title: 'New Variant',
  icon: Plus,
  menu: { name: 'Create', group: 'variants' },
  enabled: () => hasRoomForVariant(currentScene()),
  run: () => {
    createVariant();
    showPanel('inspector');
  },
};

export const variantCommands: Command[] = [
  newVariantCommand,
  {
    id: 'variant.next',
    title: 'Next Variant',
    keys: ['Shift+KeyV'],
    icon: SwatchBook,
    menu: { name: 'Play', group: 'variants' },
    enabled: () => currentScene().variants.length > 0,
    run: () => {
      const { variants } = currentScene();
      showVariant(variants[variants.findIndex(({ id }) => id === shownVariant()?.id) + 1]?.id);
    },
  },
];
