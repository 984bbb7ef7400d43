import { describe, expect, it, onTestFinished } from 'vitest';
import { targetsOf } from '../../app/edits/junctions';
import { layoutScene } from '../../app/network/layout';
import { pointAt } from '../../app/network/curve';
import { goesInPhase } from '../../app/signals/movements';
import { choosePhase, useSignalEditor } from '../../renderer/signals/signal-state';
import { openJunction, turnBadges } from '../../renderer/tools/junction/lane-view';
import { crossroads } from '../edits/town-scene';
import { activeTool, choose, handsOn, hint, scene, selected, undoSteps } from './hands';

const node = () => scene().nodes[0];
const junction = () => layoutScene(scene()).junctions.get('middle');

describe('the lane connector', () => {
  function opened(source = crossroads) {
    const hands = handsOn(source, { tool: 'lanes', view: 'above' });
    hands.click([2, 1]);
    const end = (isIncoming) => (arm, lane) =>
      hands.lens.project(
        openJunction().marks.find((mark) => mark.isIncoming === isIncoming && mark.arm === arm && mark.lane === lane)
          .point,
      );
    const sign = (from, to) =>
      turnBadges(openJunction(), hands.lens).find(({ movement }) => movement.from === from && movement.to === to).pixel;
    return { ...hands, dot: end(true), ring: end(false), sign };
  }
  const exits = (arm, lane) =>
    targetsOf(junction(), { arm, lane })
      .map((to) => `${to.arm} ${to.lane}`)
      .sort();

  it.each(['right', 'left'])('adds and removes a connection, and keeps the rest, driving on the %s', (drivingSide) => {
    const { click, move, dot, ring } = opened({ ...crossroads, settings: { drivingSide } });
    expect(selected()).toEqual(['middle']);
    const [before, neighbour] = [exits('west', 0), exits('west', 1)];
    click(dot('west', 0));
    move(ring('east', 1));
    expect(hint()).toBe('Click to connect lane 2 of the east arm');
    click(ring('east', 1));
    expect(exits('west', 0)).toEqual([...before, 'east 1'].sort());
    click(ring('east', 0));
    expect(exits('west', 0)).toEqual([...before, 'east 1'].filter((exit) => exit !== 'east 0').sort());
    expect(exits('west', 1)).toEqual(neighbour);
    expect(undoSteps()).toEqual(['Connect Lanes', 'Disconnect Lanes']);
  });

  it('connects by a drag, and does nothing for one that ends elsewhere', () => {
    const { drag, dot, ring } = opened();
    drag(dot('west', 0), ring('west', 0));
    expect(undoSteps()).toEqual([]);
    drag(dot('west', 0), ring('north', 0));
    expect(exits('west', 0)).toContain('north 0');
    expect(undoSteps()).toHaveLength(1);
  });

  it('bans a turn by its sign, and lifts the ban for a lane that is connected', () => {
    const { click, sign, dot, ring } = opened();
    click(sign('west', 'north'));
    expect(node().bans).toEqual([{ from: 'west', to: 'north' }]);
    expect(exits('west', 1)).not.toContain('north 0');
    click(sign('west', 'north'));
    expect(node().bans).toBeUndefined();
    click(sign('west', 'north'));
    click(dot('west', 0));
    click(ring('north', 0));
    expect(node().bans).toBeUndefined();
    expect(exits('west', 0)).toContain('north 0');
  });

  it('resets the chosen lane with Delete, or else the junction, and never deletes the node', () => {
    const { click, key, sign, dot, ring } = opened();
    const start = scene();
    click(sign('north', 'east'));
    for (const place of [dot('east', 0), ring('west', 1), dot('west', 0), ring('east', 1)]) click(place);
    key('Backspace');
    expect(node().connections.map(({ from }) => from)).toEqual(['east']);
    key('Escape');
    expect([key('Backspace'), key('Backspace')]).toEqual([true, true]);
    expect(scene()).toEqual(start);
    key('Escape');
    expect(activeTool()).toBe('move');
  });
});

describe("a phase's movements", () => {
  function shown(source = crossroads, view = 'close') {
    const hands = handsOn(source, { view });
    useSignalEditor.setState({ isShown: true, phase: 0 });
    onTestFinished(() => useSignalEditor.setState({ isShown: false }));
    const { curve } = junction().turns.find(({ from, to }) => from === 'west' && to === 'south');
    return { ...hands, arrow: hands.lens.project(pointAt(curve, curve.length / 2)) };
  }

  it('are switched by a click, in the chosen phase alone', () => {
    const { click, move, arrow } = shown();
    const goes = () =>
      junction().signal.phases.map((phase) => ['south', 'east'].map((to) => goesInPhase(phase, 'west', to)));
    choose('nodes', 'middle');
    move(arrow);
    expect(hint()).toContain('Click to hold west to south in Phase 1');
    click(arrow);
    choosePhase(1);
    click(arrow);
    expect(goes()).toEqual([
      [false, true],
      [true, false],
    ]);
    expect(selected()).toEqual(['middle']);
  });

  it('are not offered from so far away that their signs would cover the junction', () => {
    const { move, arrow } = shown(crossroads, 'above');
    choose('nodes', 'middle');
    move(arrow);
    expect(hint()).toContain('Click to select');
  });

  it('are left alone by the double click that selects their junction', () => {
    const { doubleClick, arrow } = shown();
    doubleClick(arrow);
    expect(undoSteps()).toEqual([]);
  });

  it('are left alone while the editor is out of sight, or the junction is locked', () => {
    const [middle, ...ends] = crossroads.nodes;
    const locked = shown({ ...crossroads, nodes: [{ ...middle, locked: true }, ...ends] });
    choose('nodes', 'middle');
    locked.click(locked.arrow);
    expect(undoSteps()).toEqual([]);
    const { click, arrow } = shown();
    useSignalEditor.setState({ isShown: false });
    choose('nodes', 'middle');
    click(arrow);
    expect(undoSteps()).toEqual([]);
  });
});
