// embed.html: the widget alone, set from the URL.
import { readSettings } from '../widget/settings.js';
import { followUrl } from './url.js';

const widget = document.createElement('mutalisk-solver');
followUrl(widget);
// Read before the widget joins the page, so that the browser's language wins over the markup's.
document.documentElement.lang = readSettings(widget).language;
document.querySelector('main')?.append(widget);
