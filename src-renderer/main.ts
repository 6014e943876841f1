import '@fontsource-variable/inter';
import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/frame.css';
import { createApp } from 'vue';
import App from './App.vue';
import { followLanguage } from './stores/language';

void followLanguage().then(() => createApp(App).mount('#app'));
