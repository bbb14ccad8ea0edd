<!-- The import or export under way, with its time left and a way to stop it. -->
<script lang="ts">
  import { ask, progress } from '../api';
  import { t, underWay } from '../i18n';
  import Bar from './Bar.svelte';

  const { doing }: { doing: string } = $props();

  const began = performance.now();
  progress.share = 0;
  const secondsLeft = $derived.by(() => {
    const [{ share }, taken] = [progress, (performance.now() - began) / 1000];
    return share > 0 && taken > 2 ? (taken * (1 - share)) / share : null;
  });
</script>

<span class="muted">{underWay(doing, secondsLeft)}</span>
<div><Bar share={progress.share} label={doing} /></div>
<button type="button" onclick={() => ask({ type: 'cancel' })}>{t('common-cancel')}</button>

<style>
  div {
    width: 160px;
  }
</style>
