<!-- Ticking what to compare. Every model ticked is run with every strategy ticked. -->
<script lang="ts">
  import type { Choice, Choices, CompareView, Method, ProjectView, Request } from '../../api';
  import { fileName } from '../../components/files';
  import { t } from '../../i18n';
  import {
    costOf,
    downloadSize,
    fromRecipe,
    sameModel,
    untrained,
    USUAL_STRATEGIES,
  } from '../method/method';

  interface Props {
    project: ProjectView;
    choices: Choices;
    view: CompareView;
    send: (request: Request) => Promise<void>;
  }

  interface Model {
    name: string;
    about: string;
    method: Method;
  }

  const { project, choices, view, send }: Props = $props();

  const MOST_METHODS = 10;
  // svelte-ignore state_referenced_locally
  const [own, last] = [project.method, view.standings?.rows.map(({ method }) => method)];
  let models = $state.raw(
    (last ?? [own]).filter((one, at, all) => all.findIndex((m) => sameModel(m, one)) === at),
  );
  let strategies = $state([...new Set(last?.map((m) => m.strategy) ?? [own.strategy, 'random'])]);
  // svelte-ignore state_referenced_locally
  let [runs, wantedLabels] = $state([view.standings?.runs ?? 5, view.standings?.labels ?? 300]);

  const suits = (id: string): boolean => !project.several || choices.forSeveral.includes(id);
  const isAmong = (all: Method[], method: Method): boolean => all.some((m) => sameModel(m, method));

  const usual = $derived.by(() => {
    const recipes = choices.recipes
      .filter(({ classifier }) => suits(classifier))
      .map(({ id, name, about }) => ({ name, about, method: fromRecipe(choices, id) }));
    const recipe = recipes.find(({ method }) => sameModel(method, { ...own, tuning: 'off' }));
    const listed = recipe ?? choices.representations.find(({ id }) => id === own.representation);
    const model = listed?.name ?? fileName(own.representation);
    const name =
      own.tuning === 'off' ? t('compare-yours', { model }) : t('compare-yours-tuned', { model });
    const isListed = recipes.some(({ method }) => sameModel(method, own));
    return isListed ? recipes : [{ name, about: '', method: own }, ...recipes];
  });
  const others = $derived(
    choices.representations
      .map(({ id, name, about }): Model => {
        return {
          name,
          about,
          method: { ...untrained(choices, own), representation: id, pooling: 'mean' },
        };
      })
      .filter(({ method }) => !usual.some((one) => sameModel(one.method, method))),
  );
  const offered = $derived(choices.strategies.filter(({ id }) => suits(id)));
  const classifier = $derived(
    choices.classifiers.find(({ id }) => id === untrained(choices, own).classifier),
  );

  const ticked = $derived([...usual, ...others].filter(({ method }) => isAmong(models, method)));
  const methods = $derived(
    ticked.flatMap(({ method }) => strategies.map((strategy) => ({ ...method, strategy }))),
  );
  const megabytes = $derived(downloadSize(choices, ...methods.map((m) => m.representation)));
  const budgets = $derived.by(() => {
    const [least, most] = [view.material.needed / 2, Math.floor(view.material.documents / 2)];
    const round = [100, 300, 500, 1000].filter((labels) => labels >= least && labels < most);
    return most > 1000 ? round : [...round, most];
  });
  const labels = $derived(budgets.find((labels) => labels >= wantedLabels) ?? budgets.at(-1) ?? 0);

  function tick(method: Method): void {
    const rest = models.filter((other) => !sameModel(other, method));
    models = rest.length < models.length ? rest : [...models, method];
  }
</script>

{#snippet model({ name, about, method }: Model)}
  <label class="row" title={about}>
    <input type="checkbox" checked={isAmong(models, method)} onchange={() => tick(method)} />
    <span class="grow">
      {name}
      {#if isAmong(models, method)}
        <span class="small">{costOf(choices, method.representation)}</span>
      {/if}
    </span>
  </label>
{/snippet}

{#snippet strategy({ id, name, about, term }: Choice)}
  <label class="row" title={about}>
    <input type="checkbox" value={id} bind:group={strategies} />
    <span class="grow">{name} <span class="small">{term}</span></span>
  </label>
{/snippet}

<aside aria-label={t('compare-what-to-compare')}>
  <div class="lists">
    <section>
      <h2>{t('compare-models')}</h2>
      {#each usual as one (one.name)}{@render model(one)}{/each}
      <details>
        <summary>{t('compare-advanced-models')}</summary>
        <p class="small">{t('compare-with-classifier', { classifier: classifier?.term ?? '' })}</p>
        {#each others as one (one.name)}{@render model(one)}{/each}
      </details>
    </section>
    <section>
      <h2>{t('compare-strategies')}</h2>
      {#each offered.slice(0, USUAL_STRATEGIES) as one (one.id)}{@render strategy(one)}{/each}
      <details>
        <summary>{t('compare-advanced-strategies')}</summary>
        {#each offered.slice(USUAL_STRATEGIES) as one (one.id)}{@render strategy(one)}{/each}
      </details>
    </section>
  </div>
  <div class="stack start">
    <div class="row">
      <select
        aria-label={t('compare-labels-field')}
        bind:value={() => labels, (n) => (wantedLabels = n)}
      >
        {#each budgets as labels (labels)}<option value={labels}>
            {t('compare-labels', { labels })}
          </option>{/each}
      </select>
      <select aria-label={t('compare-runs-field')} bind:value={runs}>
        {#each [3, 5, 10] as runs (runs)}<option value={runs}>
            {t('compare-runs', { runs })}
          </option>{/each}
      </select>
    </div>
    {#if methods.length > MOST_METHODS}
      <p class="small">{t('compare-too-many', { methods: methods.length, most: MOST_METHODS })}</p>
    {:else if methods.length < 2}
      <p class="small">{t('compare-tick-two')}</p>
    {:else if megabytes !== null}
      <p class="small">{t('compare-downloads', { megabytes })}</p>
    {:else if view.standings}
      <p class="small">{t('compare-replaces')}</p>
    {/if}
    <button
      class="primary"
      disabled={methods.length < 2 || methods.length > MOST_METHODS}
      onclick={() => send({ type: 'compare', contest: { methods, runs, labels } })}
    >
      {t('compare-run', { methods: methods.length })}
    </button>
  </div>
</aside>

<style>
  aside {
    display: flex;
    flex-direction: column;
    border-left: 1px solid var(--line);
    background: var(--surface);
  }

  .lists {
    flex: 1;
    padding: 20px 20px 0;
    overflow-y: auto;
  }

  section {
    margin-bottom: 16px;
  }

  label {
    align-items: start;
    padding: 4px 0;
    cursor: pointer;
    overflow-wrap: anywhere;
  }

  input {
    margin-top: 2px;
  }

  label .small {
    display: block;
  }

  summary {
    padding: 3px 0;
    color: var(--muted);
    font-size: 13px;
    cursor: pointer;
  }

  .start {
    gap: 8px;
    padding: 14px 20px;
    border-top: 1px solid var(--line);
  }
</style>
