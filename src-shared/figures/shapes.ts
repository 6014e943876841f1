/** SVG paths around the origin, of about the same area as the circle of radius 1. */
export const SHAPE_PATHS = {
  circle: 'M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0z',
  triangle: 'M0-1.35L1.25.9H-1.25z',
  square: 'M-.88-.88H.88V.88H-.88z',
  diamond: 'M0-1.3L1.15 0 0 1.3-1.15 0z',
  plus: 'M-.4-1.2h.8v.8h.8v.8H.4v.8h-.8V.4h-.8v-.8h.8z',
  wedge: 'M0 1.35L1.25-.9H-1.25z',
  cross: 'M0-.55L.6-1.15l.55.55L.55 0l.6.6-.55.55L0 .55l-.6.6-.55-.55.6-.6-.6-.6.55-.55z',
  ring: 'M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0zM-.55 0a.55 .55 0 1 1 1.1 0a.55 .55 0 1 1-1.1 0z',
} as const;

export type Shape = keyof typeof SHAPE_PATHS;

/** The ring is kept for rows that belong to no named group. */
export const GROUP_SHAPES = (Object.keys(SHAPE_PATHS) as Shape[]).filter(
  (shape) => shape !== 'ring',
);
