<!-- Texts from all over the corpus, to read before naming any class. -->
<script lang="ts">
  import { onMount } from 'svelte';

  import { ask } from '../api';
  import type { Roles } from '../api';
  import { app } from '../state.svelte';

  const { roles, ondone }: { roles: Roles; ondone: () => void } = $props();

  let shown = $state.raw<string[]>([]);
  let phase = $state<'asking' | 'more' | 'all'>('asking');

  async function more(): Promise<void> {
    phase = 'asking';
    const before = shown.length;
    await app.attempt(async () => {
      shown = [...shown, ...(await ask({ type: 'varied', roles, shown }, 'varied')).texts];
    });
    phase = shown.length > before ? 'more' : 'all';
  }

  onMount(more);
</script>

<div class="row">
  <h2 class="grow">A varied sample <span class="small">each unlike the others</span></h2>
  <button class="link" onclick={ondone}>Back to the choice of model</button>
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="card" tabindex="0">
  <ul class="selectable" data-varied={shown.length}>
    {#each shown as text, place (place)}<li dir="auto">{text}</li>{/each}
  </ul>
  {#if phase !== 'all'}
    <button aria-busy={phase === 'asking'} onclick={() => phase === 'more' && more()}>
      {phase === 'asking' ? 'Choosing…' : 'Show more'}
    </button>
  {/if}
</div>

<style>
  .small {
    margin-left: 4px;
    font-weight: 400;
  }

  .card {
    max-height: calc(100vh - 270px);
    padding: 0 18px 14px;
    overflow-y: auto;
  }

  li {
    padding: 10px 0;
    border-bottom: 1px solid var(--line);
    font-size: calc(14px * var(--text-scale));
    overflow-wrap: anywhere;
  }

  .card button {
    margin-top: 14px;
  }
</style>
