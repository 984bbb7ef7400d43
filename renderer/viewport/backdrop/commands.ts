import { ArrowDownToLine } from 'lucide-react';
import { dropObjects } from '../../../app/edits/drop';
import type { Command } from '../../commands/command';
import { currentScene } from '../../document/document';
import { notify } from '../../notices/notices';
import { commit } from '../../tools/commit';
import { editable, selection } from '../../tools/selected';
import { floorsOnShow } from './surface';

const droppable = () =>
  editable(currentScene(), selection()).filter(({ kind }) => kind !== 'backdrops' && kind !== 'bookmarks');

export const dropCommand: Command = {
  id: 'edit.drop',
  title: 'Drop onto Backdrop',
  keys: ['Shift+End'],
  icon: ArrowDownToLine,
  menu: { name: 'Edit', group: 'level' },
  enabled: () => currentScene().backdrops.length > 0 && droppable().length > 0,
  run() {
    const dropped = dropObjects(currentScene(), droppable(), floorsOnShow());
    if (dropped !== currentScene()) commit('Drop onto Backdrop', dropped);
    else notify('info', 'Nothing was moved', 'The selection is on the backdrop already, or has none under it.');
  },
};
