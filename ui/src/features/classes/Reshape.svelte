<!-- Splitting, merging or deleting a class. -->
<script lang="ts">
  import type { ClassChange, ClassId, ClassView, ProjectView } from '../../api';
  import ClassOptions from '../../components/ClassOptions.svelte';
  import { t } from '../../i18n';
  import { openProject } from '../../state/project.svelte';
  import { isMultiLabel, isSearch } from '../../state/task';

  interface Props {
    project: ProjectView;
    own: ClassView;
    onchange: (change: ClassChange) => Promise<boolean>;
    onsuggest: () => void;
  }

  const { project, own, onchange, onsuggest }: Props = $props();

  let part = $state('');
  let heir = $state<ClassId | null>(null);
  const into = $derived(openProject.surviving(heir));

  function split(event: Event): void {
    event.preventDefault();
    if (part.trim()) void onchange({ type: 'split', class: own.id, name: part, definition: '' });
  }
</script>

<div class="stack drastic">
  {#if !isSearch(project)}
    <div class="row">
      <input
        type="text"
        name="part"
        dir="auto"
        aria-label={t('classes-part-name')}
        placeholder={t('classes-part-name')}
        bind:value={part}
        onkeydown={(event) => event.key === 'Enter' && !event.isComposing && split(event)}
      />
      {#if project.canFindMore && own.labels > 0}
        <button type="button" class="link" onclick={onsuggest}>{t('classes-suggest-parts')}</button>
      {/if}
      <button
        type="button"
        disabled={!part.trim()}
        title={t('classes-split-about')}
        onclick={split}
      >
        {t('classes-split')}
      </button>
    </div>
  {/if}
  {#if project.canRemoveClass}
    <div class="row">
      <select aria-label={t('classes-merge-target')} bind:value={() => into, (id) => (heir = id)}>
        <option value={null}>{t('classes-merge-it-into')}</option>
        <ClassOptions classes={project.classes} room="lines" except={[own.id]} />
      </select>
      <button
        type="button"
        disabled={into === null}
        onclick={() => into !== null && onchange({ type: 'merge', from: own.id, into })}
      >
        {t('classes-merge')}
      </button>
    </div>
    <div class="row">
      <p class="grow small">
        {#if own.labels > 0}
          {isMultiLabel(project)
            ? t('classes-delete-takes-off', { rows: own.labels })
            : t('classes-delete-unlabels', { rows: own.labels })}
        {/if}
      </p>
      <button
        type="button"
        class="danger"
        onclick={() => onchange({ type: 'delete', class: own.id })}
      >
        {t('classes-delete-class')}
      </button>
    </div>
  {/if}
</div>

<style>
  .drastic:has(*) {
    gap: 8px;
    margin-top: auto;
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
</style>
