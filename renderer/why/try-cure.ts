import { CURES } from '../../app/edits/cures';
import type { ObjectRef } from '../../app/scene/types';
import { choosePlan, pinBaseline, useCompare } from '../compare/compare-state';
import { edit } from '../document/document';
import { showPanel } from '../layout/dock';
import { useSimulation } from '../simulation/client';

/** A busy scene's short comparison would end before a jam that took this many seconds to build. */
const SLOW_JAM = { after: 240, runSeconds: 900 };

/** A cure does not always help, so the scene before it is kept to compare with. */
export function tryCure(label: string, cure: keyof typeof CURES, place: ObjectRef): void {
  if (!useCompare.getState().baseline) {
    if ((useSimulation.getState().report?.time ?? 0) > SLOW_JAM.after) choosePlan({ seconds: SLOW_JAM.runSeconds });
    pinBaseline();
  }
  edit(label, (scene) => CURES[cure](scene, place));
  showPanel('compare');
}
