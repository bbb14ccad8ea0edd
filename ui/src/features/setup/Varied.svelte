<!-- Texts from all over the corpus, to read before naming any class. -->
<script lang="ts">
  import { onMount } from 'svelte';

  import { Action, ask } from '../../api';
  import type { Roles } from '../../api';
  import { t } from '../../i18n';

  const { roles, ondone }: { roles: Roles; ondone: () => void } = $props();

  let shown = $state.raw<string[]>([]);
  let hasMore = $state(true);
  const choosing = new Action();

  async function more(): Promise<void> {
    await choosing.run(async () => {
      const next = await ask({ type: 'varied', roles, shown });
      [shown, hasMore] = [[...shown, ...next], next.length > 0];
    });
  }

  onMount(more);
</script>

<div class="row">
  <h2 class="grow">
    {t('setup-varied-sample')} <span class="small">{t('setup-each-unlike-others')}</span>
  </h2>
  <button class="link" onclick={ondone}>{t('setup-leave-sample')}</button>
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="card" tabindex="0">
  <ul class="selectable" data-varied={shown.length}>
    {#each shown as text, place (place)}<li dir="auto">{text}</li>{/each}
  </ul>
  {#if hasMore}
    <button aria-busy={choosing.busy} onclick={more}>
      {choosing.busy ? t('setup-choosing') : t('setup-show-more')}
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
