<!-- Any representation: from the catalogue, by a model's name, or from this computer. -->
<script lang="ts">
  import { pickFile, pickFolder } from '../../api';
  import type { Choices, Family } from '../../api';
  import { inWords, t } from '../../i18n';
  import { costOf } from './method';

  let { choices, value = $bindable() }: { choices: Choices; value: string } = $props();

  const FAMILIES: [Family, string][] = [
    ['blend', t('picker-blends')],
    ['transformer', t('picker-transformers')],
    ['vectors', t('picker-word-vectors')],
    ['counts', t('picker-word-counts-and-topics')],
  ];
  const listed = $derived(choices.representations.find(({ id }) => id === value));
  /** Typing goes on in the field, even through a name that is listed. */
  let naming = $state(false);

  function pickVectors(): Promise<string | null> {
    const filter = {
      name: t('picker-word-vectors'),
      extensions: ['txt', 'vec', 'bin', 'gz', 'zip'],
    };
    return pickFile(t('picker-vectors-title'), [filter]);
  }

  async function take(picked: Promise<string | null>): Promise<void> {
    [value, naming] = [(await picked) ?? value, false];
  }
</script>

<div class="field">
  <label for="representation"><strong>{t('picker-representation')}</strong></label>
  <select id="representation" bind:value onchange={() => (naming = false)}>
    {#each FAMILIES as [family, title] (family)}
      <optgroup label={title}>
        {#each choices.representations.filter((one) => one.family === family) as one (one.id)}
          <option value={one.id}>
            {t('picker-name-and-term', { name: one.name, term: one.term })}
          </option>
        {/each}
      </optgroup>
    {/each}
    {#if !listed}<option {value}>{value || t('picker-named-model')}</option>{/if}
  </select>
  {#if naming}
    <input
      type="text"
      aria-label={t('picker-hub-name')}
      placeholder={t('picker-hub-name-hint')}
      bind:value
      {@attach (field) => field.focus()}
    />
  {/if}
  <span class="small">
    {#if listed}
      {inWords(listed.about)} {costOf(choices, value)}
    {:else if naming}
      {t('picker-architectures')}
    {/if}
  </span>
  <div class="row small">
    {t('picker-or-your-own')}
    <button type="button" class="link" onclick={() => ([value, naming] = ['', true])}>
      {t('picker-by-name')}
    </button>
    <button
      type="button"
      class="link"
      onclick={() => take(pickFolder(t('common-model-folder-title')))}
    >
      {t('picker-from-folder')}
    </button>
    <button type="button" class="link" onclick={() => take(pickVectors())}>
      {t('picker-vectors-file')}
    </button>
  </div>
</div>

<style>
  .field {
    grid-column: 1 / -1;
  }

  .row {
    gap: 14px;
  }
</style>
