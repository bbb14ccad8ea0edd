<!-- The person's own labels that the model most disputes, one at a time. -->
<script lang="ts">
  import { Action, ask } from '../../api';
  import type { ClassId, Doubt, ProjectView, QualityView, RowId } from '../../api';
  import { namesOf } from '../../components/labels';
  import { t } from '../../i18n';
  import { openProject } from '../../state/project.svelte';
  import { isMultiLabel } from '../../state/task';

  const { project, quality }: { project: ProjectView; quality: QualityView } = $props();

  /** Rows reviewed here, the latest last, for Undo. */
  let reviewed = $state<RowId[]>([]);
  /** Held, so that a refit never swaps the text while it is being read. */
  let held = $state.raw<Doubt | undefined>();
  const reviewing = new Action();

  const checking = $derived(project.quality.type === 'checking');

  const named = (label: ClassId[]): string =>
    namesOf(project.classes, label) || t('common-none-of-these');

  $effect(() => {
    held ??= quality.doubts.find(({ row }) => !reviewed.includes(row));
  });

  async function review(label: ClassId[]): Promise<void> {
    const row = held?.row;
    if (row === undefined) return;
    await reviewing.run(async () => {
      openProject.refresh(await ask({ type: 'mark', row, label }));
      reviewed.push(row);
      held = undefined;
    });
  }

  async function undo(): Promise<void> {
    if (await openProject.change({ type: 'undo' })) reviewed.pop();
  }
</script>

<div class="row">
  <p class="grow muted">
    {t('quality-doubts-about')}
    {#if project.tuning?.tunedAt}
      {t('quality-doubts-trained')}
    {/if}
  </p>
  <button class="quiet" disabled={reviewed.length === 0} onclick={undo}>{t('common-undo')}</button>
</div>
{#if project.quality.type === 'checked' && held}
  <p class="caution">{t('quality-doubts-outdate-check')}</p>
{/if}
{#if checking}
  <p class="nothing muted">
    {t('quality-doubts-in-check')}
  </p>
{:else if held}
  {const { row, text, given, suggested } = $derived(held)}
  <article class="card panel" data-doubt={row}>
    <p class="small figures">{t('quality-doubt', { row, doubtful: quality.doubtful })}</p>
    {#key row}<p class="text selectable" dir="auto">{text}</p>{/key}
    <div class="row" inert={reviewing.busy}>
      <button onclick={() => review(given)}>
        <span class="muted">{t('quality-keep-mine')}</span><bdi class="two-lines">
          {named(given)}
        </bdi>
      </button>
      <button onclick={() => review(suggested)}>
        <span class="muted">{t('quality-change-to')}</span><bdi class="two-lines">
          {named(suggested)}
        </bdi>
      </button>
      {#if project.classes.length > 2 && !isMultiLabel(project)}
        {#key row}
          <select
            aria-label={t('quality-another-class')}
            onchange={(e) => review([+e.currentTarget.value])}
          >
            <option selected disabled>{t('quality-pick-another-class')}</option>
            {#each project.classes as { id, name } (id)}
              {#if ![...given, ...suggested].includes(id)}<option value={id}>
                  {name}
                </option>{/if}
            {/each}
          </select>
        {/key}
      {/if}
    </div>
  </article>
{:else}
  <p class="nothing muted">{t('quality-no-doubts')}</p>
{/if}

<style>
  article {
    height: min(420px, 62vh);
    padding: 18px 28px 22px;
  }

  .text {
    flex: 1;
    overflow-y: auto;
    font-size: calc(18px * var(--text-scale));
    line-height: 1.6;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  article button,
  select {
    flex: 1;
    min-width: 0;
    height: 48px;
  }

  article button span {
    flex: none;
  }

  select {
    flex: 0 0 160px;
  }
</style>
