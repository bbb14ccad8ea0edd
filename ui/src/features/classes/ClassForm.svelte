<!-- One class, or a new one. Key it by the class as saved. -->
<script lang="ts">
  import type { ClassChange, ClassId, ClassView, ProjectView } from '../../api';
  import ClassOptions from '../../components/ClassOptions.svelte';
  import { COLOURS, tint } from '../../components/labels';
  import { t } from '../../i18n';
  import { openProject } from '../../state/project.svelte';
  import { isMultiLabel, isSearch } from '../../state/task';

  interface Props {
    project: ProjectView;
    original: ClassView | undefined;
    onchange: (change: ClassChange) => Promise<boolean>;
  }

  const { project, original, onchange }: Props = $props();

  // svelte-ignore state_referenced_locally
  const saved = original;
  const before = {
    name: saved?.name ?? '',
    key: saved?.key ?? '',
    colour: (saved?.colour ?? 0) % COLOURS.length,
    definition: saved?.definition ?? '',
  };
  let draft = $state({ ...before });
  let heir = $state<ClassId | null>(null);
  const into = $derived(openProject.surviving(heir));

  const changed = $derived(
    Object.entries(before).some(
      ([field, was]) => `${draft[field as keyof typeof draft]}`.trim() !== `${was}`,
    ),
  );

  export async function save(): Promise<boolean> {
    if (!changed) return true;
    const { name, definition } = draft;
    return onchange(
      saved ? { type: 'change', class: saved.id, ...draft } : { type: 'add', name, definition },
    );
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void save();
  }
</script>

<form class="stack" {onsubmit}>
  <div class="row">
    <label class="field grow">
      <strong>{saved ? t('classes-name') : t('classes-new-name')}</strong>
      <input
        type="text"
        name="name"
        dir="auto"
        bind:value={draft.name}
        {@attach (field) => field.focus()}
      />
    </label>
    {#if saved}
      <label class="field key">
        <strong>{t('classes-key')}</strong><input
          type="text"
          name="key"
          maxlength="3"
          bind:value={draft.key}
        />
      </label>
    {/if}
  </div>
  <label class="field">
    <strong>{t('classes-definition')}</strong>
    <textarea
      name="definition"
      dir="auto"
      rows="4"
      placeholder={t('classes-definition-hint')}
      bind:value={draft.definition}></textarea>
  </label>
  <div class="row">
    {#if saved}
      <div class="row grow colours" role="radiogroup" aria-label={t('classes-colour')}>
        {#each COLOURS as name, colour (name)}
          <input
            type="radio"
            name="colour"
            title={name}
            aria-label={name}
            value={colour}
            style:--class={tint(colour)}
            bind:group={draft.colour}
          />
        {/each}
      </div>
    {:else}
      <p class="grow small">
        {!isSearch(project) && project.labelled > 0 ? t('classes-will-revisit') : ''}
      </p>
    {/if}
    <button disabled={!changed}>{saved ? t('classes-save') : t('classes-add-it')}</button>
  </div>
  {#if saved && project.canRemoveClass}
    <div class="stack drastic">
      <div class="row">
        <select aria-label={t('classes-merge-target')} bind:value={() => into, (id) => (heir = id)}>
          <option value={null}>{t('classes-merge-it-into')}</option>
          <ClassOptions classes={project.classes} room="lines" except={[saved.id]} />
        </select>
        <button
          type="button"
          disabled={into === null}
          onclick={() => into !== null && onchange({ type: 'merge', from: saved.id, into })}
        >
          {t('classes-merge')}
        </button>
      </div>
      <div class="row">
        <p class="grow small">
          {#if saved.labels > 0}
            {isMultiLabel(project)
              ? t('classes-delete-takes-off', { rows: saved.labels })
              : t('classes-delete-unlabels', { rows: saved.labels })}
          {/if}
        </p>
        <button
          type="button"
          class="danger"
          onclick={() => onchange({ type: 'delete', class: saved.id })}
        >
          {t('classes-delete-class')}
        </button>
      </div>
    </div>
  {/if}
</form>

<style>
  .key {
    width: 64px;
  }

  .colours {
    gap: 6px;
  }

  .colours input,
  .colours input:checked {
    width: 24px;
    height: 24px;
    border: 3px solid var(--surface);
    background: var(--class);
  }

  .colours input:checked {
    box-shadow: 0 0 0 2px var(--text);
  }

  .drastic {
    margin-top: auto;
    padding-top: 14px;
    border-top: 1px solid var(--line);
  }
</style>
