<!-- One line of the list. It is blank until its row has been fetched. -->
<script lang="ts">
  import type { ClassView, ListedRow } from '../../api';
  import { SOURCES } from '../../labels';
  import Marked from '../../parts/Marked.svelte';
  import Tags from '../../parts/Tags.svelte';
  import { number, percent } from '../../words';

  interface Props {
    classes: ClassView[];
    listed: ListedRow | undefined;
    words: string[];
    ticked: boolean;
  }

  const { classes, listed, words, ticked }: Props = $props();

  const about = $derived.by(() => {
    const { source, confidence, parked, noted, label } = listed ?? {};
    const sure = confidence == null ? '' : `, ${percent(confidence)}`;
    const more = label && label.length > 1 && `and ${label.length - 1} more`;
    const parts = [more, source && SOURCES[source] + sure, parked && 'Put aside', noted && 'Note'];
    return parts.filter(Boolean).join(' · ');
  });
</script>

<span class="tick" data-tick aria-hidden="true">
  <span class={{ ticked }}>{ticked ? '✓' : ''}</span>
</span>
{#if listed}
  <span class="number small figures">{number(listed.row)}</span>
  <span class={['grow two-lines excerpt', { muted: !listed.excerpt }]} dir="auto">
    <Marked text={listed.excerpt.replaceAll('\n\n', ' · ') || 'No text'} {words} />
  </span>
  <span class="label">
    {#if listed.label}<Tags {classes} label={listed.label.slice(0, 1)} />{/if}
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
