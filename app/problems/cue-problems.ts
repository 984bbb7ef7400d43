import { nameMaker } from '../edits/name-maker';
import { storable } from '../edits/storable';
import { closedStretches, CLOSURE_REACH } from '../network/closed-stretches';
import { kerbSpotNear } from '../network/kerb-spots';
import type { LaneNetwork } from '../network/types';
import { targetOf } from '../scene/cues';
import { displayName, findById } from '../scene/lookup';
import type { Cue, CueAction, Scene } from '../scene/types';
import { deletingFix, refTo, settingFix, type RecordRef } from './fix';
import { quotedName, quoted } from './lane-owner';
import { warning, type Problem } from './problem';

/** A lane further off than this is no guess at what a closure was meant for. */
const LIKELY_REACH = 40;

export function* strayClosures(scene: Scene, { lanes }: LaneNetwork): Generator<Problem> {
  for (const closure of scene.closures.filter((each) => closedStretches(lanes, each).length === 0)) {
    const ref = refTo('closures', closure);
    const spot = kerbSpotNear(lanes, closure.position, LIKELY_REACH, ({ isRail }) => !isRail);
    const fix = spot
      ? settingFix(scene, 'Move It to the Nearest Lane', [ref, { position: storable(spot.position) }])
      : deletingFix(scene, 'Delete the Closure', ref);
    const message = `${quoted(closure)} closes nothing: no lane between junctions is within ${CLOSURE_REACH} m.`;
    yield warning('closure-off-lane', message, [ref], closure.position, fix);
  }
}

export function* faultyCues(scene: Scene, { signals }: LaneNetwork): Generator<Problem> {
  const firstNamed = new Map<string, Cue>();
  const freeName = nameMaker(scene.cues.map((cue) => ({ name: displayName(cue) })));
  for (const cue of scene.cues) {
    const [ref, name] = [refTo('cues', cue), displayName(cue)];
    if (cue.actions.length === 0) {
      const message = `${quoted(cue)} does nothing: it has no actions.`;
      yield warning('cue-without-actions', message, [ref], undefined, deletingFix(scene, 'Delete the Cue', ref));
    }
    const namesake = firstNamed.get(name);
    if (namesake) {
      const message = `Two cues are called ${quoted(cue)}, so calling that name fires both.`;
      const fix = settingFix(scene, 'Number the Second', [ref, { name: freeName(name) }]);
      yield warning('cue-name-twice', message, [ref, refTo('cues', namesake)], undefined, fix);
    } else firstNamed.set(name, cue);
    for (const action of cue.actions) {
      if (action.do !== 'force') continue;
      const phases = findById(signals, action.target)?.phases.length ?? 0;
      if ((action.phase ?? 0) < phases) continue;
      const lack = phases === 0 ? 'no signal' : `no phase ${action.phase! + 1}`;
      const message = `${quoted(cue)} cannot force ${quotedName(scene, targetOf(scene, action) as RecordRef)}: it has ${lack}.`;
      const actions = cue.actions.filter((other) => other !== action);
      const fix = actions.length > 0 ? settingFix(scene, 'Remove the Action', [ref, { actions }]) : undefined;
      yield warning('nothing-to-force', message, [ref], undefined, fix);
    }
  }
}

export function* miscuedSpawners(scene: Scene): Generator<Problem> {
  const actions = scene.cues.flatMap((cue) => cue.actions);
  const targetsOf = (kind: CueAction['do']) =>
    new Set(actions.flatMap((each) => (each.do === kind ? each.target : [])));
  const [started, stopped, spawned] = [targetsOf('start'), targetsOf('stop'), targetsOf('spawn')];
  for (const spawner of scene.spawners) {
    const { id, waitsForCue, start = 0, end } = spawner;
    const ref = refTo('spawners', spawner);
    if (waitsForCue && !started.has(id) && !spawned.has(id)) {
      const message = `${quoted(spawner)} spawns nothing: it waits for a cue, and none starts it.`;
      const fix = settingFix(scene, 'Run It from the Start', [ref, { waitsForCue: undefined }]);
      yield warning('never-started', message, [ref], undefined, fix);
    } else if (!waitsForCue && started.has(id) && !stopped.has(id) && start <= 0 && end === undefined) {
      const message = `A cue starts ${quoted(spawner)}, which is running already.`;
      const fix = settingFix(scene, 'Make It Wait for the Cue', [ref, { waitsForCue: true }]);
      yield warning('already-running', message, [ref], undefined, fix);
    }
  }
}

/** One that is held back for some variant is left alone. */
export function* unsentHeroes(scene: Scene): Generator<Problem> {
  const overrides = scene.variants.flatMap((variant) => variant.overrides);
  const wanted = new Set([
    ...scene.cues.flatMap(({ actions }) => actions.map(({ target }) => target)),
    ...overrides.flatMap(({ id, key, value }) =>
      key === 'actions' ? (value as CueAction[]).map(({ target }) => target) : key === 'start' ? [id] : [],
    ),
  ]);
  for (const hero of scene.heroes.filter(({ id, start }) => start === undefined && !wanted.has(id))) {
    const ref = refTo('heroes', hero);
    const message = `${quoted(hero)} never sets out: it waits for a cue, and none sends it.`;
    yield warning(
      'never-started',
      message,
      [ref],
      hero.position,
      settingFix(scene, 'Send It at the Start', [ref, { start: 0 }]),
    );
  }
}
