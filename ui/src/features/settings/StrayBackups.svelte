<!-- The backups of projects that are gone, to restore or delete. -->
<script lang="ts">
  import type { StrayBackups } from '../../api';
  import { bytes, t } from '../../i18n';
  import { confirm } from '../../state/confirm.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import { opening } from '../import/opening.svelte';

  const { strays, ondelete }: { strays: StrayBackups[]; ondelete: (id: string) => unknown } =
    $props();

  async function remove(id: string, name: string): Promise<void> {
    const asked = {
      title: t('privacy-delete-backups-title', { name }),
      message: t('privacy-delete-backups-about'),
      yes: t('privacy-delete'),
    };
    if (await confirm(asked)) ondelete(id);
  }

  async function restore(path: string): Promise<void> {
    if (await opening.restore(path)) navigation.closeDialog();
  }
</script>

<section>
  <h2>{t('privacy-strays')}</h2>
  <p class="small">{t('privacy-strays-about')}</p>
  <ul>
    {#each strays as stray (stray.id)}
      {const { id, path, labels, canRestore } = $derived(stray)}
      {const name = $derived(stray.name ?? t('privacy-unknown-project'))}
      <li class="row" data-stray>
        <span class="grow clip" title={path}>
          <bdi>{name}</bdi> <span class="small">{t('privacy-stray-labels', { labels })}</span>
        </span>
        <span class="figures muted">{bytes(stray.bytes)}</span>
        <span class="row acts">
          {#if path && canRestore}
            <button class="link" onclick={() => restore(path)}>{t('privacy-restore')}</button>
          {/if}
          <button class="link" onclick={() => remove(id, name)}>
            {t('privacy-delete-backups')}
          </button>
        </span>
      </li>
    {/each}
  </ul>
</section>
