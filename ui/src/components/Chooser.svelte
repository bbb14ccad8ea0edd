<!-- Giving a label, by mouse or by key: one class at a press, or several and then Enter. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import type { ProjectView } from '../api';
  import { t } from '../i18n';
  import ClassButtons from './ClassButtons.svelte';
  import ClassFinder from './ClassFinder.svelte';
  import { isPlain, keyOf } from './keys';
  import { hasPressedKeys } from './labels';

  interface Props {
    project: ProjectView;
    /** What is being labelled, if anything. When it changes, the ticks begin again from `initial`. */
    subject: number | null;
    initial?: number[];
    /** Beside a list, where there is less room and the keys are shared. */
    compact?: boolean;
    onchoose: (label: number[]) => void;
  }

  const { project, subject, initial = [], compact = false, onchoose }: Props = $props();
  const { classes, several } = $derived(project);

  const disabled = $derived(subject === null);
  const pressed = $derived(hasPressedKeys(classes));
  const start = $derived(`${subject} ${initial.join()}`);
  let ticked = $derived.by(() => {
    void start;
    return untrack(() => initial);
  });
  const valid = $derived(ticked.filter((index) => index < classes.length));

  function pick(index: number): void {
    if (!several) onchoose([index]);
    else if (ticked.includes(index)) ticked = ticked.filter((other) => other !== index);
    else ticked = [...ticked, index];
  }

  function onkeydown(event: KeyboardEvent): void {
    if (disabled || !isPlain(event)) return;
    const typed = [event.key.toLowerCase(), keyOf(event)];
    const [index] = typed
      .map((key) => classes.findIndex((one) => one.key.toLowerCase() === key))
      .filter((index) => index >= 0);
    const elsewhere = event.target instanceof HTMLButtonElement && !event.target.dataset.class;
    if (pressed && index !== undefined) pick(index);
    else if (event.key !== 'Enter' || !several || elsewhere) return;
    // A second Enter must not give the next document no class.
    else if (event.shiftKey || valid.length > 0) onchoose(event.shiftKey ? [] : valid);
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

{#if pressed}
  <ClassButtons {classes} {several} ticked={valid} {disabled} {compact} onpick={pick} />
{:else}
  <ClassFinder {classes} {several} ticked={valid} {disabled} {compact} onpick={pick} />
{/if}
{#if several}
  <div class="row">
    <button {disabled} onclick={() => onchoose([])}>
      {t('common-none-of-these')}
      {#if !compact}<kbd>{t('common-shift-enter')}</kbd>{/if}
    </button>
    <p class="grow small two-lines" role="status">
      {#if !compact}
        {valid.map((index) => classes[index]?.name).join('; ') || t('common-tick-classes')}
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
