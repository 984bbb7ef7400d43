import { lostByCues } from '../../app/edits/references';
import { lostOverrides } from '../../app/edits/roads/overrides';
import { useDocument } from '../document/document';
import { notify } from '../notices/notices';

const MOST_TOLD = 4;

/** Says what each finished edit has cost of the things that were set by hand, whichever tool or panel made it. */
export function tellOfLosses(): () => void {
  return useDocument.subscribe(({ scene, past }, { gesture }) => {
    if (!gesture || past.at(-1) !== gesture) return;
    const ofCues = lostByCues(gesture.scene, scene);
    const losses = [...lostOverrides(gesture.scene, scene), ...ofCues];
    if (losses.length === 0) return;
    const more = losses.length > MOST_TOLD ? [`And ${losses.length - MOST_TOLD} more.`] : [];
    const byPaste = gesture.label === 'Cut' && ofCues.length > 0 ? ['Paste connects the cues again.'] : [];
    notify(
      'info',
      'Some settings could not be kept',
      [...losses.slice(0, MOST_TOLD), ...more, ...byPaste, 'Undo brings it all back.'].join(' '),
    );
  });
}
