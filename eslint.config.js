import js from '@eslint/js'
import { createNodeResolver, importX } from 'eslint-plugin-import-x'
import { defineConfig } from 'eslint/config'
import typescript from 'typescript-eslint'
import { noImportCycle } from './scripts/no-import-cycle.js'

/** Each folder of src may import only from those before it. */
const LAYERS = [
  'base',
  'auth',
  'options',
  'github',
  'claude',
  'git',
  'workspace',
  'checks',
  'plan',
  'verdict',
  'ask',
  'report',
  'runtime',
  'eval',
  'entries',
]

const ENTRIES_ONLY = 'Only the entries touch the outside world; take it from the Host.'

export default defineConfig(
  { ignores: ['dist', '.tools', '.tools-git'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX, clr: { rules: { 'no-import-cycle': noImportCycle } } },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts', '.js'] } })],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidOperator: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      'no-nested-ternary': 'error',
      'clr/no-import-cycle': 'error',
      'import-x/no-restricted-paths': [
        'error',
        {
          zones: LAYERS.slice(0, -1).map((layer, index) => ({
            target: `src/${layer}`,
            from: LAYERS.slice(index + 1).map((later) => `src/${later}`),
          })),
        },
      ],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/entries/**'],
    rules: {
      'no-console': 'error',
      'no-restricted-imports': [
        'error',
        ...['@actions/core', 'node:process', 'process'].map((name) => ({ name, message: ENTRIES_ONLY })),
      ],
      'no-restricted-properties': [
        'error',
        ...['env', 'exit', 'exitCode', 'argv', 'cwd', 'on', 'stdin', 'stdout', 'stderr'].map((property) => ({
          object: 'process',
          property,
          message: ENTRIES_ONLY,
        })),
      ],
    },
  },
)
