/** The theme's colours for code that cannot read theme.css, such as materials in the viewport. */
export const COLOURS = {
  accent: '#3ddc97',
  text: '#e3e6ea',
  textMuted: '#9aa2ad',
  panel: '#1e2126',
  chrome: '#141619',
  danger: '#ff6b66',
  warning: '#ffc247',
  signalRed: '#ff5a52',
  signalYellow: '#ffc247',
  signalGreen: '#3ddc97',
  /** Lanes limited by class, and by top speed alone. */
  classLane: '#c8482e',
  speedLane: '#3d86e0',
  route: '#0a6cff',
  routeFew: '#2fb8ff',
  formerLane: '#a58bff',
  cue: '#4fc3ff',
  axisX: '#f2706b',
  axisY: '#9bd45e',
  axisZ: '#62a8f5',
} as const;
