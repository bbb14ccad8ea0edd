<!-- The accuracy, or in a search the recall, that the person wants, or how closely they want the shares. -->
<script lang="ts">
  import type { ProjectView } from '../../api';
  import { level, t } from '../../i18n';
  import { openProject } from '../../state/project.svelte';
  import { isSearch } from '../../state/task';

  const { project }: { project: ProjectView } = $props();

  const usual = [0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.92, 0.95, 0.97, 0.98, 0.99];
  const targets = $derived([...new Set([...usual, project.target])].sort());
  const margins = $derived(project.canApply ? [0.01, 0.02, 0.03, 0.05] : []);

  /** Every margin is below every target. */
  function choose(value: number): void {
    void openProject.change(
      value < 0.5 ? { type: 'setMargin', margin: value } : { type: 'setTarget', target: value },
    );
  }

  /** A digit here was meant for a class, and would choose the target that starts with it. */
  function onkeypress(event: KeyboardEvent): void {
    if (/\p{Nd}/u.test(event.key)) event.preventDefault();
  }
</script>

<label class="row small">
  {isSearch(project) ? t('quality-target-recall') : t('quality-target')}
  <select
    name="target"
    class={{ wide: project.margin !== null }}
    value={project.margin ?? project.target}
    {onkeypress}
    onchange={(event) => choose(+event.currentTarget.value)}
  >
    {#each targets as target (target)}
      <option value={target}>{level(target)}</option>
    {/each}
    {#each margins as margin (margin)}
      <option value={margin}>{t('quality-each-share-to', { points: 100 * margin })}</option>
    {/each}
  </select>
</label>

<style>
  label {
    flex: none;
    gap: 8px;
  }

  select {
    width: 76px;
    height: 28px;
    color: var(--text);
    font-size: 13px;
  }

  .wide {
    width: auto;
  }
</style>
