import { builtinModules } from 'node:module';
import { join } from 'node:path';
import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { ROOT } from './scripts/lib/paths.mjs';

/** AssemblyScript has types and an equality of its own, which its compiler checks. */
const ASSEMBLY = 'src-shared/numeric/kernels/assembly/**';

/** What an import of each layer or runtime looks like. */
const IMPORTS = {
  node: `^(node:|(${builtinModules.join('|')})$)`,
  electron: '^electron(/|$)',
  vue: '^(vue$|@vue)',
  renderer: '^#renderer/',
  main: '^#(main|engine)/',
  desktop: '^#main/desktop/',
  cli: '^#main/cli/',
};

/**
 * @param {string} folder
 * @param {(keyof typeof IMPORTS)[]} forbidden
 * @returns {import('eslint').Linter.Config}
 */
function mayNotImport(folder, forbidden) {
  const patterns = forbidden.map((name) => ({
    regex: IMPORTS[name],
    message: 'Imports point one way: renderer → shared, and desktop, cli → engine → shared.',
  }));
  return {
    files: [`${folder}/**/*.{ts,vue}`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  includeIgnoreFile(join(ROOT, '.gitignore')),
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/recommended'],
  { ignores: [ASSEMBLY], rules: { eqeqeq: 'error' } },
  {
    files: ['src-*/**/*.ts'],
    ignores: [ASSEMBLY],
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.vue'] } },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
    // The type of an optional prop already makes its users handle undefined.
    rules: { 'vue/require-default-prop': 'off' },
  },
  // Only vue-tsc knows the type of an imported .vue file.
  { files: ['src-renderer/main.ts'], rules: { '@typescript-eslint/no-unsafe-argument': 'off' } },
  { files: ['**/*.{mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  mayNotImport('src-shared', ['node', 'electron', 'vue', 'renderer', 'main']),
  mayNotImport('src-renderer', ['node', 'electron', 'main']),
  mayNotImport('src-main/engine', ['electron', 'vue', 'renderer', 'desktop', 'cli']),
  mayNotImport('src-main/cli', ['electron', 'vue', 'renderer', 'desktop']),
  mayNotImport('src-main/desktop', ['vue', 'renderer', 'cli']),
  {
    files: ['src-shared/stored/*-[0-9]*.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(?!valibot$|\\./\\w+-\\d+$)',
              message: 'A released version of a format imports nothing that can change.',
            },
          ],
        },
      ],
    },
  },
  prettier,
);
