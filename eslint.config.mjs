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
