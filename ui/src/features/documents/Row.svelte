<!-- One line of the list. It is blank until its row has been fetched. -->
<script lang="ts">
  import type { ClassView, ListedRow } from '../../api';
  import Marked from '../../components/Marked.svelte';
  import Tags from '../../components/Tags.svelte';
  import { number, t } from '../../i18n';
  import { SOURCES } from './sources';

  interface Props {
    classes: ClassView[];
    listed: ListedRow | undefined;
    words: string[];
    ticked: boolean;
  }

  const { classes, listed, words, ticked }: Props = $props();

  const about = $derived.by(() => {
    if (!listed) return '';
    const { confidence, parked, noted, label } = listed;
    const source = listed.source && SOURCES[listed.source];
    const parts = [
      label && label.length > 1 && t('documents-more-classes', { classes: label.length - 1 }),
      source && confidence !== null ? t('documents-source-sure', { source, confidence }) : source,
      listed.withheld && t('documents-withheld'),
      parked && t('documents-put-aside'),
      noted && t('common-note'),
      listed.locked && t('documents-locked'),
    ];
    return parts.filter(Boolean).join(' · ');
  });
</script>

<span class="tick" data-tick aria-hidden="true">
  <span class={{ ticked }}>{ticked ? '✓' : ''}</span>
</span>
{#if listed}
  <span class="number small figures">{number(listed.row)}</span>
  <span class={['grow two-lines excerpt', { muted: !listed.excerpt }]} dir="auto">
    {#if listed.starred}<span class="star" role="img" aria-label={t('documents-starred')}>
        ★
      </span>{/if}
    <Marked text={listed.excerpt.replaceAll('\n\n', ' · ') || t('documents-no-text')} {words} />
  </span>
  <span class="label">
    {#if listed.label}<Tags {classes} label={listed.label.slice(0, 1)} room="tight" />{/if}
    <span class="small clip">{about}</span>
  </span>
{/if}

<style>
  .tick {
    display: grid;
    align-self: stretch;
    place-items: center;
    margin-right: -10px;
    padding: 0 8px 0 12px;
    cursor: pointer;
  }

  .tick span {
    width: 16px;
    height: 16px;
    border: 1.5px solid var(--line-strong);
    border-radius: 4px;
    font-size: 11px;
    font-weight: 700;
    line-height: 13px;
    text-align: center;
  }

  .tick .ticked {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  .star {
    color: var(--warn);
  }

  .number {
    min-width: 42px;
    text-align: right;
  }

  .excerpt {
    font-size: 13px;
    line-height: 1.4;
  }

  .label {
    flex: 0 0 clamp(130px, 26%, 240px);
    min-width: 0;
  }

  .label .small {
    display: block;
  }
</style>
