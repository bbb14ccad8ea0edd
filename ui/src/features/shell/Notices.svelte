<!-- What has gone wrong, or what has just been done. -->
<script lang="ts">
  import { failures } from '../../api';
  import type { Message } from '../../api';
  import { fileName } from '../../components/files';
  import { inWords, t } from '../../i18n';
  import { merge } from '../../state/merging';
  import { navigation } from '../../state/navigation.svelte';
  import { notices } from '../../state/notices.svelte';
  import { openProject } from '../../state/project.svelte';
  import { step } from '../../state/undo';
  import { opening } from '../import/opening.svelte';
</script>

{#snippet problem(message: Message, dismiss: () => void)}
  <div class="problem row" role="alert">
    <p class="grow selectable">{inWords(message)}</p>
    <button class="quiet" onclick={dismiss}>{t('shell-dismiss')}</button>
  </div>
{/snippet}

{#if failures.reported}
  {@render problem(failures.reported, () => (failures.reported = null))}
{:else if notices.lost}
  {const { path, cause, labels } = $derived(notices.lost)}
  <div class="problem row" role="alert">
    <p class="grow">{t('shell-lost', { cause, labels })}</p>
    <button onclick={() => opening.restore(path)}>{t('shell-restore')}</button>
    <button class="quiet" onclick={() => (notices.lost = null)}>{t('shell-dismiss')}</button>
  </div>
{:else if openProject.view?.otherCopy && !navigation.dialog}
  {const path = $derived(openProject.view.otherCopy)}
  <div class="problem row" role="alert">
    <p class="grow">
      {t('shell-other-copy', { file: fileName(path) })}
      {inWords(failures.shown)}
    </p>
    <button onclick={() => merge(path, null)}>{t('shell-merge-them')}</button>
    <button class="quiet" onclick={() => openProject.change({ type: 'forgetOtherCopy' })}>
      {t('shell-not-now')}
    </button>
  </div>
{:else if failures.shown && !navigation.dialog}
  {@render problem(failures.shown, () => (failures.shown = null))}
{/if}
<div role="status">
  {#if notices.shown}
    <div class="notice row">
      <p class="grow selectable">{notices.shown.message}</p>
      {#if notices.shown.undoable}<button class="quiet" onclick={() => step('undo')}>
          {t('common-undo')}
        </button>{/if}
      <button class="quiet" onclick={() => (notices.shown = null)}>{t('shell-dismiss')}</button>
    </div>
  {/if}
</div>

<style>
  .problem,
  .notice {
    position: fixed;
    padding: 8px 8px 8px 16px;
    border: 1px solid currentcolor;
    border-radius: var(--radius);
    box-shadow: 0 6px 24px rgb(0 0 0 / 18%);
  }

  .problem {
    top: 10px;
    left: 50%;
    transform: translateX(-50%);
    width: min(720px, 90vw);
    background: var(--danger-soft);
    color: var(--danger);
  }

  /* Over the project’s name, where it hides nothing that can be pressed. */
  .notice {
    top: 7px;
    left: 104px;
    gap: 4px;
    width: max-content;
    max-width: calc(100vw - 104px - 536px);
    padding-block: 1px;
    font-size: 13px;
    background: var(--accent-soft);
    color: var(--accent);
  }

  p {
    max-height: 30vh;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
</style>
