<!-- The document to label, or why there is none. -->
<script lang="ts">
  import type { ProjectView } from '../../api';
  import Reader from '../../components/Reader.svelte';
  import Sentence from '../../components/Sentence.svelte';
  import Tags from '../../components/Tags.svelte';
  import { inWords, rowName, t } from '../../i18n';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';
  import { isSearch } from '../../state/task';
  import { opening } from '../import/opening.svelte';
  import Extras from './Extras.svelte';

  const { project }: { project: ProjectView } = $props();
  const { document } = $derived(project);

  const row = $derived(document?.row);
  let reader = $state<HTMLElement>();

  // A new document starts at its top, and can be scrolled by keyboard unless a field has the keys.
  $effect(() => {
    void row;
    reader?.scrollTo(0, 0);
    takeKeys();
  });

  /** The class finder holds the keyboard, and has no use for these keys. */
  function onkeydown({ key, target }: KeyboardEvent): void {
    const pages = { PageDown: 1, PageUp: -1 }[key];
    if (pages && reader && (target as Element).role === 'combobox') {
      reader.scrollBy(0, 0.85 * pages * reader.clientHeight);
    }
  }

  function takeKeys(): void {
    const finder = window.document.querySelector<HTMLElement>('[role="combobox"]');
    (finder ?? reader)?.focus();
  }
</script>

<svelte:window {onkeydown} />

<article class="card" data-row={row}>
  {#if document}
    <header class="row small">
      {#if document.reason}
        <span class={['why clip', { check: ['check', 'final', 'again'].includes(document.why) }]}>
          {inWords(document.reason)}
        </span>
      {/if}
      {#if document.earlier}
        {const was = $derived(document.earlier)}
        <span class="clip">
          <Sentence id="label-it-was">
            {#snippet label()}<Tags classes={project.classes} label={was} />{/snippet}
          </Sentence>
        </span>
      {/if}
      {#if project.revisiting > 0}
        <button class="link" onclick={() => openProject.change({ type: 'revisit', pile: null })}>
          {t('common-stop')}
        </button>
      {/if}
      <span class="grow"></span>
      <span class="figures place">
        {document.alone ? t('label-row-alone', { row: document.row }) : rowName(document)}
      </span>
    </header>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="reader" tabindex="0" bind:this={reader} aria-live="polite">
      <Reader row={document} words={project.highlight} />
    </div>
    {#key row}<Extras {project} shown={document} onleave={takeKeys} />{/key}
  {:else if project.locked === project.rows}
    <div class="empty stack">
      <h1>{t('label-locked')}</h1>
      <p class="muted">{t('label-locked-about')}</p>
      <div class="row">
        <button onclick={() => navigation.go('export')}>{t('common-go-to-export')}</button>
        <button class="primary" onclick={() => opening.choose('addRows')}>
          {t('label-add-next-file')}
        </button>
      </div>
    </div>
  {:else if project.covered === 0}
    <p class="empty muted">{t('review-no-rows')}</p>
  {:else if project.checkStands}
    <div class="empty stack">
      <h1>{t('label-check-complete')}</h1>
      <p class="muted">
        {t('label-check-complete-about')}
      </p>
      <div class="row">
        {#if !project.finished}
          <button onclick={() => openProject.log({ type: 'endCheck' })}>
            {t('common-label-more')}
          </button>
        {/if}
        <button class="primary" onclick={() => navigation.go('quality')}>
          {t('label-see-result')}
        </button>
      </div>
    </div>
  {:else if project.finished}
    <div class="empty stack">
      {#if project.parked > 0}
        <h1>{t('label-only-parked')}</h1>
        <p class="muted">
          {isSearch(project) ? t('label-decide-or-leave') : t('label-decide-or-predict')}
        </p>
      {:else}
        <h1>{t('label-finished')}</h1>
        <p class="muted">
          {project.blind === null ? t('label-finished-about') : t('label-send-back')}
        </p>
      {/if}
      <div class="row">
        {#if project.parked > 0}
          <button onclick={() => openProject.change({ type: 'revisit', pile: 'parked' })}>
            {t('label-decide-now', { documents: project.parked })}
          </button>
        {/if}
        {#if project.review}
          <button class="primary" onclick={() => navigation.go('results')}>
            {t('review-go-to-results')}
          </button>
        {:else if !project.blind}<button class="primary" onclick={() => navigation.go('export')}>
            {t('common-go-to-export')}
          </button>{/if}
      </div>
    </div>
  {:else}
    <p class="empty muted">{inWords(project.failure) || t('label-choosing-next-documents')}</p>
  {/if}
</article>

<style>
  article {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  header {
    flex: none;
    height: 40px;
    padding: 16px 28px 0;
  }

  .why {
    padding: 3px 10px;
    border-radius: 12px;
    background: var(--sunken);
  }

  .check {
    background: var(--accent-soft);
    color: var(--accent);
  }

  .reader {
    flex: 1;
    margin: 14px 0 6px;
    padding: 0 28px;
    overflow-y: auto;
    outline: none;
  }

  .place {
    flex: none;
  }

  .empty {
    align-items: center;
    margin: auto;
    padding: 28px;
    text-align: center;
  }

  .empty button {
    min-height: 38px;
    margin-top: 8px;
  }
</style>
