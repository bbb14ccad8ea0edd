<!-- Undo and Redo, with the step that Undo would take back. -->
<script lang="ts">
  import type { ProjectView } from '../api';
  import { inWords, t } from '../i18n';
  import { step } from '../state/undo';
  import { spelled } from './keys';
  import { shortName } from './shortNames';

  const { project }: { project: ProjectView } = $props();
  const { last, undone } = $derived(project);
</script>

<div class="row grow steps">
  <button class="quiet" disabled={!last} onclick={() => step('undo')}>
    {t('common-undo')} <kbd>{spelled('Ctrl+Z')}</kbd>
  </button>
  {#if undone}
    <button class="quiet" title={inWords(undone.what)} onclick={() => step('redo')}>
      {t('common-redo')}
    </button>
  {/if}
  <p class="last row grow small" role="status">
    {#if last}
      <strong class={['clip', { short: last.excerpt }]} dir="auto" title={inWords(last.what)}>
        {shortName(project.classes, inWords(last.what), 'tight')}
      </strong>
      <span class="clip" dir="auto">{last.excerpt}</span>
    {/if}
  </p>
</div>

<style>
  .steps {
    gap: 2px;
  }

  .last {
    padding: 0 6px;
  }

  .short {
    flex: none;
    max-width: 60%;
  }
</style>
