// The way into a project and back out to the first screen.
import { ask, attempt } from '../api';
import type { ProjectScreen, ProjectView, Recent, Welcome } from '../api';
import { appearance } from './appearance.svelte';
import { EVERY_ROW, navigation } from './navigation.svelte';
import { openProject } from './project.svelte';
import { keepTyping } from './typing';

class Home {
  welcome = $state.raw<Welcome | null>(null);
  recent = $state.raw<Recent[]>([]);

  /** If the page has been loaded again, the project that was open still is. */
  async start(): Promise<void> {
    await attempt(async () => {
      this.welcome = await ask({ type: 'pageLoaded' });
      appearance.adopt(this.welcome.preferences);
      await this.#recall();
      if (this.welcome.project) this.enter(this.welcome.project);
    });
  }

  /** Closes the project, if one is open. */
  async show(): Promise<boolean> {
    if (!(await keepTyping())) return false;
    return attempt(async () => {
      await ask({ type: 'welcome' });
      await this.#recall();
      navigation.screen = { name: 'welcome' };
      openProject.view = null;
    });
  }

  enter(project: ProjectView, screen: ProjectScreen = 'label'): void {
    openProject.view = project;
    navigation.go(screen);
    [navigation.query, navigation.by] = [EVERY_ROW, null];
    void this.#recall();
    // An event may have come before this reply did, when there was no project to apply it to.
    void openProject.change({ type: 'view' });
  }

  async #recall(): Promise<void> {
    this.recent = await ask({ type: 'recent' });
  }
}

export const home = new Home();
