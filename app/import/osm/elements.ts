// An OpenStreetMap file as it is written, by id.
export type Tags = Record<string, string>;

export interface OsmNode {
  lat: number;
  lon: number;
  tags?: Tags;
}

export interface OsmWay {
  refs: number[];
  tags?: Tags;
}

export interface OsmRelation {
  members: { type: string; ref: number; role: string }[];
  tags?: Tags;
}

export interface OsmFile {
  bounds: { south: number; west: number; north: number; east: number }[];
  nodes: Map<number, OsmNode>;
  ways: Map<number, OsmWay>;
  relations: Map<number, OsmRelation>;
}
