<!-- Before a search begins: marking the documents that the person already knows. -->
<script lang="ts">
  import { ask, attempt } from '../../api';
  import type { ClassId, ListedRow, ProjectView } from '../../api';
  import { classesOf } from '../../components/labels';
  import { t } from '../../i18n';
  import { EVERY_ROW } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';

  interface Props {
    project: ProjectView;
    sought: ClassId;
    ondone: () => void;
  }

  const { project, sought, ondone }: Props = $props();
  const { name, labels: known } = $derived(
    classesOf(project.classes, [sought])[0] ?? { name: '', labels: 0 },
  );

  const MOST = 20;

  let words = $state('');
  let hits = $state.raw<ListedRow[] | null>(null);

  function lookUp(event?: SubmitEvent): Promise<boolean> {
    event?.preventDefault();
    return attempt(async () => {
      const { list } = await ask({ type: 'list', query: { ...EVERY_ROW, words } });
      hits = await ask({ type: 'listed', selection: { list, stretches: [[0, MOST]] } });
    });
  }

  async function mark(row: number): Promise<void> {
    if (await openProject.log({ type: 'mark', row, label: [sought] })) await lookUp();
  }
</script>

<article class="card panel">
  <h1>{t('label-known-title')}</h1>
  <p class="muted">
    {t('label-known-about', { name })}
  </p>
  <form class="row" onsubmit={lookUp}>
    <input
      type="text"
      dir="auto"
      aria-label={t('label-words-from-document')}
      placeholder={t('label-known-hint')}
      bind:value={words}
      {@attach (input) => input.focus()}
    />
    <button disabled={words.trim() === ''}>{t('label-look-up')}</button>
  </form>
  <ul>
    {#each hits ?? [] as hit (hit.row)}
      <li class="row">
        <p class="grow selectable" dir="auto">{hit.excerpt}</p>
        <button disabled={hit.label?.includes(sought)} onclick={() => mark(hit.row)}>
          {hit.label?.includes(sought) ? t('label-marked') : t('label-mark-it')}
        </button>
      </li>
    {/each}
    {#if hits?.length === 0}<li class="muted">{t('label-known-no-match')}</li>{/if}
  </ul>
  <button class="primary" onclick={ondone}>
    {known > 0 ? t('label-start-reading') : t('label-start-reading-without-any')}
  </button>
</article>

<style>
  article {
    flex: 1;
    min-height: 0;
    padding: 24px 28px;
  }

  ul {
    flex: 1;
    margin-right: -16px;
    padding-right: 16px;
    overflow-y: auto;
  }

  li {
    gap: 16px;
    padding: 10px 0;
    overflow-wrap: anywhere;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  li button {
    width: 100px;
  }

  .primary {
    align-self: end;
  }
</style>
