import '@fontsource-variable/inter/wght.css';
import './theme.css';
import './controls.css';

import { mount } from 'svelte';

import App from './App.svelte';
import { followTyping } from './components/fieldHistory';
import { ignoreRepeats } from './components/repeats';

ignoreRepeats();
followTyping();
mount(App, { target: document.body });
