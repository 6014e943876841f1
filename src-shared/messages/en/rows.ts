import { labels } from './labels';
import { order } from './order';

export const rows = {
  ...labels,
  ...order,

  'plot.tools': 'Plot tools',
  'plot.box': 'Select by box',
  'plot.box.hint': 'Drag a box to select rows. Shift adds to the selection, and Alt takes away',
  'plot.lasso': 'Select by lasso',
  'plot.lasso.hint': 'Draw round rows to select them. Shift adds, and Alt takes away',
  'plot.pan': 'Pan',
  'plot.pan.hint': 'Drag to move the view, or use the arrow keys',
  'plot.turn': 'Turn',
  'plot.turn.hint': 'Drag to turn the view, or use the arrow keys',
  'plot.zoomIn': 'Zoom in',
  'plot.zoomIn.hint': 'Zoom in (+, or Ctrl and the wheel)',
  'plot.zoomOut': 'Zoom out',
  'plot.zoomOut.hint': 'Zoom out (−, or Ctrl and the wheel)',
  'plot.reset': 'Reset the view',
  'plot.reset.hint': 'Show the whole plot as it was (0)',
  'plot.keys.pan': 'Plot. Arrow keys pan, plus and minus zoom, and 0 resets.',
  'plot.keys.turn': 'Plot. Arrow keys turn it, plus and minus zoom, and 0 resets.',

  'selection.bar': 'Selected and left-out rows',
  'selection.count': '{count, plural, one {# row} other {# rows}} selected',
  'selection.drawnOnly': 'That plot shows a sample, and only its drawn rows were taken.',
  'selection.leaveOut': 'Leave out of the fit',
  'selection.clear': 'Clear',
  'selection.leftOut': '{count, plural, one {# row} other {# rows}} left out by hand',
  'selection.show': 'Show',
  'selection.putBack': 'Put back',
  'selection.putBackSome': 'Put back the {count, number} selected',
  'selection.undo': 'Undo the last change',
  'selection.only': 'Selected only',
  'selection.keys':
    'Space selects a row. The arrow keys then move the selection, and with Shift extend it.',
  'selection.isLeftOut': 'Left out of the fit',
  'selection.copy':
    'Copy {selected, select, true {the selected rows} other {all rows}}, to paste into a spreadsheet',
  'selection.copyFirst':
    'Copy the first {count, number} of {total, number} {selected, select, true {selected rows} other {rows}}, to paste into a spreadsheet',
  'selection.copyIsCut':
    'A copy holds only the first {count, number} of {total, number} rows. Export the table to get them all.',

  'rows.fitted': 'Fitted',
  'rows.heldOut': 'Held out',
  'rows.leftOut': 'Left out',
  'rows.rotatedAxis': 'Rotated {name} ({share})',
  'rows.sentence':
    '{names} {count, plural, one {shows} other {show}} {share} of the variance. Rows that lie close together are alike in that part.',
  'rows.gaps':
    '{count, plural, one {# row has} other {# rows have}} no scores, because of a gap or a step.',
  'rows.layouts': 'Kind of plot',
  'rows.layout.pair': 'One pair',
  'rows.layout.grid': 'Scatter matrix',
  'rows.layout.space': '3D',
  'rows.ellipses': '95% ellipses',
  'rows.ellipses.about':
    'An ellipse holds about 95% of {groups, select, true {its group’s} other {the}} fitted rows, if they are normally spread.',
  'rows.ellipses.tooFew': 'An ellipse needs three fitted rows, so there is none for {names}.',
  'rows.naming': 'Names beside the points',
  'rows.naming.none': 'No names',
  'rows.naming.number': 'Names: row number',
  'rows.naming.label': 'Names: {name}',
  'rows.naming.about':
    'Names go to selected rows, or else to those that stand apart. Zoom in for more.',
  'rows.ignoreLeftOut': 'Fit the axes without left-out rows',
  'rows.pair': '{x} and {y}',
  'rows.pair.enlarge': 'Show this pair alone',
  'rows.space.description':
    'Scores of {count, plural, one {# row} other {# rows}} in 3D, on {axes}.',
  'rows.space.about': 'Drag the plot to turn it, or use the arrow keys.',
  'rows.needsThree':
    '{layout, select, grid {A scatter matrix} other {A 3D view}} needs three components, and this table has only {count, plural, one {one} other {#}}.',
  'rows.needsThreeRotated':
    '{layout, select, grid {A scatter matrix} other {A 3D view}} needs three components, but a rotation has only the k = {count, number} that {count, plural, one {is} other {are}} kept. Raise k, or turn the rotation off.',

  'outliers.judging': 'Checking the rows…',
  'outliers.sentence':
    '{found, plural, =0 {None} other {#}} of {rows, number} fitted rows {found, plural, =0 {lies} one {lies} other {lie}} beyond a {confidence, number, ::percent .##########} limit. Chance alone would put {expected, plural, =0 {hardly any} other {about #}} there.',
  'outliers.sentence.newRows':
    'Rows outside the fit have limits of their own: {found, number} of {rows, number} {found, plural, one {lies} other {lie}} beyond, against {expected, plural, =0 {hardly any} other {about #}} by chance.',
  'outliers.noNewQ':
    'They are judged by T² alone, since a fair Q limit for them would take too long to find.',
  'outliers.noQ':
    'At k = {k, number} every component that can be resolved is kept, so no Q is left to draw. Lower k to see it.',
  'outliers.noLimits':
    'At k = {k, number} the components pass through every fitted row: each has the same T² and no Q, so none can stand out. Lower k to compare them.',
  'outliers.confidence': 'Confidence',
  'outliers.usualConfidences': 'Usual levels of confidence',
  'outliers.percent': '{share, number, ::percent .##########}',
  'outliers.badConfidence': 'Type a percentage from 50 to just under 100.',
  'outliers.export': 'Add T², Q and an outlier mark to exports',
  'outliers.plot': 'T² against Q',
  'outliers.plot.byRow': 'T² of each row',
  'outliers.limitValues':
    '{kind, select, training {Limits} other {Limits outside the fit}}: T² {t2}, Q {q}',
  'outliers.limitValue': '{kind, select, training {Limit} other {Limit outside the fit}}: T² {t2}',
  'outliers.description':
    '{count, plural, one {# row} other {# rows}} with their limits: {x} across, {y} up.',
  'outliers.axis.t2': 'Hotelling’s T²',
  'outliers.axis.q': 'Q residual',
  'outliers.within': 'Within the limits',
  'outliers.beyond': 'Beyond a limit',
  'outliers.limits.training': 'Limits',
  'outliers.limits.newRows': 'Limits outside the fit',

  'outliers.list': 'Outliers',
  'outliers.list.whole': '{count, plural, one {# row} other {# rows}}',
  'outliers.list.select': 'Select these',
  'outliers.list.empty': 'No row lies beyond a limit.',
  'outliers.column.t2': 'T²',
  'outliers.column.q': 'Q',
  'outliers.column.excess': '× limit',
  'outliers.column.excess.hint': 'T² or Q as a multiple of its limit, whichever is larger',
  'outliers.column.passed': 'Beyond',
  'outliers.passed': '{passed, select, t2 {T²} q {Q} other {Both}}',

  'outliers.why': 'Contributions for row {row, number}',
  'outliers.why.named': 'Contributions for row {row, number} ({name})',
  'outliers.why.none': 'Contributions for a row',
  'outliers.why.hint': 'Click another row, in the plot or the list',
  'outliers.why.pick': 'Click a row in the plot to see which features make up its T² and Q.',
  'outliers.why.gap': 'Because of a gap or a step, this row has no scores, T² or Q.',
  'outliers.why.passed':
    '{passed, select, t2 {It is extreme, but follows the pattern of the other rows.} q {It breaks the pattern of the other rows.} both {It is extreme, and breaks the pattern of the other rows.} other {It lies within the limits.}}',
  'outliers.why.spread': 'Many features each add a little.',
  'outliers.why.t2': '{feature} adds most to T²: it is {value}, where the centre is {centre}.',
  'outliers.why.q': '{feature} adds most to Q: it is {value}, but is rebuilt as {rebuilt}.',
  'outliers.parts.t2': 'Contribution to T² (total {total})',
  'outliers.parts.q': 'Contribution to Q (total {total})',
  'outliers.largestParts.t2': 'The {count, number} largest parts of T² (total {total})',
  'outliers.largestParts.q': 'The {count, number} largest parts of Q (total {total})',
  'outliers.parts.description': '{title}: {parts}.',
  'outliers.part': '{name} {amount}',
  'outliers.otherFeatures': '{count, number} others',
} as const;
