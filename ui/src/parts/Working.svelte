<!-- The import or export under way, with its time left and a way to stop it. -->
<script lang="ts">
  import { ask } from '../api';
  import { app } from '../state.svelte';
  import { duration } from '../words';
  import Bar from './Bar.svelte';

  const { doing }: { doing: string } = $props();

  const began = performance.now();
  app.progress = 0;
  const left = $derived.by(() => {
    const [share, taken] = [app.progress, (performance.now() - began) / 1000];
    return share > 0 && taken > 2 ? `, ${duration((taken * (1 - share)) / share)} left` : '…';
  });
</script>

<span class="muted">{doing}{left}</span>
<div><Bar share={app.progress} label={doing} /></div>
<button type="button" onclick={() => ask({ type: 'cancel' }, 'done')}>Cancel</button>

<style>
  div {
    width: 160px;
  }
</style>
