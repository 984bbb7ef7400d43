import { displayName } from '../scene/lookup';

const STEMS = { road: 'Road ', node: 'Node ' };

/** Roads and nodes come and go with every split, so they store no name until given one: "road-7" reads "Road 7". */
export const shownName = (record: { id: string; name?: string }): string =>
  record.name || displayName(record).replace(/^(road|node)-(?=\d+$)/, (_, stem: 'road' | 'node') => STEMS[stem]);
