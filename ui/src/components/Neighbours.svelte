<!-- The passages before or after the one that is to be labelled. -->
<script lang="ts">
  import type { Neighbour } from '../api';

  const { neighbours }: { neighbours: Neighbour[] } = $props();
</script>

{#each neighbours as { speaker, text }, index (index)}
  <p class="muted selectable" dir="auto" data-neighbour>
    {#if speaker}<strong><bdi>{speaker}</bdi></strong>{/if}
    {text}
  </p>
{/each}

<style>
  p {
    margin-block: 6px;
    padding-inline-start: 16px;
    font-size: calc(13.5px * var(--text-scale));
    overflow-wrap: anywhere;
  }

  strong {
    margin-inline-end: 4px;
  }
</style>
