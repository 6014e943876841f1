// The fallback Electron has Node 18, which lacks this. Playwright needs it to drive the app.
if (!('getBuiltinModule' in process)) Object.assign(process, { getBuiltinModule: require });
