import { builtinModules } from 'node:module';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

// A folder's runtime decides what it may import: see the table in docs/architecture.md.
const folders = (...names) => `^(\\.\\./)+(${names.join('|')})(/|$)`;
const NODE = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'This folder must run without Node.' };
const ELECTRON = { regex: '^electron($|/)', message: 'This folder must run without Electron.' };
const INTERFACE = {
  regex: '^(react|@react-three/|leva|zustand|lucide-react|radix-ui|dockview)',
  message: 'Only renderer/ has an interface.',
};
const THREE_RENDERER = { regex: '^three($|/(?!src/math/))', message: "Only renderer/ may load three's renderer." };
const outside = (...names) => ({
  regex: folders(...names, 'tests'),
  message: 'This folder may not depend on that one.',
});
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

const hostGlobals = ['window', 'document', 'navigator', 'localStorage', 'process', 'Buffer', 'require'];
const INEXACT = 'a?(sin|cos|tan)h?|atan2|pow|exp|expm1|log|log2|log10|log1p|cbrt|hypot|random';
const MARKUP = 'innerHTML|outerHTML|insertAdjacentHTML|dangerouslySetInnerHTML';
const sameEverywhere = 'Its result differs between runtimes, and a run must not. Use app/maths.';

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  { files: ['examples/**'], languageOptions: { globals: globals.browser } },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  {
    files: ['app/**'],
    rules: forbid(NODE, ELECTRON, INTERFACE, THREE_RENDERER, outside('sim', 'renderer', 'main')),
  },
  { files: ['sim/**'], rules: forbid(NODE, ELECTRON, INTERFACE, THREE_RENDERER, outside('renderer', 'main')) },
  {
    files: ['sim/**/entry.ts', 'sim/threads/**'],
    rules: forbid(INTERFACE, THREE_RENDERER, outside('renderer', 'main')),
  },
  {
    files: ['app/**', 'sim/**'],
    ignores: ['sim/**/entry.ts', 'sim/threads/**'],
    rules: { 'no-restricted-globals': ['error', ...hostGlobals] },
  },
  {
    files: ['app/{network,maths,signals}/**', 'sim/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: `MemberExpression[object.name='Math'][property.name=/^(${INEXACT})$/]`, message: sameEverywhere },
        {
          selector: `VariableDeclarator[init.name='Math'] Property[key.name=/^(${INEXACT})$/]`,
          message: sameEverywhere,
        },
        { selector: "[operator='**'], [operator='**=']", message: sameEverywhere },
      ],
    },
  },
  {
    files: ['renderer/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-syntax': [
        'error',
        { selector: `:matches(Identifier, JSXIdentifier)[name=/^(${MARKUP})$/]`, message: 'Names must stay text.' },
      ],
      ...forbid(NODE, ELECTRON, outside('main', 'sim(?!/protocol/)')),
    },
  },
  {
    files: ['main/**'],
    rules: {
      ...forbid(INTERFACE, THREE_RENDERER, outside('renderer')),
      'no-restricted-properties': ['error', { property: 'openExternal', message: 'The editor opens no address.' }],
    },
  },
  { files: ['main/cli/**'], ignores: ['main/cli/terminal.ts'], rules: { 'no-console': 'error' } },
  { files: ['main/{cli,launch}/**'], rules: forbid(ELECTRON, INTERFACE, THREE_RENDERER, outside('renderer')) },
);
