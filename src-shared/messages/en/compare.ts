export const compare = {
  'shape.label': 'Draw as',
  'shape.plain': 'Features',
  'shape.series': 'A curve',
  'shape.image': 'A picture',
  'shape.square': 'A picture, {width, number} × {width, number}',
  'shape.width': 'Width',
} as const;
