<!-- A search's keywords, with a word on those that no document has. -->
<script lang="ts">
  import { query } from '../api';
  import type { Roles } from '../api';
  import { t } from '../i18n';

  interface Props {
    keywords: string;
    /** Those of the file that is being set up. With none, the documents are the open project's. */
    roles?: Roles;
  }

  let { keywords = $bindable(), roles }: Props = $props();

  const looked = query(() => ({ type: 'absentKeywords', keywords, roles: roles ?? null }), {
    paced: true,
    optional: true,
  });
  const absent = $derived(looked.reply ?? []);
</script>

<label class="field">
  <span>{t('setup-keywords')} <span class="small">{t('common-optional')}</span></span>
  <input type="text" name="keywords" dir="auto" bind:value={keywords} />
  <span class="small" role="status">
    {#if absent.length > 0}
      {t('common-absent-keywords', { words: absent.map((word) => t('common-quoted', { word })) })}
    {/if}
  </span>
</label>

<style>
  [role='status'] {
    min-height: 1lh;
    color: var(--warn);
  }
</style>
