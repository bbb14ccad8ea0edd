<!-- Whichever dialog is open. -->
<script lang="ts">
  import { app } from '../state.svelte';
  import AidsDialog from './AidsDialog.svelte';
  import ClassesDialog from './ClassesDialog.svelte';
  import MethodDialog from './MethodDialog.svelte';
  import NameDialog from './NameDialog.svelte';
  import SettingsDialog from './SettingsDialog.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import ShortcutsDialog from './ShortcutsDialog.svelte';

  const { dialog, project } = $derived(app);
  const aboutProject = {
    aids: AidsDialog,
    classes: ClassesDialog,
    method: MethodDialog,
    share: ShareDialog,
  };
</script>

{#if dialog === 'settings'}
  <SettingsDialog />
{:else if dialog === 'shortcuts'}
  <ShortcutsDialog />
{:else if typeof dialog === 'string' && project}
  {const Shown = $derived(aboutProject[dialog])}
  <Shown {project} />
{:else if dialog && typeof dialog === 'object'}
  <NameDialog path={dialog.unnamed} />
{/if}
