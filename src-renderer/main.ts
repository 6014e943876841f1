import '@fontsource-variable/inter';
import './ui/styles/theme.css';
import './ui/styles/base.css';
import './ui/styles/controls.css';
import './ui/styles/frame.css';
import { createApp } from 'vue';
import App from './App.vue';
import { followLanguage } from './app/language';

void followLanguage().then(() => createApp(App).mount('#app'));
