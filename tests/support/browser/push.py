"""A browser's side of Web Push, with no push service: the headless shell has no notifications."""

import json

from tests.support.server import until

# The subscription is the stand-in's. `asked` counts the browser's own questions.
_PUSH_MANAGER = """(made) => {
  const subscription = () => localStorage.subscribed ? {
    endpoint: made.endpoint,
    options: {},
    toJSON: () => made,
    unsubscribe: async () => delete localStorage.subscribed,
  } : null;
  PushManager.prototype.getSubscription = async () => subscription();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.subscribed = applicationServerKey.length;
    return subscription();
  };
  Object.defineProperty(Notification, "permission", {
    get: () => localStorage.permission ?? "default",
  });
  Notification.requestPermission = async () => {
    localStorage.asked = Number(localStorage.asked ?? 0) + 1;
    return (localStorage.permission ??= "granted");
  };
}"""

_TRAY = """() => {
  const tray = (self.tray = new Map());
  // In the headless shell the real one ends a worker.
  navigator.setAppBadge = async () => {};
  Object.assign(ServiceWorkerRegistration.prototype, {
    async showNotification(title, options) {
      tray.set(options.tag, { title, ...options, close: () => tray.delete(options.tag) });
    },
    getNotifications: async ({ tag } = {}) =>
      [...tray.values()].filter((each) => !tag || each.tag === tag),
  });
}"""

_DISPATCH = """(type) => new Promise((waitUntil) => {
  const [notification] = tray.values();
  dispatchEvent(Object.assign(new Event(type), { notification, waitUntil }));
}).then(() => {})"""


def stub_push_manager(page, device):
    page.context.add_init_script(f"({_PUSH_MANAGER})({json.dumps(device.subscription)})")


class Tray:
    """What a page, or its service worker, has asked the device to show."""

    def __init__(self, scope):
        self._scope = scope
        scope.evaluate(_TRAY)

    def shown(self):
        return self._scope.evaluate("JSON.parse(JSON.stringify([...tray.values()]))")

    def click(self):
        """On the first one. DevTools cannot do this, so the event is synthetic."""
        self._scope.evaluate(_DISPATCH, "notificationclick")

    def replace_subscription(self, device):
        subscribe = (
            "made => { PushManager.prototype.subscribe = async () => ({ toJSON: () => made }) }"
        )
        self._scope.evaluate(subscribe, device.subscription)
        self._scope.evaluate(_DISPATCH, "pushsubscriptionchange")

    def await_titles(self, *titles):
        until(lambda: [each["title"] for each in self.shown()] == list(titles))
        return self.shown()


def push_deliverer(page, origin):
    """A function that hands a decrypted push to the service worker, through DevTools."""
    devtools, found = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"])
    )
    devtools.send("ServiceWorker.enable")
    until(lambda: page.evaluate("true") and found)
    target = {"origin": origin, "registrationId": found[0]["registrationId"]}
    return lambda payload: devtools.send(
        "ServiceWorker.deliverPushMessage", {**target, "data": json.dumps(payload)}
    )
