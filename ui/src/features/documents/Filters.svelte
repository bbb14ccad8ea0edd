<!-- Which rows are listed, and in what order. -->
<script lang="ts">
  import type { ProjectView, Query, RowKind, RowOrder } from '../../api';
  import ClassOptions from '../../components/ClassOptions.svelte';
  import { t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { isSearch } from '../../state/task';
  import Within from './Within.svelte';

  const { project, ondown }: { project: ProjectView; ondown: () => void } = $props();
  const { query } = $derived(navigation);

  const searching = $derived(isSearch(project));
  const headings = $derived(new Set(project.classes.map(({ heading }) => heading).filter(Boolean)));
  const kinds: [RowKind, string][] = $derived([
    ['any', t('documents-any-source')],
    ['human', t('documents-labelled-by-me')],
    searching ? ['unlabelled', t('documents-not-read')] : ['machine', t('documents-by-machine')],
    ['bulk', t('documents-source-bulk')],
    ['imported', t('documents-source-imported')],
    ['colleague', t('documents-by-colleague')],
    ['duplicate', t('documents-by-same-text')],
    ['parked', t('documents-put-aside')],
    ['starred', t('documents-starred')],
    ['noted', t('documents-with-note')],
    ...(searching
      ? []
      : [['unlabelled', t('documents-with-no-label')] satisfies [RowKind, string]]),
  ]);
  type Band = [Query['confidence'], string];
  const bands: Band[] = [
    [null, t('documents-any-confidence')],
    ...[0.5, 0.7, 0.9].map((share): Band => [[0, share], t('documents-under', { share })]),
    [[0.9, 2], t('documents-over', { share: 0.9 })],
  ];
  const orders: [RowOrder, string][] = $derived([
    ['file', t('documents-in-file-order')],
    ['class', t('documents-by-class')],
    ['leastSure', searching ? t('documents-least-likely-first') : t('documents-least-sure-first')],
    ['mostSure', searching ? t('documents-likeliest-first') : t('documents-surest-first')],
    ['latest', t('documents-latest-first')],
  ]);

  function set(change: Partial<Query>): void {
    navigation.query = { ...query, ...change };
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || !['ArrowDown', 'Enter'].includes(event.key)) return;
    event.preventDefault();
    ondown();
  }
</script>

<div>
  <input
    type="text"
    name="words"
    role="searchbox"
    dir="auto"
    aria-label={t('documents-search-texts')}
    placeholder={t('documents-search-texts')}
    spellcheck="false"
    bind:value={() => query.words, (words) => set({ words })}
    {onkeydown}
    {@attach (field) => field.focus()}
  /><Within {project} />
</div>
<div>
  <select
    aria-label={t('common-class')}
    bind:value={
      () => query.heading ?? query.class,
      (own) =>
        set(typeof own === 'string' ? { class: null, heading: own } : { class: own, heading: null })
    }
  >
    <option value={null}>{t('common-any-class')}</option>
    {#each headings as heading (heading)}<option value={heading}>
        {t('documents-under-heading', { heading })}
      </option>{/each}
    <ClassOptions classes={project.classes} room="tight" />
  </select>
  <select aria-label={t('documents-source')} bind:value={() => query.kind, (kind) => set({ kind })}>
    {#each kinds as [kind, title] (kind)}<option value={kind}>{title}</option>{/each}
  </select>
  {#if !searching}
    <select
      aria-label={t('documents-confidence')}
      bind:value={
        () => bands.findIndex(([band]) => band?.join() === query.confidence?.join()),
        (place) => set({ confidence: bands[place]?.[0] ?? null })
      }
    >
      {#each bands as [, title], place (title)}<option value={place}>{title}</option>{/each}
    </select>
  {/if}
  <select
    aria-label={t('documents-order')}
    bind:value={
      () => (query.like === null ? query.order : 'like'),
      (order) => order !== 'like' && set({ order, like: null })
    }
  >
    {#if query.like !== null}<option value="like">
        {t('documents-most-like', { row: query.like })}
      </option>{/if}
    {#each orders as [order, title] (order)}<option value={order}>{title}</option>{/each}
  </select>
</div>

<style>
  input {
    flex: 1;
  }

  div {
    display: flex;
    gap: 8px;
  }

  select {
    height: 30px;
    font-size: 13px;
  }
</style>
