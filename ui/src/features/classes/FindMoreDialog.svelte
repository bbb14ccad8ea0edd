<!-- The likeliest unread rows of one class, to be ticked a screenful at a time. -->
<script lang="ts">
  import { query } from '../../api';
  import type { ClassId, ProjectView } from '../../api';
  import Dialog from '../../components/Dialog.svelte';
  import { classesOf } from '../../components/labels';
  import Steps from '../../components/Steps.svelte';
  import { t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';
  import LikelyRow from './LikelyRow.svelte';

  const { project, sought }: { project: ProjectView; sought: ClassId } = $props();

  let passed = $state.raw<number[]>([]);
  /** The label of each row that is ticked. */
  let labels = $state<Record<number, ClassId[] | undefined>>({});
  let list = $state<HTMLElement>();

  const own = $derived(classesOf(project.classes, [sought])[0]);
  const found = query(() => (own ? { type: 'likeliest', class: sought, passed } : null), {
    watch: () => project.last?.id,
    onreply: (rows) => {
      if (ticked.length === 0) list?.scrollTo(0, 0);
      labels = Object.fromEntries(rows.map(({ row }) => [row, labels[row]]));
    },
  });
  const rows = $derived(found.reply ?? []);
  const ticked = $derived(
    rows.flatMap(({ row }): [number, ClassId[]][] => (labels[row] ? [[row, labels[row]]] : [])),
  );

  // Undo can take the class itself away.
  $effect(() => {
    if (!own) navigation.closeDialog();
  });

  async function save(): Promise<boolean> {
    if (ticked.length === 0) return true;
    const saved = await openProject.log({ type: 'labelTicked', labels: $state.snapshot(ticked) });
    if (saved) labels = {};
    return saved;
  }

  async function next(): Promise<void> {
    const unticked = rows.map(({ row }) => row).filter((row) => !labels[row]);
    if (await save()) passed = [...passed, ...unticked];
  }

  async function done(): Promise<void> {
    if (await save()) navigation.closeDialog();
  }
</script>

<Dialog
  title={t('classes-find-title', { name: own?.name ?? '' })}
  width={820}
  keep={() => ticked.length === 0}
>
  <p class="muted">{t('classes-find-about', { labels: own?.labels ?? 0 })}</p>
  <ul bind:this={list} inert={found.loading} aria-busy={found.loading}>
    {#each rows as likely (likely.row)}
      <LikelyRow {project} {likely} {sought} bind:label={labels[likely.row]} />
    {:else}
      {#if found.reply}<li class="nothing muted">{t('classes-find-none-left')}</li>{/if}
    {/each}
  </ul>

  {#snippet actions()}
    <Steps {project} />
    <button onclick={done}>{t('classes-find-done', { ticked: ticked.length })}</button>
    <button class="primary" disabled={found.loading || rows.length === 0} onclick={next}>
      {t('classes-find-next', { ticked: ticked.length })}
    </button>
  {/snippet}
</Dialog>

<style>
  ul {
    height: 56vh;
    margin-inline: -10px;
    overflow-y: auto;
  }

  ul[aria-busy='true'] {
    opacity: 0.5;
  }
</style>
