import '@fontsource-variable/inter';
import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/frame.css';
import { createApp } from 'vue';
import App from './App.vue';

createApp(App).mount('#app');
