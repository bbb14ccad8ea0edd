<!-- Giving a label, by mouse or by key: one class at a press, or several and then Enter. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import type { ClassId, ProjectView } from '../api';
  import { t } from '../i18n';
  import { isMultiLabel } from '../state/task';
  import ClassButtons from './ClassButtons.svelte';
  import ClassFinder from './ClassFinder.svelte';
  import { foldedKey } from './folding';
  import { isPlain, keyOf } from './keys';
  import { classesOf, hasPressedKeys, namesOf } from './labels';

  interface Props {
    project: ProjectView;
    /** What is being labelled, if anything. When it changes, the ticks begin again from `initial`. */
    subject: number | null;
    initial?: ClassId[];
    /** Beside a list, where there is less room and the keys are shared. */
    compact?: boolean;
    /** What a choice is: a whole label, or one class even where a label may have several. */
    of?: 'label' | 'class';
    onchoose: (label: ClassId[]) => void;
  }

  const {
    project,
    subject,
    initial = [],
    compact = false,
    of = 'label',
    onchoose,
  }: Props = $props();
  const { classes } = $derived(project);
  const multiLabel = $derived(of === 'label' && isMultiLabel(project));

  const disabled = $derived(subject === null);
  const pressed = $derived(hasPressedKeys(classes));
  const start = $derived(`${subject} ${initial.join()}`);
  let ticked = $derived.by(() => {
    void start;
    return untrack(() => initial);
  });
  const valid = $derived(classesOf(classes, ticked).map(({ id }) => id));

  function pick(id: ClassId): void {
    if (!multiLabel) onchoose([id]);
    else if (ticked.includes(id)) ticked = ticked.filter((other) => other !== id);
    else ticked = [...ticked, id];
  }

  function onkeydown(event: KeyboardEvent): void {
    if (disabled || !isPlain(event)) return;
    const typed = [foldedKey(event.key), keyOf(event)];
    const [keyed] = typed.flatMap((key) => classes.find((one) => foldedKey(one.key) === key) ?? []);
    const elsewhere = event.target instanceof HTMLButtonElement && !event.target.dataset.class;
    if (pressed && keyed) pick(keyed.id);
    else if (event.key !== 'Enter' || !multiLabel || elsewhere) return;
    // A second Enter must not give the next document no class.
    else if (event.shiftKey || valid.length > 0) onchoose(event.shiftKey ? [] : valid);
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

{#if pressed}
  <ClassButtons {classes} {multiLabel} ticked={valid} {disabled} {compact} onpick={pick} />
{:else}
  <ClassFinder {classes} {multiLabel} ticked={valid} {disabled} {compact} onpick={pick} />
{/if}
{#if multiLabel}
  <div class="row">
    <button {disabled} onclick={() => onchoose([])}>
      {t('common-none-of-these')}
      {#if !compact}<kbd>{t('common-shift-enter')}</kbd>{/if}
    </button>
    <p class="grow small two-lines" role="status">
      {#if !compact}
        {namesOf(classes, valid) || t('common-tick-classes')}
      {/if}
    </p>
    <button
      class="primary"
      disabled={disabled || valid.length === 0}
      onclick={() => onchoose(valid)}
    >
      {compact ? t('common-apply') : t('common-next')} ↵
    </button>
  </div>
{/if}

<style>
  button {
    min-height: 38px;
  }
</style>
