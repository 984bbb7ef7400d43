const wholeNumber = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });

export const formatCount = (count: number): string => wholeNumber.format(count);

export const countOf = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

/** Without trailing zeros. Adding zero turns −0 into 0. */
export const formatNumber = (value: number, decimals: number): string => String(Number(value.toFixed(decimals)) + 0);

export const formatShare = (part: number, whole: number): string =>
  `${whole > 0 ? Math.round((100 * part) / whole) : 0}%`;

export const formatLength = (metres: number): string =>
  metres < 1000 ? `${metres.toFixed(1)} m` : `${(metres / 1000).toFixed(2)} km`;

/** "2:05.3", or "1:02:05.3" from an hour on. */
export function formatClock(seconds: number): string {
  const tenths = Math.round(Math.max(0, seconds) * 10);
  const [hours, minutes] = [Math.floor(tenths / 36_000), Math.floor(tenths / 600) % 60];
  const rest = ((tenths % 600) / 10).toFixed(1).padStart(4, '0');
  return hours > 0 ? `${hours}:${String(minutes).padStart(2, '0')}:${rest}` : `${minutes}:${rest}`;
}

/** "2:05" */
export const formatWholeClock = (seconds: number): string => formatClock(seconds).slice(0, -2);

/** An estimate: "85 s", or "13 min" from two minutes on. */
export const formatWait = (seconds: number): string =>
  seconds < 120 ? `${formatCount(seconds)} s` : `${formatCount(seconds / 60)} min`;

/** "07:30" */
export function formatHour(hour: number): string {
  const minutes = Math.floor(hour * 60 + 1e-6);
  return [Math.floor(minutes / 60) % 24, minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** "+1.5", "−1,200" or "0". */
export const formatChange = (change: number, decimals: number): string =>
  change
    .toLocaleString('en-US', {
      signDisplay: 'exceptZero',
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    })
    .replace('-', '−');

/** Of whatever was thrown. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
