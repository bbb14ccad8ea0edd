<!-- Merging, splitting, cleaning and leaving out. Each is offered only for a file that it would change. -->
<script lang="ts">
  import type { Cleaning, ImportOffers, Intake, PassageUnit, Preview, Roles } from '../../api';
  import Ticks from '../../components/Ticks.svelte';
  import { t } from '../../i18n';
  import type { Source } from '../../state/navigation.svelte';
  import { opening } from './opening.svelte';

  interface Props {
    source: Source | null;
    preview: Preview;
    offers: ImportOffers | null;
    roles: Roles;
    onchange: (source: Source) => Promise<unknown>;
  }

  let { source, preview, offers, roles = $bindable(), onchange }: Props = $props();

  const units: [PassageUnit | '', string][] = [
    ['', t('import-whole-documents')],
    ['paragraph', t('import-paragraphs-each')],
    ['sentence', t('import-sentences')],
    ['turn', t('import-turns')],
  ];

  const { drop, split } = $derived(preview.intake);
  const isNew = $derived(opening.purpose === 'new' && source !== null);
  const cleaning = $derived(split?.cleaning ?? roles.cleaning);
  const droppable = $derived(preview.columnsRead.filter((name) => !roles.text.includes(name)));
  let isDropping = $state(false);

  async function change(intake: Partial<Intake>): Promise<void> {
    if (source) await onchange({ ...source, intake: { ...preview.intake, ...intake } });
  }

  /** A choice that fails leaves the preview as it was, so the field goes back too. */
  async function splitInto(field: HTMLSelectElement): Promise<void> {
    const [unit, was] = [field.value as PassageUnit | '', { ...roles }];
    const column = split?.column ?? roles.text.at(-1) ?? '';
    const wanted = unit === '' ? null : { unit, column, cleaning };
    roles = { ...roles, cleaning: wanted ? 'asWritten' : cleaning, leftOut: [] };
    await change({ split: wanted });
    [field.value, roles] = [split?.unit ?? '', was];
  }

  function clean(wanted: Cleaning): void {
    if (split) void change({ split: { ...split, cleaning: wanted } });
    else roles.cleaning = wanted;
  }
</script>

<div class="choices">
  {#if isNew && offers?.duplicates}
    {const [duplicates, doubts] = $derived(offers.duplicates)}
    <label class="row">
      <input
        type="checkbox"
        name="merge"
        bind:checked={
          () => roles.merging === 'references', (on) => (roles.merging = on ? 'references' : 'none')
        }
      />
      <strong>{t('import-merge')}</strong>
      <span class="small">{t('import-merge-about', { duplicates, doubts })}</span>
    </label>
  {/if}
  {#if isNew && (offers?.canSplit || split)}
    <label class="row">
      <strong>{t('import-label-each')}</strong>
      <select
        name="split"
        value={split?.unit ?? ''}
        onchange={(event) => splitInto(event.currentTarget)}
      >
        {#each units as [unit, name] (unit)}<option value={unit}>{name}</option>{/each}
      </select>
    </label>
  {/if}
  {#if (split ? isNew : opening.isStarting) && (offers?.shareCleaned || cleaning === 'cleaned')}
    <label class="row" title={t('import-clean-about')}>
      <input
        type="checkbox"
        name="clean"
        bind:checked={() => cleaning === 'cleaned', (on) => clean(on ? 'cleaned' : 'asWritten')}
      />
      <strong>{t('import-clean')}</strong>
    </label>
  {/if}
  {#if source && droppable.length > 0 && !isDropping && drop.length === 0}
    <button class="link" onclick={() => (isDropping = true)}>{t('import-drop')}</button>
  {/if}
</div>
{#if opening.isStarting && offers && offers.speakers.length > 1}
  <Ticks
    title={t('import-leave-speakers-out')}
    names={offers.speakers}
    ticked={roles.leftOut}
    onchange={(leftOut) => (roles.leftOut = leftOut)}
  />
{/if}
{#if isDropping || drop.length > 0}
  <Ticks
    title={t('import-columns-left-out')}
    names={droppable.map((name) => [name])}
    ticked={drop}
    onchange={(drop) => change({ drop })}
  />
{/if}

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 26px;
    margin-block: -4px;
  }

  .choices:not(:has(label, button)) {
    display: none;
  }

  label {
    gap: 8px;
    cursor: pointer;
  }

  select {
    width: auto;
    height: 30px;
  }

  .link {
    margin-left: auto;
    font-size: 13px;
  }
</style>
