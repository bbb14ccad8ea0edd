<!-- Themes in the file, to be renamed, merged or dropped, and then taken as the classes. -->
<script lang="ts">
  import { onMount } from 'svelte';

  import { Action, ask } from '../../api';
  import type { ClassEntry, Drafted, Method, Roles, ThemeView } from '../../api';
  import Dialog from '../../components/Dialog.svelte';
  import Theme from '../../components/Theme.svelte';
  import Working from '../../components/Working.svelte';
  import { t } from '../../i18n';
  import { confirm } from '../../state/confirm.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import { named } from './entries';

  interface Props {
    roles: Roles;
    method: Method;
    onuse: (entries: ClassEntry[]) => void;
  }

  const { roles, method, onuse }: Props = $props();

  let draft = $state.raw<Drafted | null>(null);
  let themes = $state<ThemeView[]>([]);
  const drafting = new Action();
  const isEdited = $derived(JSON.stringify(themes) !== JSON.stringify(draft?.themes ?? []));

  async function suggest(count: number | null, download = false): Promise<void> {
    const afresh = {
      title: t('themes-afresh-title'),
      message: t('themes-afresh-about'),
      yes: t('themes-afresh'),
    };
    if (isEdited && !(await confirm(afresh))) return;
    await drafting.run(async () => {
      draft = await ask({ type: 'suggest', roles, method, count, download });
      themes = structuredClone(draft.themes);
    });
  }

  function merge(from: ThemeView, field: HTMLSelectElement): void {
    const into = themes[+field.value];
    field.selectedIndex = 0;
    if (!into) return;
    into.share += from.share;
    into.definition = [into.definition, from.definition].filter(Boolean).join('. ');
    into.examples = into.examples.flatMap((text, at) => [text, ...from.examples.slice(at, at + 1)]);
    themes = themes.filter((other) => other !== from);
  }

  function use(): void {
    onuse(themes.map(({ name, definition }) => ({ ...named(name), definition })));
    navigation.closeDialog();
  }

  onMount(() => {
    void suggest(null);
    return () => drafting.busy && void ask({ type: 'cancel' });
  });
</script>

<Dialog title={t('themes-suggested')} width={860} keep={() => !isEdited}>
  <p class="muted">{t('themes-suggested-about')}</p>
  {#if draft?.standIn && !drafting.busy}
    <p class="caution">
      {t('themes-from-word-counts')}
      <button class="link" onclick={() => suggest(draft?.count ?? null, true)}>
        {draft.megabytes === null
          ? t('themes-download')
          : t('themes-download-size', { megabytes: draft.megabytes })}
      </button>
    </p>
  {/if}
  <ul inert={drafting.busy} aria-busy={drafting.busy}>
    {#each themes as theme (theme)}
      <Theme {theme} bind:name={theme.name}>
        <select
          aria-label={t('classes-merge-target')}
          onchange={(event) => merge(theme, event.currentTarget)}
        >
          <option value="" selected disabled>{t('themes-merge-into')}</option>
          {#each themes as other, at (other)}
            {#if other !== theme}<option value={at}>{other.name}</option>{/if}
          {/each}
        </select>
        <button class="link" onclick={() => (themes = themes.filter((other) => other !== theme))}>
          {t('themes-drop')}
        </button>
      </Theme>
    {/each}
  </ul>

  {#snippet actions()}
    {#if drafting.busy}
      <Working doing={t('themes-reading')} />
    {:else}
      {#if draft}
        {const count = $derived(draft.count)}
        <button disabled={count <= 2} onclick={() => suggest(Math.floor(0.7 * count) || 2)}>
          {t('themes-fewer')}
        </button>
        <button onclick={() => suggest(Math.ceil(1.4 * count))}>{t('themes-more')}</button>
      {/if}
      <span class="grow"></span>
      <button onclick={() => navigation.closeDialog()}>{t('common-cancel')}</button>
      <button class="primary" disabled={themes.length === 0} onclick={use}>
        {t('themes-use', { classes: themes.length })}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  ul {
    height: 58vh;
    padding-right: 8px;
    overflow-y: auto;
  }

  ul[aria-busy='true'] {
    opacity: 0.5;
  }

  select {
    width: 140px;
    height: 30px;
    font-size: 13px;
  }
</style>
