// Paths are from the repository's root, where `npm run lint` runs ESLint to take in the tests.
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

// A capitalised word that is not a key's name, or words with spaces between them.
const KEY = String.raw`/^(Enter|Escape|Space|Tab|Ctrl|Control|Shift)\b/`;
const PROSE = String.raw`/^\W*[A-Z][a-z]+\b|[a-z] [a-z]/`;
const READ = '/^(aria-label|alt|doing|label|placeholder|title)$/';
const LITERAL_PROSE = [
  'SvelteText[value=/[A-Za-z]/]:not(SvelteStyleElement > *)',
  `SvelteAttribute[key.name=${READ}] > SvelteLiteral[value=/[A-Za-z]/]`,
  `Literal[value=${PROSE}]:not([value=${KEY}], ImportDeclaration > *, SvelteAttribute[key.name='class'] *)`,
  `TemplateElement[value.raw=${PROSE}]:not([value.raw=${KEY}])`,
].map((selector) => ({ selector, message: 'Put these words in assets/locales/en/window.' }));

/** The type checker lets markup hold any value, and a `Message` would show as [object Object]. */
const messagesInWords = {
  create: (context) => ({
    'SvelteMustacheTag:not(SvelteAttribute > *)'(node) {
      const type = context.sourceCode.parserServices.getTypeAtLocation(node.expression);
      if ((type.types ?? [type]).some((one) => one.aliasSymbol?.name === 'Message')) {
        context.report({ node, message: 'Put this Message into words with inWords.' });
      }
    },
  }),
};

export default [
  { ignores: ['ui/dist'] },
  js.configs.recommended,
  ...ts.configs.strict,
  ...svelte.configs.recommended,
  { files: ['ui/src/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['tests/**', 'scripts/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  // A test that finds nothing there should fail.
  { files: ['ui/tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['**/*.svelte'],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] } },
    plugins: { tagalong: { rules: { 'messages-in-words': messagesInWords } } },
    rules: { 'tagalong/messages-in-words': 'error' },
  },
  {
    files: ['ui/src/**'],
    ignores: ['ui/src/api/**'],
    rules: {
      'no-restricted-imports': ['error', { patterns: ['@tauri-apps/*'] }],
      'no-restricted-syntax': ['error', ...LITERAL_PROSE],
    },
  },
];
