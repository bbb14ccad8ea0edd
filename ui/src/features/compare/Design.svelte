<!-- Ticking what to compare. Every model ticked is run with every strategy ticked. -->
<script lang="ts">
  import type {
    Choices,
    CompareView,
    Method,
    ProjectView,
    Request,
    StrategyChoice,
  } from '../../api';
  import { fileName } from '../../components/files';
  import { inWords, t } from '../../i18n';
  import { confirm } from '../../state/confirm.svelte';
  import { costOf, downloadSize, sameModel, untrained } from '../method/method';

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

  const { budgets, mostMethods } = $derived(view.material);
  // svelte-ignore state_referenced_locally
  const [own, last] = [project.method, view.ranking?.rows.map(({ method }) => method)];
  let models = $state.raw(
    (last ?? [own]).filter((one, at, all) => all.findIndex((m) => sameModel(m, one)) === at),
  );
  let strategies = $state([...new Set(last?.map((m) => m.strategy) ?? [own.strategy, 'random'])]);
  // svelte-ignore state_referenced_locally
  let [runs, wantedLabels] = $state([view.ranking?.runs ?? 5, view.ranking?.labels ?? 300]);

  const isAmong = (all: Method[], method: Method): boolean => all.some((m) => sameModel(m, method));

  const usual = $derived.by(() => {
    const recipes = choices.recipes.map(({ name, about, method }) => ({
      name: inWords(name),
      about: inWords(about),
      method,
    }));
    const recipe = recipes.find(({ method }) => sameModel(method, { ...own, tuning: 'off' }));
    const listed = choices.representations.find(({ id }) => id === own.representation);
    const model = recipe?.name ?? listed?.name ?? fileName(own.representation);
    const name =
      own.tuning === 'off' ? t('compare-yours', { model }) : t('compare-yours-tuned', { model });
    const isListed = recipes.some(({ method }) => sameModel(method, own));
    return isListed ? recipes : [{ name, about: '', method: own }, ...recipes];
  });
  const others = $derived(
    choices.representations
      .map(({ id, name, about }): Model => ({
        name: inWords(name),
        about: inWords(about),
        method: { ...untrained(choices, own), representation: id, pooling: 'mean' },
      }))
      .filter(({ method }) => !usual.some((one) => sameModel(one.method, method))),
  );

  const classifier = $derived(
    choices.classifiers.find(({ id }) => id === untrained(choices, own).classifier),
  );

  const ticked = $derived([...usual, ...others].filter(({ method }) => isAmong(models, method)));
  const methods = $derived(
    ticked.flatMap(({ method }) => strategies.map((strategy) => ({ ...method, strategy }))),
  );
  const megabytes = $derived(downloadSize(choices, ...methods.map((m) => m.representation)));

  const labels = $derived(budgets.find((labels) => labels >= wantedLabels) ?? budgets.at(-1) ?? 0);

  async function run(): Promise<void> {
    const question = {
      title: t('compare-replace-title'),
      message: t('compare-replace-about'),
      yes: t('compare-replace'),
    };
    if (view.ranking && !(await confirm(question))) return;
    await send({ type: 'compare', design: { methods, runs, labels } });
  }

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

{#snippet strategy({ id, name, about, term }: StrategyChoice)}
  <label class="row" title={inWords(about)}>
    <input type="checkbox" value={id} bind:group={strategies} />
    <span class="grow">{inWords(name)} <span class="small">{inWords(term)}</span></span>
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
      {#each choices.strategies.filter(({ usual }) => usual) as one (one.id)}{@render strategy(
          one,
        )}{/each}
      <details>
        <summary>{t('compare-advanced-strategies')}</summary>
        {#each choices.strategies.filter(({ usual }) => !usual) as one (one.id)}{@render strategy(
            one,
          )}{/each}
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
    {#if methods.length > mostMethods}
      <p class="small">{t('compare-too-many', { methods: methods.length, most: mostMethods })}</p>
    {:else if methods.length < 2}
      <p class="small">{t('compare-tick-two')}</p>
    {:else if megabytes !== null}
      <p class="small">{t('compare-downloads', { megabytes })}</p>
    {:else if view.ranking}
      <p class="small">{t('compare-replaces')}</p>
    {/if}
    <button
      class="primary"
      disabled={methods.length < 2 || methods.length > mostMethods}
      onclick={run}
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
