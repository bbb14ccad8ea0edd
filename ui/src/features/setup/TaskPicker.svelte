<!-- Whether a document may have several classes, or the project is a search for one rare class. -->
<script lang="ts">
  import type { Roles, Task } from '../../api';
  import Keywords from '../../components/Keywords.svelte';
  import { shortName } from '../../components/shortNames';
  import { t } from '../../i18n';

  interface Props {
    classes: string[];
    roles: Roles;
    type: Task['type'];
    sought: string | undefined;
    keywords: string;
  }

  let {
    classes,
    roles,
    type = $bindable(),
    sought = $bindable(),
    keywords = $bindable(),
  }: Props = $props();

  const named = $derived([...new Set(classes)].map((name) => ({ name })));
</script>

<div class="card stack">
  <label class="row">
    <input
      type="checkbox"
      disabled={type === 'search'}
      bind:checked={() => type === 'multiLabel', (on) => (type = on ? 'multiLabel' : 'singleLabel')}
    />
    <span>
      <strong>{t('setup-multi-label')}</strong>
      <span class="small">{t('setup-multi-label-about')}</span>
    </span>
  </label>
  <label class="row">
    <input
      type="checkbox"
      disabled={type === 'multiLabel'}
      bind:checked={() => type === 'search', (on) => (type = on ? 'search' : 'singleLabel')}
    />
    <span>
      <strong>{t('setup-search')}</strong>
      <span class="small">{t('setup-search-about')}</span>
    </span>
  </label>
  {#if type === 'search'}
    <label class="field">
      {t('setup-sought')}
      <select bind:value={sought}>
        {#each named as { name } (name)}<option value={name}>
            {shortName(named, name, 'lines')}
          </option>{/each}
      </select>
    </label>
    <Keywords {roles} bind:keywords />
  {/if}
</div>

<style>
  .card {
    padding: 10px 13px 12px;
  }

  .row {
    align-items: start;
    cursor: pointer;
  }

  .row:has(:disabled) {
    color: var(--muted);
    cursor: default;
  }

  .row input {
    margin-top: 2px;
  }

  .row .small {
    display: block;
  }
</style>
