// Streets are never cut against each other. Each is a stack of layers, and a higher layer of any street covers the
// lower layers of all. So kerbs and edge lines survive only round the outside of whatever the streets form together.
import type { Finish } from './mesh';

export const LAYER = { solid: 0, kerb: 1, shoulder: 2, line: 3, asphalt: 4, marking: 5, glow: 6, shadow: 7 } as const;

/** Distances from a lane's centre line. Two lanes 4 m apart share one line between them. */
export const EDGE = { asphalt: 1.91, line: 2.09, shoulder: 2.45, kerb: 3.3 } as const;

const TARMAC = 0x454b55;

export const FINISH = {
  kerb: { colour: 0xc9c7bf, tag: LAYER.kerb },
  shoulder: { colour: TARMAC, tag: LAYER.shoulder },
  line: { colour: 0xdfe2e4, tag: LAYER.line },
  asphalt: { colour: TARMAC, tag: LAYER.asphalt },
  arrow: { colour: 0xb9bec5, tag: LAYER.marking },
  marking: { colour: 0xeceeef, tag: LAYER.marking },
  guide: { colour: 0xd9f3ff, tag: LAYER.marking },
  laneLine: { colour: 0xdfe2e4, tag: LAYER.marking },
  centreLine: { colour: 0xe9c766, tag: LAYER.marking },
  // A road's raised parts share the asphalt's layer, so that no crack opens between them.
  paving: { colour: 0xc9c7bf, tag: LAYER.asphalt },
  kerbstone: { colour: 0xdedcd4, tag: LAYER.asphalt },
  kerbFace: { colour: 0xa3a4a3, tag: LAYER.asphalt },
  grass: { colour: 0x7aa863, tag: LAYER.asphalt },
  concrete: { colour: 0xc4c1b8, tag: LAYER.solid },
  parapet: { colour: 0xf2efe6, tag: LAYER.solid },
  girder: { colour: 0xa3a8ae, tag: LAYER.solid },
  steel: { colour: 0x59616c, tag: LAYER.solid },
  shade: { colour: 0, tag: LAYER.shadow },
} satisfies Record<string, Finish>;
