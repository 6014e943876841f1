export const naming = {
  'naming.open': 'Name or flip components…',
  'naming.title': 'Name or flip components',
  'naming.about':
    'A name replaces PC1, PC2… in every chart and export. The sign of a component is arbitrary, so flip it if high scores should mean the opposite.',
  'naming.flip': 'Flip',
  'naming.nameOf': 'Name of {place}',
  'naming.flipOf': 'Flip {place}',
  'naming.first': 'These are the first {count, number} of {k, number} components.',
  'naming.keep': 'Give it to {place}',
  'naming.forget': 'Forget it',
  'naming.fault.long': 'A name can have at most {most, number} characters.',
  'naming.fault.numbered': '“{name}” would be taken for another component. Choose another name.',
  'naming.fault.added': 'Exports can have a column “{name}” of their own. Choose another name.',
  'naming.fault.taken': 'Two components cannot both be called “{name}”.',
  'note.namingLost':
    '{named, select, true {The name “{name}”} other {The flip of {was}}} is not in use, because no component of this result is like the one that it was given to.',
  'problem.namingBeyondK':
    'Component {last, number} cannot be named or flipped, because k is {k, number}. Raise k, or shorten the list.',
  'report.methods.flipped':
    'The {count, plural, one {sign of {names} was} other {signs of {names} were}} reversed.',
  'flag.flip': 'reverse the sign of these components, such as 1,3',
  'flag.names': 'names for the components, in place of PC1, PC2…',
  'cli.correlations': 'Correlations of the components:',
} as const;
