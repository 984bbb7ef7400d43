// Small maps that hold one of most things that the importers read.
import { Sketch } from '../import/osm-text';
import { crossroadsNet, element, link } from './sumo-net';

// prettier-ignore
export function fullOsm() {
  const sketch = new Sketch();
  const middle = sketch.node([0, 0], { highway: 'traffic_signals' });
  sketch.node([0, -70], { highway: 'stop', direction: 'forward' });
  const west = sketch.road('West', [[-120, 0], [-60, 4], [0, 0]], { highway: 'primary', lanes: 4, maxspeed: '30 mph', 'turn:lanes:forward': 'left|through' });
  const east = sketch.road('East', [[0, 0], [14, 0], [90, 0]], { 'lanes:forward': 2, 'bus:lanes:forward': '|designated', ref: 'B 1' });
  const north = sketch.road('North', [[0, 0], [0, 60], [0, 120]], { surface: 'asphalt', access: 'yes' });
  sketch.road('South', [[14, 0], [0, -70], [0, -80], [-60, -80], [-60, 4]], { oneway: 'yes' });
  sketch.road('Slip', [[-60, 4], [-20, 20], [0, 60]], { highway: 'primary_link', oneway: '-1' });
  sketch.road('Ring', [[90, 0], [105, -15], [120, 0], [105, 15], [90, 0]], { junction: 'roundabout' });
  sketch.road('Bridge', [[-120, 90], [-20, 90], [20, 90], [105, 90], [105, 15]], { bridge: 'yes', layer: 1 });
  sketch.relation([['way', west, 'from'], ['node', middle, 'via'], ['way', north, 'to']], { type: 'restriction', restriction: 'no_left_turn' });
  sketch.relation([['way', north, 'from'], ['node', middle, 'via'], ['way', east, 'to']], { type: 'restriction', restriction: 'only_left_turn' });
  sketch.way([[30, 30], [50, 30], [50, 50], [30, 30]], { building: 'house', height: '9 m', name: 'Hall' });
  const halves = [sketch.way([[60, 30], [80, 30], [80, 50]]), sketch.way([[60, 30], [60, 50], [80, 50]])];
  sketch.relation(halves.map((id) => ['way', id, 'outer']), { type: 'multipolygon', building: 'yes', 'building:levels': 3 });
  return sketch.text();
}

export function fullNet() {
  const phases = ['GGrr', 'yyrr', 'rrrr', 'rrGg', 'rryy'].map((state, index) =>
    element('phase', { duration: index % 3 ? 3 : 20, maxDur: 30, state }),
  );
  const more = [
    element('tlLogic', { id: 'C', type: 'actuated', offset: 4 }, phases.join('')),
    link('NC', 'CE', { tl: 'C', linkIndex: 0, state: 'm' }),
    link('WC', 'CS', { state: 'M' }),
    element('roundabout', { edges: 'gone' }),
  ];
  return crossroadsNet({ more }).replace('speed=', 'width="3.5" disallow="truck" speed=');
}
