import './no-eval';
import './ui/fonts';
import './ui/theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './screens/App';
import { releaseClickedButton, runShortcut } from './ui/shortcuts';

window.addEventListener('keydown', runShortcut);
window.addEventListener('click', releaseClickedButton, { capture: true });

const root = document.getElementById('root');
if (!root) throw new Error('The page has no root element.');
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
