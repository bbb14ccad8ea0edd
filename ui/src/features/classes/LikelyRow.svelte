<!-- A row that may be of the class sought. Where it may have several, a tick shows the others too. -->
<script lang="ts">
  import type { ClassId, Likely, ProjectView } from '../../api';
  import ClassOptions from '../../components/ClassOptions.svelte';
  import { classesOf } from '../../components/labels';
  import { t } from '../../i18n';
  import { isMultiLabel } from '../../state/task';

  interface Props {
    project: ProjectView;
    likely: Likely;
    sought: ClassId;
    /** It has none until it is ticked. */
    label: ClassId[] | undefined;
  }

  let { project, likely, sought, label = $bindable() }: Props = $props();
  const others = $derived(
    classesOf(project.classes, label ?? []).filter(({ id }) => id !== sought),
  );

  function add(select: HTMLSelectElement): void {
    label = [...(label ?? []), +select.value];
    select.selectedIndex = 0;
  }
</script>

<li class={{ ticked: label }} data-likely={likely.row}>
  <label class="row">
    <input
      type="checkbox"
      bind:checked={() => !!label, (on) => (label = on ? likely.label : undefined)}
    />
    <span class="grow">
      <span class="text" dir="auto">{likely.text}</span>
      {#each likely.context as [name, value] (name)}
        <bdi class="small context">{t('classes-find-context', { name, value })}</bdi>
      {/each}
    </span>
  </label>
  {#if label && isMultiLabel(project)}
    <div class="row small others">
      {t('classes-find-also')}
      {#each others as { id, name } (id)}
        <button
          aria-label={t('setup-remove-class', { name })}
          onclick={() => (label = label?.filter((other) => other !== id))}
        >
          <bdi class="clip">{name}</bdi> ×
        </button>
      {/each}
      <select aria-label={t('quality-another-class')} onchange={(e) => add(e.currentTarget)}>
        <option value="" selected disabled>{t('quality-pick-another-class')}</option>
        <ClassOptions classes={project.classes} room="lines" except={label} />
      </select>
    </div>
  {/if}
</li>

<style>
  li {
    border-top: 1px solid var(--line);
  }

  .ticked {
    background: var(--accent-soft);
  }

  label {
    align-items: start;
    gap: 12px;
    padding: 8px 10px;
    cursor: pointer;
  }

  input {
    margin-top: 3px;
  }

  .text {
    display: block;
    max-height: 9em;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  .context {
    margin-right: 14px;
  }

  .others {
    flex-wrap: wrap;
    padding: 0 10px 8px 38px;
  }

  button,
  select {
    width: auto;
    max-width: 240px;
    height: 26px;
    font-size: 12px;
  }
</style>
