<!-- Going from one of a project's questions to another. -->
<script lang="ts">
  import { Action } from '../../api';
  import type { ProjectView } from '../../api';
  import { t } from '../../i18n';
  import { home } from '../../state/home.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';
  import { keepTyping } from '../../state/typing';

  const { project }: { project: ProjectView } = $props();
  const switching = new Action();

  async function onchange({
    currentTarget: field,
  }: {
    currentTarget: HTMLSelectElement;
  }): Promise<void> {
    const [question, { name }] = [+field.value, navigation.screen];
    await switching.run(async () => {
      await openProject.saving;
      if (!(await keepTyping())) return;
      const view = await openProject.send({ type: 'openQuestion', question });
      home.enter(
        view,
        view.screens.find((own) => own === name),
      );
    });
    field.value = `${project.question}`;
    // Otherwise the next class's key would choose another question.
    field.blur();
  }
</script>

<select
  name="question"
  aria-label={t('questions-question')}
  value={`${project.question}`}
  disabled={switching.busy}
  {onchange}
>
  {#each project.questions as { id, name } (id)}<option value={`${id}`}>{name}</option>{/each}
</select>

<style>
  select {
    flex: none;
    width: auto;
    max-width: 190px;
    height: 30px;
    font-weight: 600;
  }
</style>
