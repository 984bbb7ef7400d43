// Small SUMO networks, laid out as netconvert does: lanes 3.2 m wide, to the kerb side of the line between junctions.
const attributes = (record) =>
  Object.entries(record)
    .map(([key, value]) => ` ${key}="${value}"`)
    .join('');
export const element = (name, record, inner = '') => `<${name}${attributes(record)}>${inner}</${name}>`;

/** `junctions` are [x, y, attributes] by id, and `edges` [from, to, lanes, attributes]. An edge's id is from + to. */
export function sumoNet({ junctions, edges, more = [], isLeftHand = false }) {
  const edgeText = ([from, to, lanes = [{}], { aside = 0, height = 0, ...rest } = {}]) => {
    const [[x0, y0], [x1, y1]] = [junctions[from], junctions[to]];
    const [dx, dy] = [x1 - x0, y1 - y0].map((part) => part / Math.hypot(x1 - x0, y1 - y0));
    const laneText = (lane, index) => {
      const right = (isLeftHand ? -1 : 1) * (aside + 3.2 * (lanes.length - index - 0.5));
      const at = (x, y, along) => `${x + dx * along + dy * right},${y + dy * along - dx * right},${height}`;
      const shape = `${at(x0, y0, 6)} ${at(x1, y1, -6)}`;
      return element('lane', { id: `${from}${to}_${index}`, index, speed: 13.89, shape, ...lane });
    };
    return element('edge', { id: from + to, from, to, ...rest }, lanes.map(laneText).join(''));
  };
  const lines = [
    ...edges.map(edgeText),
    ...Object.entries(junctions).map(([id, [x, y, rest]]) =>
      element('junction', { id, type: 'priority', x, y, ...rest }),
    ),
    ...more,
  ];
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('net', { lefthand: isLeftHand }, `\n${lines.join('\n')}\n`)}\n`;
}

export const twoWay = (from, to, ...rest) => [
  [from, to, ...rest],
  [to, from, ...rest],
];

export const link = (from, to, rest = {}) => element('connection', { from, to, fromLane: 0, toLane: 0, ...rest });

/** Four arms, named for the compass, round the junction C. Ways straight on are lit by letters 0 to 3 of program C. */
export function crossroadsNet({ type = 'traffic_light', more = [], isLeftHand = false } = {}) {
  const names = { N: 'North Road', E: 'East Road', S: 'South Road', W: 'West Road' };
  return sumoNet({
    junctions: { C: [500, 500, { type }], N: [500, 700], E: [700, 500], S: [500, 300], W: [300, 500] },
    edges: Object.entries(names).flatMap(([end, name]) => twoWay(end, 'C', [{}], { name, type: 'highway.tertiary' })),
    more: [
      ...['NS', 'SN', 'EW', 'WE'].map(([from, to], linkIndex) =>
        link(`${from}C`, `C${to}`, { tl: 'C', linkIndex, state: linkIndex < 2 ? 'm' : 'M' }),
      ),
      ...more,
    ],
    isLeftHand,
  });
}
