export const notes = {
  'note.identifier':
    '{columns} {count, plural, one {looks like an identifier, so it is kept as a label} other {look like identifiers, so they are kept as labels}}.',

  'remedy.useAsFeature': 'Use as a feature',
} as const;
