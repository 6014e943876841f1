/** Within each list, a folder imports only from those before it. */
const ORDERS = {
  'src-shared': [
    'messages',
    'numeric',
    'table',
    'prepare',
    'decompose',
    'diagnose',
    'output',
    'protocol',
    'stored',
    'charts',
    'report',
  ],
  'src-main/engine': ['runtime', 'io', 'fit', 'queries', 'export', 'service'],
  'src-main/desktop': ['platform', 'library', 'window', 'work', 'requests'],
  'src-renderer': ['app', 'ui', 'session', 'parts', 'features', 'shell'],
};

/** What each runtime, and each front on the engine, may not import. */
const BARRED = {
  'src-shared': '^src-(main|renderer)/|^node_modules/(electron|vue|@vue)',
  'src-renderer': '^src-main/|^node_modules/electron/',
  'src-main/engine': '^src-renderer/|^src-main/(desktop|cli)/|^node_modules/(electron|vue|@vue)',
  'src-main/cli': '^src-renderer/|^src-main/desktop/|^node_modules/(electron|vue|@vue)',
  'src-main/desktop': '^src-renderer/|^src-main/cli/|^node_modules/(vue|@vue)',
};

const error = (name, rule) => ({ name, severity: 'error', ...rule });

const inOrder = Object.entries(ORDERS).flatMap(([parent, folders]) => [
  ...folders.map((folder, at) =>
    error(`${folder}-imports-only-earlier-folders`, {
      from: { path: `^${parent}/${folder}/` },
      to: { path: `^${parent}/`, pathNot: `^${parent}/(${folders.slice(0, at + 1).join('|')})/` },
    }),
  ),
  error('every-folder-has-its-place', {
    from: { path: `^${parent}/(?!(${folders.join('|')})/).*/` },
    to: {},
  }),
]);

export default {
  forbidden: [
    error('no-circle-of-files', { from: {}, to: { circular: true } }),
    error('no-circle-of-folders', { scope: 'folder', from: {}, to: { circular: true } }),
    error('every-import-is-found', { from: {}, to: { couldNotResolve: true } }),
    error('no-node-outside-main', {
      from: { path: '^src-(shared|renderer)/' },
      to: { dependencyTypes: ['core'] },
    }),
    ...Object.entries(BARRED).map(([folder, path]) =>
      error('runtimes-stay-apart', { from: { path: `^${folder}/` }, to: { path } }),
    ),
    error('features-stay-apart', {
      from: { path: '^src-renderer/features/([^/]+)/' },
      to: { path: '^src-renderer/features/', pathNot: '^src-renderer/features/$1/' },
    }),
    ...inOrder,
  ],
  options: {
    // Types count too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: 'kernels/assembly' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
      extensions: ['.ts', '.js', '.mjs', '.cjs', '.json'],
    },
  },
};
