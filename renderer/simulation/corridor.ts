// The past and the coming of the corridor on show. It changes with frames, and is read when their report is published.
import isEqual from 'fast-deep-equal';
import {
  withNews,
  type CorridorNews,
  type Slice,
  type CorridorTrack,
  type TrackNews,
} from '../../sim/protocol/corridor';
import { useInterest } from './interest';

export interface TrackRecord {
  past: Slice[];
  /** Where the past ends and the coming begins. */
  time: number;
  coming: TrackNews['coming'];
}

let records: TrackRecord[] = [];

export const recordOf = (track: number): TrackRecord | undefined => records.at(track);

export const clearCorridor = (): void => void (records = []);

export function acceptCorridor(news: CorridorNews | undefined): void {
  if (news?.serial !== useInterest.getState().corridor.serial) return;
  records = news.tracks.map(({ coming }, track) => ({
    past: withNews(recordOf(track)?.past ?? [], news, track),
    time: news.time,
    coming,
  }));
}

/** With no tracks, the recording ends. */
export function recordTracks(tracks: CorridorTrack[]): void {
  const { corridor } = useInterest.getState();
  if (isEqual(tracks, corridor.tracks)) return;
  clearCorridor();
  useInterest.setState({ corridor: { tracks, serial: corridor.serial + 1 } });
}
