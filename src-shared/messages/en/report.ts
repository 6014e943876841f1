const PERCENT = 'number, ::percent .##########';

export const report = {
  'menu.saveReport': 'Save Report…',
  'menu.saveReportPdf': 'Save Report as PDF…',
  'more.saveReport': 'Save report…',
  'more.saveReport.hint': 'One web page with the methods, the choice of k, charts and outliers',
  'more.saveReportPdf': 'Save report as PDF…',
  'more.saveReportPdf.hint': 'The same report, on A4 pages',
  'report.saved': 'Saved the report {fileName}.',
  'report.savedWithoutCommand':
    'It has no command that reproduces it. For that, save the project, and then the report again.',
  'stage.reporting': 'Making the report',

  'cli.report': 'write one HTML page with the methods, the choice of k, charts and outliers',
  'cli.reportWritten': 'Wrote the report to {file}.',
  'flag.output.report': 'the HTML file to write, or - for standard output',
  'flag.k.report':
    'how many components to keep; a list such as 2,5,10 is compared, and its largest is kept',
  'flag.diagnostics.report':
    'put --diagnostics in the report’s command; outliers and KMO are always there',
  'problem.tooManyCompared': 'A report compares up to {most} values of k, and {count} were given.',
  'problem.pdfNeedsWindow':
    'The command writes HTML, so {path} would not be a PDF. Name an .html file and print it from a browser, or use Save Report as PDF in the window.',

  'report.kind': 'Principal component analysis',
  'report.title': '{name}: principal component analysis',
  'report.madeBy': 'Made with Scree {version}',
  'report.tile.rows': 'Rows in the fit',
  'report.tile.features': 'Features',
  'report.tile.k': 'Components kept',
  'report.tile.variance': 'Variance kept',
  'report.notDrawn': '{title}: not drawn.',

  'report.data': 'The data',
  'report.data.sheet': 'Sheet',
  'report.data.rows': 'Rows',
  'report.data.rowCounts':
    '{read, number} read, {used, number} in the fit{gaps, plural, =0 {} other {, # left out for gaps}}{heldOut, plural, =0 {} other {, # held out}}{leftOut, plural, =0 {} other {, # left out by choice}}.',
  'report.data.footerRows': 'Last rows skipped',
  'report.data.layout': 'Layout',
  'report.data.transposed': 'Rows and columns were swapped: each row here is a column of the file.',
  'report.data.markers': 'Also read as missing',
  'report.data.marker': '“{marker}”',
  'report.data.namedRow': '{number}\u00a0({name})',
  'report.data.gaps': 'Rows left out for gaps ({count, number})',
  'report.data.leftOut': 'Rows left out by hand ({count, number})',
  'report.data.features': 'Features ({count, number})',
  'report.data.labels': 'Labels ({count, number})',
  'report.data.setAside': 'Constant or empty ({count, number})',
  'report.data.ignored': 'Ignored ({count, number})',
  'report.data.notes': 'Notes',

  'report.methods': 'Methods',
  'report.methods.opening':
    'Principal component analysis was carried out with Scree {version} on {rows, number} observations of {features, plural, one {# variable} other {# variables}}.',
  'report.methods.gaps':
    '{count, plural, one {One further observation was} other {A further # observations were}} excluded for missing values.',
  'report.methods.leftOut':
    '{count, plural, one {One further observation was} other {A further # observations were}} excluded by hand.',
  'report.methods.heldOut.share': `Of all observations, {count, number} ({share, ${PERCENT}}, drawn at random with seed {seed, number, ::group-off}{excluded, plural, =0 {} other {, less any that were excluded}}) {count, plural, one {was} other {were}} held out of the fit.`,
  'report.methods.heldOut.value':
    'The {count, plural, one {observation} other {# observations}} with the value “{value}” in {column} {count, plural, one {was} other {were}} held out of the fit.',
  'report.methods.setAside':
    '{count, plural, one {One constant or empty variable was} other {A further # constant or empty variables were}} excluded.',
  'report.methods.mostlyMissing':
    '{count, plural, one {One variable was} other {A further # variables were}} excluded for having mostly missing values.',
  'report.methods.filled':
    'Missing values were replaced by the mean of their variable among the fitted observations.',
  'report.methods.scaling':
    'Each variable was centred {scale, select, standard {and scaled to unit variance} range {and divided by its range} pareto {and divided by the square root of its standard deviation (Pareto scaling)} other {but not scaled}}, and the components were taken as the eigenvectors of the {scale, select, standard {correlation} other {covariance}} matrix (variances with divisor {divisor}).',
  'report.methods.byThreshold': `{k, plural, one {One component was} other {The first # components were}} retained, the fewest that explain at least {threshold, ${PERCENT}} of the total variance; {k, plural, one {it explains} other {together they explain}} {share}.`,
  'report.methods.byCount':
    '{k, plural, one {One component was retained, which explains} other {The first # components were retained, which together explain}} {share} of the total variance.',
  'report.methods.firstTwo':
    '{rotated, select, true {Before rotation, the} other {The}} first explains {first} and the second {second}.',
  'report.methods.rotated':
    'The retained loadings were then rotated {rotation, select, promax {obliquely by promax (power 4), starting from varimax} oblimin {obliquely by direct oblimin (δ = 0)} other {by varimax}} with Kaiser normalisation, which gives scores of unit variance.',
  'report.methods.rotatedShares':
    'After rotation, the {all, select, true {} other {first {count, number} }}components explain {shares} of the total variance.',
  'report.methods.scores.whitened': 'Scores were scaled to unit variance.',
  'report.methods.scores.uncentred': 'Scores were computed without subtracting the means.',
  'report.methods.heldOutError':
    'The reconstruction error, as a share of the total sum of squares, was {lost} for the fitted and {heldOut} for the {all, select, true {held-out {count, plural, one {observation} other {observations}}} other {{count, plural, one {one held-out observation} other {# held-out observations}} without missing values}}.',
  'report.methods.outliers': `Observations were screened at the {confidence, ${PERCENT}} level by Hotelling’s T² (limit from the beta distribution){hasQ, select, true { and by the squared residual Q (limit from Box’s χ² approximation)} other {}}: {found, plural, =0 {none} other {#}} of the {rows, number} exceeded a limit, against {expected, plural, =0 {fewer than one} other {about #}} expected by chance{found, plural, =0 {} one {, and it was kept in the fit} other {, and they were kept in the fit}}.`,

  'report.choice': 'The choice of k',
  'report.choice.oneComponent':
    'This table has only one component, so there is no k to choose, and no chart against k to draw.',
  'report.choice.rings': 'Rings mark the choices that are compared.',
  'report.choice.compared': 'Choices side by side',
  'report.choice.chosen': 'chosen',
  'report.choice.losses': 'The features that lose most at k = {k, number}',
  'report.choice.lossesKey':
    'The share of its variance{hasSteps, select, true { after the steps} other {}} that each loses, and beside it the root mean squared error in {hasSteps, select, true {the units of rebuilt rows} other {its own units}}.',
  'report.choice.rule': 'Rule',
  'report.choice.suggests': 'Suggests',
  'report.choice.about': 'How it decides',
  'report.choice.firstEigenvalues': 'The first {count, number} of {total, number} eigenvalues',
  'report.choice.someEigenvalues': '{count, number} of the {total, number} eigenvalues',

  'report.scores.coloured': 'Coloured by {name}.',

  'report.meaning': 'What the components mean',
  'report.meaning.first':
    'Described are the first {count, number} of the {k, number} components that are kept.',
  'report.meaning.beyond': 'Components from {name} on are not kept at k = {k, number}.',
  'report.meaning.oneFeature':
    'With one feature there are no loadings to compare: PC1 is {name} itself, centred and scaled.',
  'report.meaning.pictures': 'Each picture has a colour scale of its own.',
  'report.meaning.circle':
    'The nearer an arrow comes to the circle, the better this plane shows its feature.',

  'report.outliers.limits': '{limits}.',
  'report.outliers.all': 'All outliers, worst first',
  'report.outliers.worst': 'The {count, number} worst of {total, number} outliers',
  'report.outliers.use': 'Use',
  'report.outliers.key':
    '“× limit” is T² or Q as a multiple of its limit, whichever is larger. Rows count from 1, without the header.',

  'report.command': 'To reproduce this',
  'report.command.about':
    'This command repeats the fit, and writes the reduced table{shell, select, powershell {. It is quoted for PowerShell} other {}}:',
  'report.command.needsProject':
    'No command can be given without a saved project. Flags cannot say everything here, such as pasted cells, a sample, rows picked by hand or very many columns. Save a project with these settings, and make the report again.',
} as const;
