<!-- The person's own labels that the model most disputes, one at a time. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import type { ClassId, Doubt, ProjectView, QualityView } from '../../api';
  import ClassOptions from '../../components/ClassOptions.svelte';
  import { namesOf } from '../../components/labels';
  import Steps from '../../components/Steps.svelte';
  import { t } from '../../i18n';
  import { openProject } from '../../state/project.svelte';
  import { isMultiLabel } from '../../state/task';

  const { project, quality }: { project: ProjectView; quality: QualityView } = $props();

  /** Held, so that a refit never swaps the text while it is being read. */
  let held = $state.raw<Doubt | undefined>();
  /** The step after which it was taken. Any later step may have answered it. */
  let heldAt = -1;

  const checking = $derived(project.quality.type === 'checking');

  const named = (label: ClassId[]): string =>
    namesOf(project.classes, label) || t('common-none-of-these');

  function hold(doubts: Doubt[]): void {
    const stays = heldAt === openProject.steps ? held : undefined;
    [held, heldAt] = [
      doubts.find(({ row }) => row === project.undone?.row) ?? stays ?? doubts[0],
      openProject.steps,
    ];
  }

  // Only a reply moves it on: until one comes, the doubts are those from before the last step.
  $effect.pre(() => {
    const { doubts } = quality;
    untrack(() => hold(doubts));
  });

  function review(label: ClassId[]): void {
    if (held && heldAt === openProject.steps) {
      void openProject.log({ type: 'mark', row: held.row, label, copies: true });
    }
  }
</script>

<p class="muted">
  {t('quality-doubts-about')}
  {#if project.tuning?.tunedAt}
    {t('quality-doubts-trained')}
  {/if}
</p>
{#if checking}
  <p class="nothing muted">
    {t('quality-doubts-in-check')}
  </p>
{:else if held}
  {const { row, text, given, suggested } = $derived(held)}
  <article class="card panel" data-doubt={row}>
    <p class="small figures">{t('quality-doubt', { row, doubtful: quality.doubtful })}</p>
    {#key row}<p class="text selectable" dir="auto">{text}</p>{/key}
    <div class="row">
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
            <ClassOptions
              classes={project.classes}
              room="lines"
              except={[...given, ...suggested]}
            />
          </select>
        {/key}
      {/if}
    </div>
  </article>
{:else}
  <p class="nothing muted">{t('quality-no-doubts')}</p>
{/if}
{#if !checking}<div class="row"><Steps {project} /></div>{/if}

<style>
  article {
    height: min(420px, 56vh);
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
