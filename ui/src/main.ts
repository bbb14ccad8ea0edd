import '@fontsource-variable/inter/wght.css';
import './theme.css';
import './controls.css';

import { mount } from 'svelte';

import App from './App.svelte';

mount(App, { target: document.body });
