const NAMED =
  /FBA[NV]|FB_IAB|Instagram|\bLine\/|MicroMessenger|Snapchat|musical_ly|BytedanceWebview/;

/** Whether the page is in an app's own browser, whose cookies the phone's real one cannot see. */
export function isInApp(agent: string, installed: boolean): boolean {
  // On iOS the installed club names no Safari either.
  const iosWebView = /iPhone|iPad/.test(agent) && !agent.includes("Safari/") && !installed;
  return NAMED.test(agent) || agent.includes("; wv)") || iosWebView;
}

/** An address that asks the system to open `url` in its browser, where there is one. */
export function browserLink(url: string, agent: string): string | undefined {
  const [scheme, rest] = url.split(/:(.*)/);
  // Android reads the intent from the last "#", so the link keeps its own fragment.
  if (agent.includes("Android")) return `intent:${rest}#Intent;scheme=${scheme};end`;
  return /iPhone|iPad/.test(agent) ? `x-safari-${url}` : undefined;
}
