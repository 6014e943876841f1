// Stands in for Electron's default app, which the fallback lacks: runs the folder that is named.
const { join, resolve } = require('node:path');
const { app } = require('electron');

const folder = resolve(process.argv.slice(1).find((argument) => !argument.startsWith('-')));
const { productName, version, main } = require(join(folder, 'package.json'));

process.defaultApp = true;
app.setAppPath(folder);
app.setName(productName);
app.setVersion(version);
require(join(folder, main));
