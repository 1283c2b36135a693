/** The service worker's entry. Each import adds its own event listeners. */
import "./installation";
import "./serving";
import "./notifications";
