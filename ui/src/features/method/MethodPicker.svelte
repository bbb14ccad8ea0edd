<!-- Choosing a method: a recipe and a strategy, or under Advanced each of its parts. -->
<script lang="ts">
  import type { Choices, Method } from '../../api';
  import Option from '../../components/Option.svelte';
  import { inWords, t } from '../../i18n';
  import { canLearn, costOf, followsRecipe, networkOf, trainingOf, untrained } from './method';
  import RepresentationPicker from './RepresentationPicker.svelte';
  import TuningPicker from './TuningPicker.svelte';

  interface Props {
    choices: Choices;
    method: Method;

    /** Why the preset recipe is not the usual one. */
    note?: string | null;
  }

  let { choices, method = $bindable(), note }: Props = $props();

  const preset = $derived(followsRecipe(choices, method));
  const representation = $derived(
    choices.representations.find(({ id }) => id === method.representation),
  );
  const classifier = $derived(choices.classifiers.find(({ id }) => id === method.classifier));
  const term = $derived(
    preset ? choices.recipes.find(({ id }) => id === method.recipe)?.term : null,
  );
  const usual = $derived(choices.strategies.filter(({ usual }) => usual));
  const strategy = $derived(choices.strategies.find(({ id }) => id === method.strategy));
  const isNetwork = $derived(!!networkOf(choices, method.classifier));
  const pools = $derived(!isNetwork && (representation?.pools ?? true));
  // svelte-ignore state_referenced_locally
  let advanced = $state(!preset || !usual.some(({ id }) => id === method.strategy));

  $effect(() => {
    const isTrained = isNetwork || method.tuning !== 'off';
    if (isTrained && !(choices.canTrain && canLearn(choices, method)))
      method = untrained(choices, method);
  });

  /** A recipe brings its own strategy, unless the person has chosen another than the last one's. */
  function follow(recipe: Method): void {
    const last = choices.recipes.find(({ id }) => id === method.recipe)?.method.strategy;
    const strategy = method.strategy === last ? recipe.strategy : method.strategy;
    method = { ...recipe, strategy, tuning: method.tuning };
  }

  /** A network brings its usual model, unless the one that is chosen will do. */
  function classify(classifier: string): void {
    const usual = networkOf(choices, classifier);
    method = { ...method, classifier, tuning: usual ? 'off' : method.tuning };
    if (usual && !canLearn(choices, method)) method.representation = usual;
    if (usual && !strategy?.withNetworks) method.strategy = choices.defaultStrategy;
  }
</script>

<div class="stack" role="radiogroup" aria-labelledby="model-heading">
  <h2 id="model-heading">
    {t('picker-recipe-question')} <span class="small">{inWords(term)}</span>
  </h2>
  {#if note}<p class="note">{note}</p>{/if}
  {#each choices.recipes as recipe (recipe.id)}
    <Option
      group="recipe"
      title={inWords(recipe.name)}
      aside={costOf(choices, recipe.method.representation)}
      checked={preset && method.recipe === recipe.id}
      onchoose={() => follow(recipe.method)}
    >
      {inWords(recipe.about)}
    </Option>
  {/each}
</div>

{#if !choices.fixedLearner}
  <div class="stack" role="radiogroup" aria-labelledby="strategy-heading">
    <h2 id="strategy-heading">
      {t('picker-strategy-question')} <span class="small">{inWords(strategy?.term)}</span>
    </h2>
    <div class="pair usual">
      {#each usual as strategy (strategy.id)}
        <Option
          group="strategy"
          title={inWords(strategy.name)}
          checked={method.strategy === strategy.id}
          onchoose={() => (method.strategy = strategy.id)}
        >
          {inWords(strategy.about)}
        </Option>
      {/each}
    </div>
  </div>
{/if}

{#if choices.canTrain}<TuningPicker {choices} bind:method />{/if}

<details bind:open={advanced}>
  <summary>{t('picker-advanced')}</summary>
  <div class="pair">
    <RepresentationPicker {choices} bind:value={method.representation} />
    {#if !choices.fixedLearner}
      <label class="field wide">
        <strong>{t('picker-strategy')}</strong>
        <select name="strategies" bind:value={method.strategy}>
          {#each choices.strategies as { id, name, term, withNetworks } (id)}
            <option value={id} disabled={isNetwork && !withNetworks}>
              {t('picker-name-and-term', { name, term })}
            </option>
          {/each}
        </select>
        <span class="small">{inWords(strategy?.about)}</span>
      </label>
    {/if}
    <label class="field">
      <strong>{t('picker-classifier')}</strong>
      <select
        name="classifier"
        bind:value={() => method.classifier, classify}
        disabled={choices.fixedLearner}
      >
        {#each choices.classifiers as { id, name } (id)}
          <option value={id}>{inWords(name)}</option>
        {/each}
      </select>
      <span class="small">{inWords(classifier?.about)}</span>
    </label>
    <label class="field">
      <strong>{t('picker-pooling')}</strong>
      <select bind:value={method.pooling} disabled={!pools}>
        <option value="mean">{t('picker-mean-of-all-tokens')}</option>
        <option value="cls">{t('picker-first-token')}</option>
      </select>
      <span class="small">{t('picker-pooling-about')}</span>
    </label>
    {#if choices.canTrain && !isNetwork}
      <label class="field wide">
        <strong>{t('picker-tuning')}</strong>
        <select name="tuning" bind:value={method.tuning}>
          <option value="off">{t('picker-tuning-off')}</option>
          <option value="light" disabled={!trainingOf(choices, method.representation, 'light')}>
            {t('picker-tuning-light')}
          </option>
          <option value="full" disabled={!trainingOf(choices, method.representation, 'full')}>
            {t('picker-tuning-full')}
          </option>
        </select>
      </label>
    {/if}
  </div>
</details>

<style>
  .stack {
    gap: 6px;
  }

  h2 .small {
    margin-left: 4px;
    font-weight: 400;
  }

  .note {
    color: var(--accent);
    font-size: 13px;
  }

  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 8px;
  }

  .usual {
    grid-template-columns: repeat(auto-fit, minmax(230px, 1fr));
  }

  .wide {
    grid-column: 1 / -1;
  }

  summary {
    width: fit-content;
    color: var(--muted);
    font-weight: 540;
    cursor: pointer;
  }

  details .pair {
    gap: 12px;
    padding: 10px 0 16px;
  }
</style>
