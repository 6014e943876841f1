export const desktop = {
  'menu.file': '&File',
  'menu.open': 'Open…',
  'menu.openRecent': 'Open Recent',
  'menu.clearRecent': 'Clear Recent Files',
  'menu.exportReduced': 'Export Reduced Table…',
  'menu.exportRebuilt': 'Export Rebuilt Table…',
  'menu.view': '&View',
  'menu.showData': 'Data',
  'menu.showReduce': 'Reduce',
  'menu.showCompare': 'Compare',
  'menu.showExplore': 'Explore',
  'menu.help': '&Help',
  'menu.about': 'About Scree',

  'dialog.open': 'Open a table',
  'dialog.export': 'Export the {kind, select, reduced {reduced} other {rebuilt}} table',
  'dialog.tables': 'Tables',
  'dialog.csv': 'CSV',
  'dialog.allFiles': 'All files',

  'about.summary': 'Principal component analysis, offline.',
  'about.runtime': 'Running on Electron {version}.',
  'about.samples': 'The samples come from the vega-datasets collection.',

  'source.pasted': 'Pasted cells',

  'sample.penguins.name': 'Palmer penguins',
  'sample.penguins.detail': 'Four body measurements of 344 penguins of three species',
  'sample.penguins.credit': 'Kristen Gorman and Palmer Station Antarctica LTER (CC0)',
  'sample.cars.name': 'Cars',
  'sample.cars.detail': 'Engine, weight and fuel use of 406 cars, 1970 to 1982',
  'sample.cars.credit': 'StatLib Datasets Archive (distributed for educational and scientific use)',
  'sample.weather.name': 'Weather',
  'sample.weather.detail': 'Four years of daily weather in Seattle and New York',
  'sample.weather.credit': 'NOAA Climate Data Online (U.S. Government data)',

  'problem.dropNotAFile':
    'What was dropped is not a file on this computer. Save it first, then open it.',
  'problem.settingsNotSaved': 'Scree could not save its settings in {path}.',
} as const;
