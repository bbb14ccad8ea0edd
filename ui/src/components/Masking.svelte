<!-- Whether personal details are masked. It is one setting, for all that leaves the project. -->
<script lang="ts">
  import { ask, attempt, query } from '../api';
  import { t } from '../i18n';

  let on = $state(false);
  let names = $state('');
  let saving: Promise<unknown> = Promise.resolve();

  const saved = query(() => ({ type: 'masking' }), {
    onreply: (own) => ([on, names] = [own.on, own.names.join(', ')]),
  });

  /** One at a time, so that an older list never overtakes a newer. */
  function save(): void {
    const masking = { on, names: names.split(/[,;\n،，、]/) };
    saving = saving.then(() => attempt(() => ask({ type: 'setMasking', ...masking })));
  }
</script>

<div class="field">
  <label class="row">
    <input type="checkbox" name="mask" disabled={!saved.reply} bind:checked={on} onchange={save} />
    <strong>{t('privacy-mask')}</strong>
  </label>
  {#if on}
    <textarea
      name="names"
      dir="auto"
      rows="2"
      aria-label={t('privacy-names')}
      placeholder={t('privacy-names')}
      bind:value={names}
      oninput={save}></textarea>
    <span class="small">{t('privacy-mask-about')}</span>
  {/if}
</div>

<style>
  label {
    cursor: pointer;
  }
</style>
