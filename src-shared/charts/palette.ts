/** The light colours. Files are drawn in them, and the window's CSS variables start from them. */
export const LIGHT_PALETTE = {
  surface: '#ffffff',
  gridline: '#edeff4',
  'control-line': '#c9cedb',
  ink: '#1b2130',
  muted: '#5f687d',
  faint: '#c3c8d5',
  accent: '#3a58d9',
  problem: '#b4232f',

  // After Okabe and Ito, for colour-blind readers, with a darker stand-in for their yellow.
  'group-1': '#0072b2',
  'group-2': '#e69f00',
  'group-3': '#009e73',
  'group-4': '#cc79a7',
  'group-5': '#d55e00',
  'group-6': '#56b4e9',
  'group-7': '#2b2b2b',
  'group-8': '#8c7a00',
  other: '#a4abbc',

  'pin-1': '#0b7a8c',
  'pin-2': '#a85a00',
  'pin-3': '#3a58d9',
  'pin-4': '#b81f5e',

  // Ever darker, so that the order survives any colour blindness, and printing in grey.
  'sequential-1': '#fbf8e3',
  'sequential-2': '#b5dd8b',
  'sequential-3': '#3aaaa6',
  'sequential-4': '#2b66ac',
  'sequential-5': '#251c63',

  'diverging-1': '#1a529c',
  'diverging-2': '#72abd6',
  'diverging-3': '#f5f4f2',
  'diverging-4': '#ee9d68',
  'diverging-5': '#a92a1c',

  'grey-1': '#000000',
  'grey-2': '#ffffff',
};

/** Every colour is written as #rrggbb. */
export type Palette = typeof LIGHT_PALETTE;

/** Chinese comes from the system's fonts: those of macOS, Windows and Linux, in that order. */
export const FONT_FAMILY =
  "'Inter Variable', Inter, Helvetica, Arial, 'Liberation Sans', 'Noto Sans', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/** The colour that lies `share` of the way from one to the other. */
export function mix(from: string, to: string, share: number): string {
  const ends = channelsOf(to);
  const channels = channelsOf(from).map((start, i) =>
    Math.round(start + share * (ends[i] - start)),
  );
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** Of the ink and the surface, the one that can be read on this fill. */
export function textColourOn(fill: string, { ink, surface }: Palette): string {
  return isDark(fill) === isDark(ink) ? surface : ink;
}

function isDark(colour: string): boolean {
  const [red, green, blue] = channelsOf(colour);
  return 0.299 * red + 0.587 * green + 0.114 * blue < 128;
}
