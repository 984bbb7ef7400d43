import { useDocument } from '../document/document';
import { useSelection } from '../document/selection';
import { offerPanel } from '../layout/dock';
import { choosePhase, selectedSite } from './signal-state';

/** Brings the signal editor forward for as long as a signal is selected. */
export function connectSignalEditor(): void {
  let shownId: string | undefined;
  let withdraw: (() => void) | undefined;
  const follow = () => {
    // A selection box that passes over a signal should not shuffle the tabs.
    if (useDocument.getState().gesture) return;
    const id = selectedSite()?.ref.id;
    if (id === shownId) return;
    shownId = id;
    choosePhase(0);
    if (id !== undefined) return void (withdraw = offerPanel('signal') ?? withdraw);
    withdraw?.();
    withdraw = undefined;
  };
  useSelection.subscribe(follow);
  useDocument.subscribe(follow);
}
