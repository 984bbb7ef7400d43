import { HousePlus, WandSparkles } from 'lucide-react';
import { setUses } from '../../../app/edits/places';
import { guessUses } from '../../../app/places/guess-uses';
import type { Command } from '../../commands/command';
import { currentScene } from '../../document/document';
import { notify } from '../../notices/notices';
import { countOf } from '../../ui/format';
import { commit } from '../commit';
import { setTool, useTool } from '../tool-state';

export const placeToolCommand: Command = {
  id: 'tool.place',
  title: 'Place',
  keys: ['KeyN'],
  icon: HousePlus,
  menu: { name: 'Create', group: 'tools' },
  checked: () => useTool.getState().active === 'place',
  run: () => setTool('place'),
};

export const guessUsesCommand: Command = {
  id: 'places.guessUses',
  title: 'Give Buildings Uses',
  icon: WandSparkles,
  menu: { name: 'Create', group: 'places' },
  enabled: () => currentScene().buildings.some(({ use }) => !use),
  run() {
    const uses = guessUses(currentScene());
    commit('Give Buildings Uses', setUses(currentScene(), uses));
    const { citizens } = currentScene().settings.city;
    const next =
      citizens > 0 ? `The town has ${countOf(citizens, 'citizen')}.` : 'Set how many live here in Play › Tune Town.';
    notify(
      'info',
      `${countOf(uses.size, 'building')} given a use`,
      `Sheds and locked buildings are left alone. ${next}`,
    );
  },
};
