<!-- One class, or a new one. Key it by the class as saved. -->
<script lang="ts">
  import { failures, problemOf } from '../../api';
  import type { ClassChange, ClassView, ProjectView } from '../../api';
  import { pastedClasses } from '../../components/codebook';
  import { COLOURS, tint } from '../../components/labels';
  import { t } from '../../i18n';
  import { isSearch } from '../../state/task';
  import Reshape from './Reshape.svelte';

  interface Props {
    project: ProjectView;
    original: ClassView | undefined;
    onchange: (change: ClassChange) => Promise<boolean>;
    onsuggest: () => void;
  }

  const { project, original, onchange, onsuggest }: Props = $props();

  // svelte-ignore state_referenced_locally
  const saved = original;
  const before = {
    name: saved?.name ?? '',
    key: saved?.key ?? '',
    colour: (saved?.colour ?? 0) % COLOURS.length,
    definition: saved?.definition ?? '',
    code: `${saved?.code ?? ''}`,
    heading: saved?.heading ?? '',
  };
  let draft = $state({ ...before });
  const headings = $derived(new Set(project.classes.map(({ heading }) => heading).filter(Boolean)));

  const changed = $derived(
    Object.entries(before).some(
      ([field, was]) => `${draft[field as keyof typeof draft]}`.trim() !== `${was}`,
    ),
  );

  export async function save(): Promise<boolean> {
    if (!changed) return true;
    const { name, definition } = draft;
    return onchange(
      saved
        ? { type: 'change', class: saved.id, ...draft, code: draft.code ? +draft.code : null }
        : { type: 'add', name, definition },
    );
  }

  function onpaste(event: ClipboardEvent): void {
    const pasted = saved ? null : pastedClasses(event);
    if (pasted)
      void pasted.then(
        (entries) => onchange({ type: 'table', entries }),
        (error: unknown) => failures.show(problemOf(error)),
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
        {onpaste}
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
  {#if saved}
    <div class="row">
      <label class="field grow">
        <span>
          <strong>{t('classes-heading')}</strong>
          <span class="small">{t('classes-heading-about')}</span>
        </span>
        <input type="text" name="heading" dir="auto" list="headings" bind:value={draft.heading} />
        <datalist id="headings">
          {#each headings as heading (heading)}<option value={heading}></option>{/each}
        </datalist>
      </label>
      <label class="field key">
        <strong>{t('classes-code')}</strong>
        <input
          type="text"
          name="code"
          inputmode="numeric"
          maxlength="9"
          bind:value={() => draft.code, (typed) => (draft.code = typed.replace(/\D/g, ''))}
        />
      </label>
    </div>
  {/if}
  <label class="field">
    <strong>{t('classes-definition')}</strong>
    <textarea
      name="definition"
      dir="auto"
      rows="3"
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
  {#if saved}<Reshape {project} own={saved} {onchange} {onsuggest} />{/if}
</form>

<style>
  .key {
    width: 76px;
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
</style>
