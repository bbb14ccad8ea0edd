<!-- A message with markup in it. Each prop is a variable, and a snippet is drawn in its place. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import { inWords } from '../i18n';
  import type { Argument } from '../i18n';

  const { id, ...args }: { id: string; [variable: string]: Argument | Snippet } = $props();

  /** Unicode keeps this code for a program's own use. */
  const MARK = '\ufdd0';

  /** The odd places hold the snippets' names. */
  const pieces = $derived.by(() => {
    const marked = Object.entries(args).map(([name, value]) => {
      if (typeof value === 'function') return [name, MARK + name + MARK];
      return [name, typeof value === 'string' ? value.replaceAll(MARK, '') : value];
    });
    return inWords({ id, args: Object.fromEntries(marked) }).split(MARK);
  });
</script>

{#each pieces as piece, place (place)}
  {#if place % 2}{@render (args[piece] as Snippet)()}{:else}{piece}{/if}
{/each}
