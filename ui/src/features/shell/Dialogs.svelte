<!-- Whichever dialog is open. -->
<script lang="ts">
  import { navigation } from '../../state/navigation.svelte';
  import { openProject } from '../../state/project.svelte';
  import ClassesDialog from '../classes/ClassesDialog.svelte';
  import FindMoreDialog from '../classes/FindMoreDialog.svelte';
  import MissingDialog from '../classes/MissingDialog.svelte';
  import NameDialog from '../coders/NameDialog.svelte';
  import ShareDialog from '../coders/ShareDialog.svelte';
  import AidsDialog from '../label/AidsDialog.svelte';
  import KeywordsDialog from '../label/KeywordsDialog.svelte';
  import MethodDialog from '../method/MethodDialog.svelte';
  import QuestionDialog from '../questions/QuestionDialog.svelte';
  import HandInDialog from '../results/HandInDialog.svelte';
  import DuplicatesDialog from '../review/DuplicatesDialog.svelte';
  import SettingsDialog from '../settings/SettingsDialog.svelte';
  import LogDialog from './LogDialog.svelte';
  import ShortcutsDialog from './ShortcutsDialog.svelte';

  const dialog = $derived(navigation.dialog);
  const project = $derived(openProject.view);
  const aboutProject = {
    aids: AidsDialog,
    classes: ClassesDialog,
    handIn: HandInDialog,
    keywords: KeywordsDialog,
    method: MethodDialog,
    question: QuestionDialog,
    share: ShareDialog,
  };
</script>

{#if dialog === 'settings'}
  <SettingsDialog />
{:else if dialog === 'log'}
  <LogDialog />
{:else if dialog === 'shortcuts'}
  <ShortcutsDialog />
{:else if typeof dialog === 'string' && dialog !== 'suggest' && project}
  {const Shown = $derived(aboutProject[dialog])}
  <Shown {project} />
{:else if dialog && typeof dialog === 'object'}
  {#if 'unnamed' in dialog}
    <NameDialog path={dialog.unnamed} />
  {:else if project && 'duplicates' in dialog}
    <DuplicatesDialog {project} first={dialog.duplicates} />
  {:else if project && 'missing' in dialog}
    <MissingDialog {project} among={dialog.missing} />
  {:else if project && 'findMore' in dialog}
    <FindMoreDialog {project} sought={dialog.findMore} />
  {/if}
{/if}
