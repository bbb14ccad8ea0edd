// Reads the page's source: it agrees with the catalogue, and its imports have no cycle.
import { parse as parseFluent, Visitor } from '@fluent/syntax';
import type { Message, VariableReference } from '@fluent/syntax';
import { parse } from 'svelte/compiler';
import { expect, test } from 'vitest';

import { FUNCTIONS } from '../src/i18n';

const SOURCES = import.meta.glob<string>('../src/**/*.{ts,svelte}', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const CATALOGUE = import.meta.glob<string>('../../assets/locales/en/**/*.ftl', {
  query: '?raw',
  import: 'default',
  eager: true,
});

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- Svelte's nodes and TypeScript's
type Node = any;

function descendants(node: Node): Node[] {
  return node && typeof node === 'object'
    ? [node, ...Object.values(node).flatMap(descendants)]
    : [];
}

const files = Object.entries(SOURCES).map(([path, text]) => {
  const component = path.endsWith('.ts') ? `<script lang="ts">${text}</script>` : text;
  return {
    path: path.replace('../src/', ''),
    nodes: descendants(parse(component, { modern: true })),
  };
});

const signature = (id: string, variables: string[]): string =>
  `${id}(${[...new Set(variables)].sort().join(', ')})`;

/** The message that a call of `t` or a `Sentence` names, with the variables that it gives. */
function use(node: Node): string[] {
  if (node.type === 'CallExpression' && node.callee.name === 't') {
    const [id, args] = node.arguments;
    return [signature(id.value, args?.properties.map(({ key }: Node) => key.name) ?? [])];
  }
  if (node.type !== 'Component' || node.name !== 'Sentence') return [];
  const [id, ...props] = node.attributes;
  const snippets = node.fragment.nodes.flatMap(({ expression }: Node) => expression ?? []);
  return [
    signature(
      id.value[0].data,
      [...props, ...snippets].map(({ name }) => name),
    ),
  ];
}

class Variables extends Visitor {
  names: string[] = [];

  visitVariableReference({ id }: VariableReference): void {
    this.names.push(id.name);
  }
}

function messages(folder: string): Message[] {
  const entries = Object.entries(CATALOGUE)
    .filter(([path]) => path.includes(folder))
    .flatMap(([, text]) => parseFluent(text, {}).body);
  expect(entries.filter(({ type }) => type === 'Junk')).toEqual([]);
  return entries.filter((entry) => entry.type === 'Message');
}

test('the page uses every message in window/, no other, and each with its variables', () => {
  const used = files
    .filter(({ path }) => path !== 'i18n/catalogue.ts')
    .flatMap(({ nodes }) => nodes.flatMap(use));
  const defined = messages('/window/').map((message) => {
    const variables = new Variables();
    variables.visit(message);
    return signature(message.id.name, variables.names);
  });
  expect([...new Set(used)].sort()).toEqual(defined.sort());
  expect(defined.length).toBeGreaterThan(400);
});

test('the page can put every message of the app’s into words', () => {
  const called = Object.values(CATALOGUE).flatMap((text) => [...text.matchAll(/{ ([A-Z_]+)\(/g)]);
  const names = [...new Set(called.map(([, name]) => name))];
  expect(names).toContain('LEVEL');
  expect(Object.keys(FUNCTIONS)).toEqual(expect.arrayContaining(names));
});

test('no id stands twice in the catalogue', () => {
  const ids = messages('/en/').map(({ id }) => id.name);
  expect(ids.filter((id, place) => ids.indexOf(id) !== place)).toEqual([]);
});

const imports = files.flatMap(({ path, nodes }) =>
  nodes
    .filter(({ source }) => source?.value?.startsWith('.'))
    .map(({ source }) => new URL(source.value, `file:///${path}`).pathname.slice(1))
    .flatMap((name) =>
      files.filter((file) => [name, `${name}.ts`, `${name}/index.ts`].includes(file.path)),
    )
    .map((imported) => [path, imported.path]),
);

/** What is left when every import of something that imports nothing has been taken away. */
function cyclic(edges: string[][]): string[][] {
  const kept = edges.filter(([from, to]) => from !== to && edges.some(([other]) => other === to));
  return kept.length < edges.length ? cyclic(kept) : kept;
}

test('neither files nor folders import each other in a circle', () => {
  expect(imports).toContainEqual(['App.svelte', 'api/index.ts']);
  expect(cyclic(imports)).toEqual([]);
  expect(cyclic(imports.map((edge) => edge.map((path) => path.replace(/[^/]*$/, ''))))).toEqual([]);
});
